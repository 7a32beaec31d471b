"""Learning how each player packs, while counting the contraband that they must still hold.

For each type of merchant there is a weight for each number of contraband cards in the hand. A
draw spreads the weights, and a suitcase keeps those that explain it. The first type plays the
solved game, and the others have habits.
"""

from math import log
from typing import NamedTuple

import numpy as np

from meez.core.caches import remembered
from meez.games.sheriff.bots.hard.hands import MOST_BYTES, Floats, Hands
from meez.games.sheriff.bots.hard.solved_game import MOST_TURNS, SolvedGame, solved_game
from meez.games.sheriff.bots.history import Frequency, GateCrossing, History
from meez.games.sheriff.bots.stakes import stakes_of
from meez.games.sheriff.cards import OPENING_HANDS, Rules
from meez.games.sheriff.view import View
from meez.games.sheriff_common.odds import belief, binomial, logit, normalised, sigmoid
from meez.games.sheriff_common.turns import turns_left


class _Habit(NamedTuple):
    lies: float
    appetite: int = 2  # the most contraband in one lie
    wariness: float = 0  # of a sheriff who inspects often, in log odds
    holds_back: float = 0.02  # the chance of leaving legal cards at home
    heeds_the_end: float = 0.6  # the chance of seeing that a last bag cannot be sold
    makes_room: float = 0.5  # the chance of giving a legal card's place to contraband
    clogging: float = 0  # log odds of a lie, for each contraband card held beyond the usual


_ALL = 99
_LIARS = {
    **{_Habit(lies, most): 1.0 for lies in (0.25, 0.55) for most in (1, 2, _ALL)},
    **{_Habit(0.99, most, heeds_the_end=0.3): 1.0 for most in (1, 2, _ALL)},
    **{_Habit(lies, 2, wariness=10, heeds_the_end=0.97): 1.0 for lies in (0.4, 0.85)},
}
_HABITS = {
    _Habit(0.01): 3.0,
    **{habit._replace(makes_room=0.02): weight * 0.7 for habit, weight in _LIARS.items()},
    **{habit._replace(makes_room=0.8): weight * 0.3 for habit, weight in _LIARS.items()},
    # Those who weigh the risk, and top up a suitcase when contraband fills their hand.
    **{
        _Habit(lies, _ALL, 8, heeds_the_end=0.99, makes_room=0.02, clogging=1.8): weight
        for lies, weight in ((0.25, 4), (0.5, 10), (0.8, 4))
    },
    **{_Habit(lies, holds_back=0.75): 0.7 for lies in (0.02, 0.45, 0.9)},
}
_PRIOR = normalised(list(_HABITS.values()))
_ODD_APPETITE = 0.15
_SLIP = 0.002  # anyone may ship anything
_OFF_THE_SOLUTION = 0.15  # the scores bend a sharp merchant's play


class _Hand(NamedTuple):
    size: int
    weights: Floats  # by merchant type, and by the contraband in the hand


class MerchantModel:
    """What the suitcases so far say of each merchant."""

    def __init__(self, rules: Rules, history: History) -> None:
        self._rules, self._history = rules, history
        self._hands = [
            _follow(rules, tuple([own for own in history.crossings if own.merchant == seat]))
            for seat in range(rules.players)
        ]
        self._fits = [hand.weights.sum(axis=1) for hand in self._hands]

    def evidence(self, seat: int) -> float:
        """The log odds that a habit packed these suitcases, and not the solved game."""
        fits = self._fits[seat]
        return log(fits[1:] @ _PRIOR / fits[0])

    def next_sight(self, view: View) -> tuple[Floats, Floats]:
        """The chance of each sight at the gate now: from a sharp merchant, and from a habit."""
        rules, history, merchant = self._rules, self._history, view.merchant or 0
        held = view.players[merchant].hand_size + view.suitcase_size
        weights = _at_the_gate(
            rules, self._hands[merchant], history.drawn[merchant], history.sold[merchant], held
        )
        turns = turns_left(rules, view.round, view.sheriff, merchant)
        fits = _fits(rules, held, history.inspections[view.sheriff], turns)
        chances = np.einsum("th,sth->ts", weights / weights.sum(axis=1)[:, None], fits)
        others = [
            fits[1:].tolist()
            for seat, fits in enumerate(self._fits)
            if seat not in (view.seat, merchant)
        ]
        return chances[0], belief(_PRIOR, self._fits[merchant][1:].tolist(), others) @ chances[1:]


@remembered(most=512)
def _follow(rules: Rules, crossings: tuple[GateCrossing, ...]) -> _Hand:
    """The hand after a merchant's suitcases. Each call builds on the one for a suitcase less."""
    if not crossings:
        return _Hand(-1, np.ones((1 + len(_HABITS), 1)))
    crossing, before = crossings[-1], _follow(rules, crossings[:-1])
    size, hidden = len(crossing.declared), crossing.hidden
    held = max(size, max(0, before.size) + crossing.drawn - crossing.sold)
    fits = _fits(rules, held, crossing.inspections, crossing.turns_left)
    weights = _at_the_gate(rules, before, crossing.drawn, crossing.sold, held)
    weights *= fits[solved_game(rules).hands.sight_at[size, hidden]]
    weights = weights[:, hidden : hidden + held - size + 1]
    return _Hand(held - size, weights / weights.sum() + 1e-200)


def _at_the_gate(rules: Rules, before: _Hand, drawn: int, sold: int, held: int) -> Floats:
    """The hand after a draw and the market. Nothing is ruled out, lest events be missing."""
    draws, kept = binomial(drawn, stakes_of(rules).contraband_share), before.weights
    if before.size < 0 and rules.opening_hand in OPENING_HANDS:
        draws = (0.0,) * OPENING_HANDS[rules.opening_hand][1] + (1.0,)
    spread = np.zeros((kept.shape[1], max(kept.shape[1] + len(draws), sold + held + 1)))
    for start, row in enumerate(spread):
        row[start : start + len(draws)] = draws
    weights: Floats = kept @ (spread[:, sold : sold + held + 1] + 1e-6)
    if rules.black_market == "bag_and_hand":  # few keep what they could sell without risk
        weights[:, 1:] *= 0.1
    return weights


def _fits(rules: Rules, held: int, inspections: Frequency, turns: int) -> Floats:
    """The chance of each sight, by merchant type and by the contraband in the hand."""
    rate = round(inspections.share() * 10) / 10
    return _fits_at(solved_game(rules), held, rate, min(turns, MOST_TURNS))


@remembered(most=MOST_BYTES, size=lambda fits, *_: fits.nbytes)
def _fits_at(solved: SolvedGame, held: int, inspection_rate: float, turns: int) -> Floats:
    beyond_usual = np.arange(held + 1) - held / 3
    lies = [
        [
            sigmoid(logit(habit.lies, 0.99) + habit.wariness * (0.5 - inspection_rate) + clogged)
            * (1 if turns else 1 - habit.heeds_the_end)
            for clogged in habit.clogging * beyond_usual
        ]
        for habit in _HABITS
    ]
    honest, lying = _honest_and_lying(solved.hands, held)
    habits = honest + np.array(lies) * (lying - honest)
    sharp = habits.mean(axis=1)
    if held == solved.hands.hand_size:
        sharp += (1 - _OFF_THE_SOLUTION) * (solved.turn(turns, first=True).loads - sharp)
    possible = (honest + lying).any(axis=1, keepdims=True)
    fits: Floats = np.concatenate([sharp[:, None], habits], axis=1) + _SLIP * possible + 1e-9
    return fits


@remembered(most=MOST_BYTES, size=lambda table, _: table.nbytes)
def _honest_and_lying(hands: Hands, held: int) -> Floats:
    """By the will to lie, sight, habit and contraband in the hand: the chance of that sight."""
    table = np.zeros((2, len(hands.sights), len(_HABITS), held + 1))
    for at, (size, hidden) in enumerate(hands.sights[1:], 1):
        for contraband in range(hidden, held - size + hidden + 1):
            hand, load = (held - contraband, contraband), (size - hidden, hidden)
            table[:, at, :, contraband] = [
                [_chance(habit, lies, hands.max_load, hand, load) for habit in _HABITS]
                for lies in (False, True)
            ]
    return table


def _chance(
    habit: _Habit, lies: bool, room: int, hand: tuple[int, int], load: tuple[int, int]
) -> float:
    """A hand and a load are their legal and their contraband cards."""
    legal, hidden = load
    chance = 0.0
    spare = room - min(hand[0], room)
    for space, odds in ((room, habit.makes_room), (spare, 1 - habit.makes_room)):
        most = min(hand[1], space) if lies or not hand[0] else 0
        if not most:
            chance += odds * (hidden == 0)
        elif 0 < hidden <= most:
            usual = hidden == min(habit.appetite, most)
            chance += odds * ((1 - _ODD_APPETITE) * usual + _ODD_APPETITE / most)
    fitting = min(hand[0], room - hidden)
    return chance * (
        (1 - habit.holds_back) * (legal == fitting) + habit.holds_back / max(1, fitting)
    )
