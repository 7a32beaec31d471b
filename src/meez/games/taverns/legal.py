"""The moves that a tavern may make. `done` comes last, and keeping the roll first."""

from collections.abc import Sequence
from functools import lru_cache

from meez.core.move_list import LazyMoves
from meez.games.taverns.cards import Piles, Rules
from meez.games.taverns.checks import buying_obstacle, has_empty_chair
from meez.games.taverns.moves import Buy, Done, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.serving import DICE_SELECTIONS, WAYS_TO_SERVE
from meez.games.taverns.state import Phase, Tavern

DONE = Done()
_ONLY_DONE = (DONE,)

# Looking a move up is several times faster than making a frozen one.
_reroll, _seat, _hire, _serve, _buy = (
    lru_cache(maxsize=30_000)(Reroll),
    lru_cache(maxsize=1000)(Seat),
    lru_cache(maxsize=30_000)(Hire),
    lru_cache(maxsize=30_000)(Serve),
    lru_cache(maxsize=1000)(Buy),
)


def legal_moves(rules: Rules, phase: Phase, tavern: Tavern, offer: Piles) -> Sequence[Move]:
    """The moves of a tavern that has an open decision."""
    if phase == "hire":
        return _hires(rules, tavern, offer)
    if phase == "serve":
        return _servings(rules, tavern)
    return _purchases(rules, tavern, offer) if phase == "improve" else _rerolls(tavern)


def _rerolls(tavern: Tavern) -> Sequence[Move]:
    whites, greens = DICE_SELECTIONS[tavern.dice.white], DICE_SELECTIONS[tavern.dice.green]
    size = len(greens)
    return LazyMoves(len(whites) * size, lambda at: _reroll(whites[at // size], greens[at % size]))


def _hires(rules: Rules, tavern: Tavern, offer: Piles) -> Sequence[Move]:
    moves: list[Move] = []
    empty_chair = has_empty_chair(tavern)
    if empty_chair and tavern.hand:
        moves += map(_seat, dict.fromkeys(tavern.hand))
    green, coins, guests = tavern.dice.green, tavern.coins, rules.guests
    if green:
        cards = []
        for card in offer.guests + offer.specials:
            guest = guests[card]
            if guest.number in green and guest.price <= coins and card not in cards:
                cards.append(card)
        if empty_chair:
            moves += map(_hire, cards)
        elif cards:
            leavers = dict.fromkeys(tavern.seated)
            moves += [_hire(card, leaver) for card in cards for leaver in leavers]
    return (*moves, DONE)


def _servings(rules: Rules, tavern: Tavern) -> Sequence[Move]:
    white, _, gold, _ = tavern.dice
    options = {}
    for card in tavern.seated:
        if ways := WAYS_TO_SERVE[rules.guests[card].target, white, gold]:
            options[card] = ways
    if not options:
        return _ONLY_DONE

    def move_at(index: int) -> Move:
        for card, ways in options.items():
            if index < len(ways):
                return _serve(card, *ways[index])
            index -= len(ways)
        return DONE

    return LazyMoves(sum(map(len, options.values())) + 1, move_at)


def _purchases(rules: Rules, tavern: Tavern, offer: Piles) -> Sequence[Move]:
    cards, coins = rules.cards, tavern.coins
    moves: list[Move] = []
    for key in dict.fromkeys(offer.staff + offer.equipment + offer.upgrades):
        if cards[key].price <= coins and not buying_obstacle(rules, tavern, key):
            moves.append(_buy(key))  # noqa: PERF401
    return (*moves, DONE)
