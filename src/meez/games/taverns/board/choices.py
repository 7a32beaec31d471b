"""What one tavern can choose in a phase, and why not, as the engine has it."""

from typing import NamedTuple

from meez.core.caches import remembered
from meez.core.language import Language
from meez.core.to_json import Json
from meez.games.taverns import refusals
from meez.games.taverns.board.serving_plans import GOLD_NEEDED, best_plan
from meez.games.taverns.cards import Cards, Piles, Rules
from meez.games.taverns.moves import write_move
from meez.games.taverns.refusals import buying_obstacle
from meez.games.taverns.serving import SERVINGS
from meez.games.taverns.state import Phase, Tavern


class Choices(NamedTuple):
    allowed: Cards  # to hire, seat or buy; in the roll, what these dice would hire
    refusals: tuple[tuple[str, str], ...] = ()  # (card on offer, why not)
    hand_refusal: str | None = None
    must_replace: bool = False
    no_green_die: Cards = ()  # allowed cards whose green die would never be rolled
    servable: Cards = ()  # seated guests that the dice can serve, each taken alone
    plans: tuple[tuple[Json, ...], ...] = ()  # the one that is proposed
    gold_needed: tuple[int, ...] = ()  # with which the page lays out dice for any other guests


# Other players' moves bring a seat many pushes in which its own choices stay the same.
@remembered(most=4096)
def choices(
    rules: Rules, phase: Phase, tavern: Tavern, offer: Piles, language: Language
) -> Choices:
    if phase == "serve":
        servable = _servable(rules, tavern)
        plan = tuple(map(write_move, best_plan(rules, tavern))) if servable else ()
        return Choices((), servable=servable, plans=(plan,), gold_needed=GOLD_NEEDED)
    coins, green = tavern.coins, tavern.dice.green
    if phase == "improve":
        verdicts = {
            card: _not_bought(rules, card, buying_obstacle(rules, tavern, card), coins, language)
            for card in offer.staff + offer.equipment + offer.upgrades
        }
    else:
        verdicts = {
            card: _not_hired(
                rules, card, coins if rules.guests[card].number in green else None, language
            )
            for card in offer.guests + offer.specials
        }
    allowed = tuple([card for card, verdict in verdicts.items() if verdict is None])
    if phase == "roll":
        return Choices(allowed, servable=_servable(rules, tavern))
    hand_refusal = refusals.seat_refusal(rules, tavern, tavern.hand[0]) if tavern.hand else None
    return Choices(
        allowed,
        tuple(filter(None, verdicts.values())),
        hand_refusal.tell(language) if hand_refusal else None,
        phase == "hire" and not refusals.has_empty_chair(tavern),
        _without_green_die(rules, tavern, allowed),
    )


def _servable(rules: Rules, tavern: Tavern) -> Cards:
    counts = SERVINGS[tavern.dice.white, tavern.dice.gold].counts
    return tuple([card for card in tavern.seated if counts[rules.guests[card].target]])


@remembered(most=4096)
def _not_hired(
    rules: Rules, card: str, coins: int | None, language: Language
) -> tuple[str, str] | None:
    """`coins` is None without the guest's green die, since they then make no difference."""
    refusal = refusals.offered_guest_refusal(rules.guests[card], coins is not None, coins or 0)
    return (card, refusal.tell(language)) if refusal else None


@remembered(most=4096)
def _not_bought(
    rules: Rules, card: str, obstacle: str | None, coins: int, language: Language
) -> tuple[str, str] | None:
    refusal = refusals.offered_card_refusal(rules, card, obstacle, coins)
    return (card, refusal.tell(language)) if refusal else None


def _without_green_die(rules: Rules, tavern: Tavern, cards: Cards) -> Cards:
    if tavern.fittings.green_dice < rules.max_green_dice:
        return ()
    return tuple([card for card in cards if (rules.guests.get(card) or rules.cards[card]).green])
