"""What the networks are shown: a suitcase at the gate, and the table after a verdict."""

from functools import cache, lru_cache
from math import lgamma
from typing import NamedTuple

import numpy as np

from benchmarks.best_reply.figures import Array, Figures, floats
from benchmarks.best_reply.position import (
    BEFORE_LAST,
    JUDGED,
    LAST,
    LAST_JUDGED,
    SHIPPED,
    Position,
    add_suitcase,
)
from benchmarks.best_reply.suitcases import Outcomes

_LOG_FACTORIALS = floats([lgamma(count + 1) for count in range(16)])


class Afterwards(NamedTuple):
    """The table after a verdict, in a row for each outcome."""

    inputs: Array
    leads: Array  # over each rival, in spreads
    point: Array  # what a point is worth, in spreads


def at_the_gate(figures: Figures, at: Position, declared: Array, bribes: tuple[int, ...]) -> Array:
    """A row for each declaration and each bribe, in that order."""
    rules, merchant, sheriff, history = figures.rules, at.merchant, at.sheriff, at.history
    scores = at.scores.tolist()
    own, theirs = scores[merchant] + rules.hand_size * figures.card, scores[sheriff]
    best = max([s for seat, s in enumerate(scores) if seat not in (merchant, sheriff)] or [theirs])
    gaps = floats([own - theirs, own - max(best, theirs), theirs - max(best, own)])
    turns = at.turns[merchant]
    setting = [
        _one_of(rules.rounds)[at.round - 1],
        [at.round / rules.rounds, turns == 0, turns == 1, at.turns[sheriff] == 0, at.deck],
        [(merchant - sheriff) % rules.players / rules.players],
        np.tanh(gaps / (2 * at.spread + 4 * figures.card)) * 2,
        np.tanh(gaps / (4 * figures.card)),
        history[merchant, [LAST, BEFORE_LAST, SHIPPED]].ravel(),
        history[sheriff, [LAST_JUDGED, JUDGED]].ravel() * (rules.players > 2),
        (history[:, SHIPPED].sum(0) - history[merchant, SHIPPED]) / rules.players,
        at.covers,
    ]
    words = _words(figures, at, declared)
    offers = _offers(rules.max_bribe, bribes)
    rows = _side_by_side(
        (len(words), len(offers)), np.concatenate(setting), words[:, None], offers[None]
    )
    return rows.reshape(len(words) * len(offers), -1)


def _words(figures: Figures, at: Position, declared: Array) -> Array:
    weights = np.zeros((len(figures.legal), 3), "f4")
    weights[:, 0] = np.log((at.unseen + 1) / (at.unseen + 1).sum())
    weights[:, 1] = at.covers[:-1] / 2
    plain = _plain_words(figures, declared.tobytes()).copy()
    for good, needs, points in at.bonuses:
        kind = figures.legal.index(good)
        weights[kind, 2] += points / needs / figures.card
        plain[:, 3] += (declared[:, kind] >= needs - at.warehouses[at.merchant, kind]) * points / 4
    plain[:, :3] += declared @ weights
    return plain


@lru_cache(maxsize=4096)
def _plain_words(figures: Figures, declared: bytes) -> Array:
    """The inputs that follow from the words alone. The first four wait for the position's share.

    Those tell how likely such cards are to be drawn, how like the merchant's earlier lies they
    are, how much they help towards bonus cards, and what they win at once.
    """
    counts = np.frombuffer(declared, "f4").reshape(-1, len(figures.legal)).astype(int)
    size = counts.sum(1)
    orders = _LOG_FACTORIALS[size] - _LOG_FACTORIALS[counts].sum(1)
    columns = [
        orders + np.log1p(size) * 1.5, np.zeros((len(size), 3)), counts / 2, size - 3,
        _one_of(figures.rules.max_load)[size - 1], counts.max(1) - 2, (counts > 0).sum(1) - 2,
    ]  # fmt: skip
    return floats(np.column_stack(columns))


@cache
def _offers(most: int, bribes: tuple[int, ...]) -> Array:
    steps = np.linspace(0, most, min(most, 10), endpoint=False)
    return floats(np.array(bribes)[:, None] > steps)


def after_verdict(figures: Figures, at: Position, outcomes: Outcomes, kept: Array) -> Afterwards:
    """`kept` is the seat's hand by kind: for each outcome, or one row for all."""
    rules, merchant, sheriff, rows = figures.rules, at.merchant, at.sheriff, len(outcomes.coins)
    warehouses = np.repeat(at.warehouses[None], rows, 0)
    warehouses[:, merchant] += outcomes.arriving
    won, chances = _bonuses(figures, at, warehouses, kept)
    scores = np.repeat(at.scores[None], rows, 0)
    scores[:, merchant] += (
        outcomes.arriving @ figures.values
        + outcomes.smuggled[:, at.sells[merchant]]
        + (won - outcomes.lost)
        + _takings(figures, at.coins[merchant], -outcomes.coins)
    )
    scores[:, sheriff] += outcomes.seized + _takings(figures, at.coins[sheriff], outcomes.coins)
    leads = (scores[:, :1] - scores[:, 1:]) / at.spread

    # What a seat holds and is known for matters only while it has suitcases to ship.
    ships = np.minimum(at.turns, 1)
    history = np.repeat(at.history[None], rows, 0)
    add_suitcase(history, merchant, sheriff, outcomes.marks)
    bags = np.repeat(at.bags[None], rows, 0)
    bags[:, merchant] += outcomes.bagged
    role = _one_of(2 * rules.players - 2)[(sheriff or rules.players - 1 + merchant) - 1]
    inputs = _side_by_side(
        (rows,),
        np.outer(_one_of(rules.rounds)[at.round - 1], role).ravel(),
        np.concatenate([role, at.turns / 3, [at.deck, at.turns[0] == 1]]),
        np.tanh(leads / 2),
        _hand(figures, kept, at.turns[0]),
        (chances * ships[:, None]).reshape(rows, -1),
        np.hstack([bags * at.sells, bags * (1 - at.sells)])[:, 1:] / 2,
        (history[:, :, : SHIPPED + 1 : SHIPPED] * ships[:, None, None]).reshape(rows, -1),
        history[:, 0, BEFORE_LAST] * ships[0],
        history[:, :, JUDGED, 2 * rules.max_load :].reshape(rows, -1) * ships.max(),
    )
    return Afterwards(inputs, leads, np.full(rows, 1 / at.spread, "f4"))


def _takings(figures: Figures, coins: int, change: Array) -> Array:
    """A coin of debt costs a whole point."""
    paid = np.maximum(change, -coins)
    return floats(paid * figures.coin + (change - paid))


def _bonuses(figures: Figures, at: Position, warehouses: Array, kept: Array) -> tuple[Array, Array]:
    """The points that the merchant wins, and how near each seat is to the cards that are left."""
    if not at.bonuses:
        return np.zeros(len(warehouses), "f4"), np.zeros((*warehouses.shape[:2], 4), "f4")
    kinds = [figures.legal.index(bonus.good) for bonus in at.bonuses]
    needs, points = floats([bonus[1:] for bonus in at.bonuses]).T
    missing = needs - warehouses[:, :, kinds]
    won = missing[:, at.merchant] <= 0
    missing[:, 0] -= kept[:, kinds]
    near = np.stack([missing <= most for most in range(4)], 2)
    return won @ points, (near * (~won * points / 4)[:, None, None]).sum(3)


def _hand(figures: Figures, kept: Array, turns: float) -> Array:
    kinds, steps = len(figures.legal), np.arange(figures.rules.hand_size)
    legal, contraband = kept[:, :kinds].sum(1)[:, None], kept[:, kinds:].sum(1)[:, None]
    hand = np.hstack([kept, legal > steps, contraband > steps], dtype="f4")
    return np.hstack([hand * (turns > 0), hand * (turns > 1), hand * (turns > 2)])


def _side_by_side(shape: tuple[int, ...], *parts: Array) -> Array:
    found = np.empty((*shape, sum([part.shape[-1] for part in parts])), "f4")
    start = 0
    for part in parts:
        found[..., start : start + part.shape[-1]] = part
        start += part.shape[-1]
    return found


@cache
def _one_of(count: int) -> Array:
    return np.eye(count, dtype="f4")
