"""All that one seat knows while a merchant is at the gate. Seats count from that seat's own."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from benchmarks.best_reply.figures import Array, Figures, floats
from meez.games.sheriff.cards import Bonus
from meez.games.sheriff.events import Declared, Event, Inspected, Passed
from meez.games.sheriff.rules import matched
from meez.games.sheriff.view import View
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.turns import turns_left

# The rows of a seat's history.
LAST, BEFORE_LAST, SHIPPED, LAST_JUDGED, JUDGED = range(5)
IN_A_TOTAL = 0.5  # the weight of one suitcase, which keeps totals near the other inputs' size


class Position(NamedTuple):
    round: int
    sheriff: int
    merchant: int
    hand: Cards  # with the seat's own suitcase put back
    coins: tuple[int, ...]
    turns: Array  # each seat's later turns as a merchant, after this suitcase
    sells: Array  # whether it will get to sell its bag
    scores: Array  # with the bag, the income to come, and a usual haul for each later turn
    spread: float  # a first guess at the lead, in points, that is worth one unit of log odds
    bags: Array
    warehouses: Array
    bonuses: tuple[Bonus, ...]
    history: Array  # by seat, row and mark
    covers: Array  # the goods that this merchant has made up, and how often as more of the same
    unseen: Array  # legal cards by kind, as far as the whole table knows
    deck: float


@cache
def marks(
    figures: Figures, size: int, hidden: int, lied: bool, inspected: bool, bribe: int
) -> Array:
    """What the table remembers of one suitcase."""
    rules = figures.rules
    sizes = [size == each for each in range(1, rules.max_load + 1)]
    found = [
        *[own and not lied for own in sizes], *[own and lied for own in sizes],
        lied, hidden / 2, size / 3, inspected, inspected and lied, inspected * (size - 3) / 2,
    ]  # fmt: skip
    if rules.max_bribe:
        share = 2 * bribe / rules.max_bribe
        found += [share, share * lied, share * inspected, bribe > 0, bribe > 0 and lied]
    return floats(found)


def read_position(figures: Figures, view: View, events: Sequence[Event]) -> Position:
    rules, me, players = figures.rules, view.seat or 0, len(view.players)
    seated = view.players[me:] + view.players[:me]
    sheriff, merchant = (view.sheriff - me) % players, ((view.merchant or 0) - me) % players
    turns, sells, to_come, spread = _prospects(figures, view.round, sheriff, merchant)
    scores = [
        own.board_score
        + own.coins % rules.coins_per_point * figures.coin
        + (own.bag_size and figures.worths(own.bag or own.bag_size)[can_sell])
        for own, can_sell in zip(seated, sells, strict=True)
    ]
    warehouses = floats([figures.counts(own.warehouse) for own in seated])
    return Position(
        view.round,
        sheriff,
        merchant,
        tuple(sorted((seated[0].hand or ()) + (view.suitcase or ()))),
        tuple([own.coins for own in seated]),
        turns,
        sells,
        floats(scores) + to_come,
        spread,
        floats([own.bag_size for own in seated]),
        warehouses,
        tuple([rules.bonuses[key] for key in view.bonuses]),
        *_remember(figures, view, events),
        figures.copies - warehouses.sum(0),
        view.deck_size / len(rules.all_cards),
    )


@cache
def _prospects(
    figures: Figures, number: int, sheriff: int, merchant: int
) -> tuple[Array, Array, Array, float]:
    rules, seats = figures.rules, np.arange(figures.rules.players)
    later = np.array([turns_left(rules, number, sheriff, seat) for seat in range(rules.players)])
    turns = later + ((seats - sheriff) % rules.players > (merchant - sheriff) % rules.players)
    income = later * rules.merchant_income + (rules.rounds - number - later) * rules.sheriff_income
    to_come = income * figures.coin + turns * rules.hand_size * figures.card
    spread = 2 * figures.card * sqrt(2 * turns.mean() + 0.03)
    return floats(turns), np.minimum(later, 1), floats(to_come), spread


def _remember(figures: Figures, view: View, events: Sequence[Event]) -> tuple[Array, Array]:
    players, me = len(view.players), view.seat or 0
    history = np.zeros((players, JUDGED + 1, len(marks(figures, 1, 0, False, False, 0))), "f4")
    covers = np.zeros(len(figures.legal) + 1, "f4")
    bribe = 0
    for event in events:
        if type(event) is Declared:
            bribe = event.bribe
        elif type(event) is Passed or type(event) is Inspected:
            lied, inspected = event.arrived != event.declared, type(event) is Inspected
            if isinstance(event, Inspected):
                hidden = sum([card in figures.rules.contraband for card in event.seized])
            else:
                hidden = event.bagged
            new = marks(figures, len(event.declared), hidden, lied, inspected, bribe)
            add_suitcase(history, (event.seat - me) % players, (event.sheriff - me) % players, new)
            if lied and event.seat == view.merchant:
                covers += _cover(figures, event.declared, event.arrived)
    return history, covers


def add_suitcase(history: Array, merchant: int, sheriff: int, new: Array) -> None:
    """Add its marks to a history, or one suitcase's to each of a stack of histories."""
    history[..., merchant, BEFORE_LAST, :] = history[..., merchant, LAST, :]
    history[..., merchant, LAST, :] = history[..., sheriff, LAST_JUDGED, :] = new
    history[..., merchant, SHIPPED, :] += IN_A_TOTAL * new
    history[..., sheriff, JUDGED, :] += IN_A_TOTAL * new


@lru_cache(maxsize=4096)
def _cover(figures: Figures, declared: Cards, arrived: Cards) -> Array:
    _, made_up = matched(declared, arrived)
    commonest = max(map(arrived.count, arrived), default=-1)
    more_of_the_same = len({*made_up}) == 1 and arrived.count(made_up[0]) == commonest
    return floats([*figures.counts(made_up), more_of_the_same * len(made_up)]) * IN_A_TOTAL
