"""The moves that a tavern may make. `done` comes last, and keeping the roll first."""

from collections.abc import Sequence
from functools import lru_cache

from meez.core.move_list import LazyMoves, Memo
from meez.games.taverns.cards import Cards, Dice, Piles, Rules
from meez.games.taverns.moves import Buy, Done, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.refusals import buying_obstacle, has_empty_chair
from meez.games.taverns.serving import DICE_SELECTIONS, SERVINGS, Servings
from meez.games.taverns.state import Phase, Tavern

DONE = Done()
_ONLY_DONE = (DONE,)


_buy = lru_cache(maxsize=1000)(Buy)
_seats: Memo[Cards, tuple[Move, ...]] = Memo(lambda hand: tuple(map(Seat, dict.fromkeys(hand))))
_buys: Memo[Cards, tuple[Move, ...]] = Memo(lambda keys: (*map(_buy, keys), DONE))
_hire = lru_cache(maxsize=1000)(Hire)


def legal_moves(rules: Rules, phase: Phase, tavern: Tavern, offer: Piles) -> Sequence[Move]:
    """The moves of a tavern that has an open decision."""
    return MOVES_IN[phase](rules, tavern, offer)


def _rerolls(rules: Rules, tavern: Tavern, offer: Piles) -> Sequence[Move]:
    dice = tavern.dice
    whites, greens = DICE_SELECTIONS[dice.white], DICE_SELECTIONS[dice.green]
    return LazyMoves(len(whites) * len(greens), _reroll_at, (whites, greens))


def _reroll_at(choices: tuple[Sequence[Dice], Sequence[Dice]], index: int) -> Move:
    whites, greens = choices
    return Reroll(whites[index // len(greens)], greens[index % len(greens)])


def _hires(rules: Rules, tavern: Tavern, offer: Piles) -> Sequence[Move]:
    green, coins, guests = tavern.dice.green, tavern.coins, rules.guests
    cards = []
    if green and coins >= rules.cheapest_guest:
        for card in filter(rules.hired_by[green], offer.guests + offer.specials):
            if guests[card].price <= coins and card not in cards:
                cards.append(card)
    if has_empty_chair(tavern):
        return (*_seats[tavern.hand], *map(_hire, cards), DONE)
    if not cards:
        return _ONLY_DONE
    leavers = tavern.seated
    if len({*leavers}) < len(leavers):
        leavers = tuple(dict.fromkeys(leavers))
    return LazyMoves(len(cards) * len(leavers) + 1, _replacement_at, (cards, leavers))


def _replacement_at(choices: tuple[Sequence[str], Cards], index: int) -> Move:
    cards, leavers = choices
    if index == len(cards) * len(leavers):
        return DONE
    return Hire(cards[index // len(leavers)], leavers[index % len(leavers)])


def _servings(rules: Rules, tavern: Tavern, offer: Piles) -> Sequence[Move]:
    dice, guests = tavern.dice, rules.guests
    servings = SERVINGS[dice.white, dice.gold]
    counts = servings.counts
    targets = {}
    total = 0
    for card in tavern.seated:
        target = guests[card].target
        if counts[target] and card not in targets:
            targets[card] = target
            total += counts[target]
    return LazyMoves(total + 1, _serving_at, (servings, targets)) if total else _ONLY_DONE


def _serving_at(choices: tuple[Servings, dict[str, int]], index: int) -> Move:
    servings, targets = choices
    for card in targets:
        target = targets[card]
        if index < servings.counts[target]:
            white, gold = servings.way(target, index)
            return Serve(card, white, gold)
        index -= servings.counts[target]
    return DONE


def _purchases(rules: Rules, tavern: Tavern, offer: Piles) -> Sequence[Move]:
    cards, coins = rules.cards, tavern.coins
    if coins < rules.cheapest_card or len(tavern.fittings.cards) >= rules.max_cards:
        return _ONLY_DONE
    keys: Cards = ()
    for key in offer.staff + offer.equipment + offer.upgrades:
        # The price comes first only because it settles most cards.
        if (
            cards[key].price <= coins
            and key not in keys
            and not buying_obstacle(rules, tavern, key)
        ):
            keys += (key,)
    return _buys[keys]


MOVES_IN = {"roll": _rerolls, "hire": _hires, "serve": _servings, "improve": _purchases}
