"""A merchant's whole game against the sheriffs, solved for points.

The merchant may hold cards back. The sheriff knows the turns left and what the last suitcase
held, which says much about the cards kept. Each sweep solves the turns from the last one
backwards, and then follows the hands forwards, to correct what the sheriff believes.
"""

from typing import NamedTuple

import numpy as np

from meez.core.caches import Owner, remembered
from meez.core.move_list import Memo
from meez.games.sheriff.bots.hard.gate import Gate, Habits, Payoffs, Play
from meez.games.sheriff.bots.hard.hands import (
    HANDS,
    MOST_BYTES,
    Floats,
    array_bytes,
    grades_of,
    largest_load,
)
from meez.games.sheriff.bots.stakes import Stakes, seizure_worth, stakes_of
from meez.games.sheriff.cards import OPENING_HANDS, Rules

_SOFTNESS = 0.05  # of a typical card's worth: loads this close are all played at times
MOST_TURNS = 5  # an end further off hardly changes the best play now
_MOST_SWEEPS = 8
_STEPS_A_TURN = 16
_EFFORT = 350_000_000  # roughly in multiplications: no sweep begins beyond it
_UNEXPECTED = 1e-4  # the weight of a fresh hand behind every sight


class Figures(NamedTuple):
    """All that the solution depends on, so that like rule sets share one."""

    stakes: Stakes
    shares: tuple[float, ...]  # by grade, as are the next three, which are points
    prices: tuple[float, ...]
    values: tuple[float, ...]
    seizures: tuple[float, ...]
    max_load: int
    opening: int | None  # contraband in a fixed opening hand
    turns: int


class SolvedTurn(NamedTuple):
    beliefs: Floats  # by the last sight, and hand
    risks: Floats  # by the last sight, and size
    worth: Floats  # by the last sight, and hand: what it will bring, beside the usual one
    later: Floats  # by load and hand: what the cards kept are worth, likewise
    usual_risks: Floats  # by size
    loads: Floats  # by sight and the contraband held: the chance of such a load
    means: tuple[float, float]  # of the merchant's and the sheriff's points
    covariance: Floats  # of the two

    def prospect(self, sight: int) -> float:
        return float(self.beliefs[sight] @ self.worth[sight])


class SolvedGame(Owner):
    def __init__(self, figures: Figures) -> None:
        self._figures, stakes = figures, figures.stakes
        self.hands = hands = HANDS[figures.shares, stakes.hand_size, figures.max_load]
        self.softness = _SOFTNESS * stakes.unit
        self._opening = hands.fresh
        if figures.opening is not None:
            self._opening = hands.with_contraband(figures.opening)
        self._possible = hands.possible(stakes.hand_size)
        self._turns = self._solve()
        self.nbytes = hands.nbytes + sum(array_bytes(*turn) for turn in self._turns)

    def turn(self, turns_left: int, first: bool = False) -> SolvedTurn:
        """A merchant's first turn or a later one, with so many more to come."""
        earliest = len(self._turns) - 1
        return self._turns[
            min(turns_left, earliest if first else max(earliest - 1, min(earliest, 1)))
        ]

    def _solve(self) -> list[SolvedTurn]:
        hands, count = self.hands, self._figures.turns
        reached = [self._reached(np.zeros(hands.refills.shape[:2]), 1.0)] * count
        risks = [np.full((len(hands.sights), hands.max_load, 1), 0.5)] * count
        steps_left = _EFFORT // (risks[0].size * len(hands.loads) * (len(hands.held) + 40))
        for sweep in range(_MOST_SWEEPS):
            turns = []
            later = np.zeros(hands.left.shape)
            for left in range(count):
                outcomes = self._outcomes(can_sell=left > 0)
                rest = np.where(self._possible, later, -np.inf)
                gate = Gate(hands, self._payoffs(outcomes), rest, self.softness, Habits())
                often = reached[left] / reached[left].sum()
                beliefs = often / often.sum(axis=1, keepdims=True)
                play = gate.solve(beliefs, risks[left if sweep else left - 1], _STEPS_A_TURN)
                risks[left], steps_left = play.risks, steps_left - gate.steps

                # By load and hand, how often the two come together.
                pairs = gate.by_hand * (play.liking[:, :, 0].T @ (often / play.totals))
                worth = gate.worth(play)
                worth -= (often * worth).sum()
                account = self._account(play, often.sum(axis=1), pairs, outcomes)
                turns.append(SolvedTurn(beliefs, play.risks[:, :, 0], worth, later, *account))
                later = (hands.refills @ worth[:, :, None])[hands.sight[:, None], hands.left, 0]
                if left:  # only half way, or the beliefs would swing from sweep to sweep
                    after = self._after(pairs)
                    reached[left - 1] = (after + reached[left - 1]) / 2 if sweep else after
            if steps_left < 0:
                break
        return turns

    def _after(self, pairs: Floats) -> Floats:
        hands = self.hands
        kept = np.zeros(hands.refills.shape[:2])
        np.add.at(kept, (hands.sight[:, None], hands.left), pairs)
        return self._reached(kept, _UNEXPECTED)

    def _reached(self, kept: Floats, first: float) -> Floats:
        """How often each sight comes with each hand, once the cards kept are filled up."""
        reached: Floats = (kept[:, None] @ self.hands.refills)[
            :, 0
        ] + _UNEXPECTED * self.hands.fresh
        reached[0] = first * self._opening
        return reached

    def _outcomes(self, can_sell: bool) -> Floats:
        """By verdict (pass, inspection), player (merchant, sheriff) and load: the points."""
        hands, (stakes, _, prices, values, seizures, *_) = self.hands, self._figures
        goods = hands.legal * stakes.legal_value
        smuggled = hands.contraband @ prices if can_sell else -(hands.contraband @ values)
        fine = np.where(
            hands.hidden, hands.hidden * stakes.liar_fine, -hands.size * stakes.truth_fine
        )
        return np.array(
            [[goods + smuggled, 0 * goods], [goods - fine, fine + hands.contraband @ seizures]]
        )

    def _payoffs(self, outcomes: Floats) -> Payoffs:
        on_the_table = outcomes - self._figures.stakes.rivalry * outcomes[:, ::-1]
        (passed, before), (inspected, after) = on_the_table[..., None]
        return Payoffs(passed, inspected, after - before)

    def _account(
        self, play: Play, sights: Floats, pairs: Floats, outcomes: Floats
    ) -> tuple[Floats, Floats, tuple[float, float], Floats]:
        """A turn over all that may have gone before it."""
        hands = self.hands
        shipped = sights[:, None] * play.shipped[:, :, 0]
        opened = (shipped * play.risks[:, hands.size - 1, 0]).sum(axis=0)
        odds = np.array([shipped.sum(axis=0) - opened, opened]).clip(0)
        usual_risks = (hands.of_size @ opened + 0.5e-9) / (hands.of_size @ odds.sum(axis=0) + 1e-9)
        loads = np.zeros((len(hands.sights), hands.hand_size + 1))
        np.add.at(loads, (hands.sight[:, None], hands.held), pairs)
        points = outcomes.transpose(1, 0, 2).reshape(2, -1)
        merchants, sheriffs = points @ odds.ravel()
        covariance = np.cov(points, aweights=odds.ravel(), bias=True)
        return usual_risks, loads / (loads.sum(axis=0) + 1e-300), (merchants, sheriffs), covariance


@remembered(most=MOST_BYTES, size=lambda solved: solved.nbytes)
def solved_game(rules: Rules) -> SolvedGame:
    grades, coin = grades_of(rules), 1 / rules.coins_per_point
    most_turns = rules.rounds - rules.rounds // rules.players
    figures = Figures(
        stakes_of(rules),
        tuple([grade.share for grade in grades]),
        tuple([grade.price * coin for grade in grades]),
        tuple([grade.value for grade in grades]),
        tuple([seizure_worth(rules, grade.value, grade.price * coin) for grade in grades]),
        largest_load(rules),
        OPENING_HANDS[rules.opening_hand][1] if rules.opening_hand in OPENING_HANDS else None,
        min(most_turns, MOST_TURNS),
    )
    return _solved[figures]


_solved = Memo(SolvedGame, MOST_BYTES, size=lambda solved: solved.nbytes)
