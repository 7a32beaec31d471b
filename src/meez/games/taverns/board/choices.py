"""What one tavern can choose in a phase, and why not, as the engine has it."""

from typing import NamedTuple

from meez.core.caches import remembered
from meez.core.language import Language
from meez.core.to_json import Json
from meez.games.taverns import refusals
from meez.games.taverns.board.serving_plans import GOLD_NEEDED, best_plan
from meez.games.taverns.cards import Cards, Piles, Rules
from meez.games.taverns.moves import write_move
from meez.games.taverns.serving import WAYS_TO_SERVE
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
    white, _, gold, _ = tavern.dice
    servable = tuple(
        [card for card in tavern.seated if WAYS_TO_SERVE[rules.guests[card].target, white, gold]]
    )
    if phase == "serve":
        plan = tuple(map(write_move, best_plan(rules, tavern))) if servable else ()
        return Choices((), servable=servable, plans=(plan,), gold_needed=GOLD_NEEDED)
    if phase == "improve":
        cards = offer.staff + offer.equipment + offer.upgrades
        verdicts = {card: refusals.buy_refusal(rules, tavern, offer, card) for card in cards}
    else:
        cards = offer.guests + offer.specials
        verdicts = {card: refusals.hire_refusal(rules, tavern, offer, card) for card in cards}
    allowed = tuple([card for card, refusal in verdicts.items() if refusal is None])
    if phase == "roll":
        return Choices(allowed, servable=servable)
    hand_refusal = refusals.seat_refusal(rules, tavern, tavern.hand[0]) if tavern.hand else None
    return Choices(
        allowed,
        tuple([(card, refusal.tell(language)) for card, refusal in verdicts.items() if refusal]),
        hand_refusal.tell(language) if hand_refusal else None,
        phase == "hire" and not refusals.has_empty_chair(tavern),
        _without_green_die(rules, tavern, allowed),
    )


def _without_green_die(rules: Rules, tavern: Tavern, cards: Cards) -> Cards:
    if tavern.fittings.green_dice < rules.max_green_dice:
        return ()
    return tuple([card for card in cards if (rules.guests.get(card) or rules.cards[card]).green])
