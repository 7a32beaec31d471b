"""One suitcase as a game: the rates of inspection at which neither side gains by changing.

The merchant knows their hand, and picks a load and a bribe, the better ones far more often. The
sheriff sees the size and the bribe, and mixes only where inspecting gains about what it loses.
That little softness on both sides makes the solution smooth, so Newton's method finds it.

Arrays begin with a case, so that many beliefs about the hand are solved at once.
"""

from typing import NamedTuple

import numpy as np

from meez.games.sheriff.bots.hard.hands import Flags, Floats, Hands

# The sheriff goes from never to always inspecting while gains over losses grow by this share.
_CLOSE_VERDICT = 0.08
BRIBE_ODDS = 0.1  # against no bribe, where the two are worth the same
_SLIPS = 0.005  # of suitcases are packed with no thought, so none is beyond belief
_LARGEST_EXPONENT = 300
_LONGEST_STEP = 0.15
_SOLVED = 0.02


class Payoffs(NamedTuple):
    """In points, by load and bribe. The first bribe is none."""

    passed: Floats  # the merchant's
    inspected: Floats
    sheriffs_gain: Floats  # by inspecting


class Habits(NamedTuple):
    """What is fixed in the opponent's play. The rest of it replies as well as it can."""

    least_risk: Floats | float = 0.0  # by size and bribe
    most_risk: Floats | float = 1.0
    loads: Floats | float = 0.0  # by load and bribe, for each load that is chosen freely
    gains: Floats | float = 0.0  # by size and bribe: what else the sheriff gains by inspecting


class Play(NamedTuple):
    risks: Floats  # by case, size and bribe
    liking: Floats  # by case, load and bribe: its share of a load's weight
    totals: Floats  # by case and hand: the sum of all weights
    shipped: Floats  # by case, load and bribe: how often


class Gate:
    def __init__(
        self, hands: Hands, payoffs: Payoffs, later: Floats, softness: float, habits: Habits
    ) -> None:
        """`later` is what the rest of the hand is worth, by load and hand; -inf if it cannot be."""
        self._hands, self._habits, self.steps = hands, habits, 0
        passed, inspected, gain = payoffs
        # A weight is the exponential of a worth, so it splits into a part that depends on the
        # hand and one that depends on the risk. Sums over both are then matrix products.
        middle = (passed[:, :1] + inspected[:, :1]) / 2
        widest = max(abs(passed - middle).max(), abs(inspected - middle).max())
        self.softness = softness = max(softness, widest / _LARGEST_EXPONENT)
        worth = later + middle
        self._best = worth.max(axis=0, initial=-1e300)
        self.shortfalls: Floats = worth - self._best  # by load and hand, at even risks
        self.by_hand: Floats = np.exp(self.shortfalls / softness)
        self._if_passed = (passed - middle) / softness
        self._if_passed[:, 1:] += np.log(BRIBE_ODDS)
        self._slope = (inspected - passed) / softness
        self._stakes = np.array([gain.clip(0), (-gain).clip(0)])  # gains, and losses
        terms = np.array([*self._stakes, self._slope]).transpose(0, 2, 1)
        self._terms = terms[:, None] * hands.of_size[:, None]  # by term, size, bribe and load
        slips = _SLIPS * hands.grade_odds * 0.5 ** (hands.hidden + 1) / hands.max_load
        self.fixed_loads: Floats = slips[:, None] + habits.loads
        self._fixed = hands.of_size @ (self.fixed_loads * self._stakes) + 1e-9 * softness
        self._fixed[0] += habits.gains

    def solve(self, beliefs: Floats, risks: Floats, most_steps: int = 40) -> Play:
        """Play for each belief about the hand, searched for from these risks."""
        least, most = self._habits.least_risk, self._habits.most_risk
        risks = risks.clip(least, most)
        reach = np.full((len(risks), 1, 1), _LONGEST_STEP)
        last = np.zeros(risks.shape)
        for _ in range(most_steps):
            self.steps += 1
            play = self._reply(beliefs, risks)
            stakes = self._hands.of_size @ (play.shipped[:, None] * self._stakes) + self._fixed
            # Above 0, the sheriff would inspect more often.
            urge = np.log(stakes[:, 0] / stakes[:, 1]) - (risks - 0.5) * _CLOSE_VERDICT
            free = np.where(urge > 0, risks < most, risks > least)
            if abs(urge * free).max() < _SOLVED:
                break
            step = self._newton_step(beliefs, play, stakes, urge * free, free, reach)
            step *= reach / np.maximum(reach, abs(step).max(axis=(1, 2), keepdims=True))
            # A search that swings to and fro takes shorter steps.
            turned = (step * last).sum(axis=(1, 2), keepdims=True) < 0
            reach = np.where(turned, reach * 0.5, reach * 1.2).clip(0, _LONGEST_STEP)
            risks, last = (risks + step).clip(least, most), step
        return play

    def _reply(self, beliefs: Floats, risks: Floats) -> Play:
        """What the merchant does against these risks."""
        liking = np.exp(self._if_passed + risks[:, self._hands.size - 1] * self._slope)
        totals = liking.sum(axis=2) @ self.by_hand + 1e-300
        shipped = liking * ((beliefs / totals) @ self.by_hand.T)[:, :, None]
        return Play(risks, liking, totals, shipped)

    def worth(self, play: Play) -> Floats:
        """What each hand is worth to the merchant, by case."""
        worth: Floats = self._best + self.softness * np.log(play.totals)
        return worth

    def _newton_step(
        self, beliefs: Floats, play: Play, stakes: Floats, urge: Floats, free: Flags, reach: Floats
    ) -> Floats:
        """The change of the free risks that would still the urge, if all were linear."""
        cases, sizes, bribes = urge.shape
        count = sizes * bribes
        # By size, bribe and hand: the sheriff's gains and losses, and the merchant's slope.
        terms = play.liking.transpose(0, 2, 1)[:, None, None] * self._terms
        each = terms.reshape(cases, 3, count, -1) @ self.by_hand / play.totals[:, None, None]
        shares = each[:, :2] / stakes.reshape(cases, 2, count, 1)
        moved = ((shares[:, 0] - shares[:, 1]) * beliefs[:, None]) @ each[:, 2].transpose(0, 2, 1)
        own = self._hands.of_size @ ((play.shipped * self._slope)[:, None] * self._stakes) / stakes
        # Where the merchant hardly responds, the last term keeps the step within reach.
        diagonal = own[:, 1] - own[:, 0] + _CLOSE_VERDICT + abs(urge) / reach
        unit, free = np.eye(count), free.reshape(cases, count, 1)
        slopes = moved + unit * diagonal.reshape(cases, count, 1)
        slopes = np.where(free & free.transpose(0, 2, 1), slopes, unit)
        step = np.linalg.solve(slopes, urge.reshape(cases, count, 1))
        return step.astype(np.float64).reshape(urge.shape)
