"""Points turned into a chance of winning, so that a bot guards a lead and gambles from behind.

Final scores are taken to be normal, around the public scores and what the solved game expects.
"""

from math import sqrt

import numpy as np

from meez.core.caches import remembered
from meez.core.piles import clockwise
from meez.games.sheriff.bots.hard.hands import Floats
from meez.games.sheriff.bots.hard.solved_game import solved_game
from meez.games.sheriff.bots.hard.standing import Standing
from meez.games.sheriff.bots.stakes import stakes_of
from meez.games.sheriff.cards import Rules
from meez.games.sheriff_common.turns import turns_left

# Scores vary by more than the solved game sees: by bonus cards, and by kinds of good.
_SPREAD = 1.13
_LEAST_SPREAD = 0.75  # in typical cards
# Points count a little for their own sake, so a game that is won or lost is played for them.
_FOR_POINTS = 0.01  # of the chance, for a spread's worth of points
_MOST_WORTH = 30  # in typical cards
_LUCK, _LUCK_ODDS = np.polynomial.hermite_e.hermegauss(7)


class WinChance:
    def __init__(self, rules: Rules, standing: Standing) -> None:
        stakes, solved = stakes_of(rules), solved_game(rules)
        self._merchant, self._sheriff = merchant, sheriff = standing.merchant, standing.sheriff
        first = sheriff - standing.round + 1
        by_place, self._spread, self._spread_now = _prospects(rules)[
            standing.round, (merchant - first) % rules.players
        ]
        waiting = clockwise(sheriff, rules.players)
        waiting = waiting[waiting.index(merchant) + 1 :]
        scores = []
        for seat, sight in enumerate(standing.sights):
            turns = turns_left(rules, standing.round, sheriff, seat)
            score = standing.scores[seat] + standing.bags[seat] * stakes.smuggled(turns > 0)
            turns += seat in waiting
            if turns and seat != merchant and sight:
                score += solved.turn(turns - 1).prospect(solved.hands.sight_at[sight])
            scores.append(score + by_place[(seat - first) % rules.players])
        turns = turns_left(rules, standing.round, sheriff, merchant)
        self._usual = solved.turn(turns, first=not standing.sights[merchant]).means[0]
        self._scores, self._stakes = np.array(scores), stakes

    def worth(self, seat: int, merchants: Floats, sheriffs: Floats) -> Floats:
        """What these gains of the merchant and the sheriff do for one of them, told in points."""
        step = np.array([-0.1, 0.1]) * self._spread_now
        mine = step * (seat == self._merchant)
        worse, better = self._chance(seat, self._usual + mine, step - mine, self._spread_now)
        for_points = _FOR_POINTS / self._spread_now
        per_point = (better - worse) / (step[1] - step[0]) + for_points
        most = _MOST_WORTH * self._stakes.unit
        gained = (self._chance(seat, merchants, sheriffs, self._spread) - worse) / per_point
        own, rivals = (merchants, sheriffs) if seat == self._merchant else (sheriffs, merchants)
        points = own - self._stakes.rivalry * rivals
        worth: Floats = gained.clip(-most, most) + points * for_points / per_point
        return worth

    def _chance(self, seat: int, merchants: Floats, sheriffs: Floats, spread: float) -> Floats:
        gains = {self._merchant: merchants, self._sheriff: sheriffs}
        mine = self._scores[seat] + gains[seat]
        odds = _LUCK_ODDS / _LUCK_ODDS.sum()
        for rival, score in enumerate(self._scores):
            if rival != seat:
                lead = (mine - score - gains.get(rival, 0)) / spread
                odds = odds * _below(lead[..., None] + _LUCK)
        chance: Floats = odds.sum(axis=-1)
        return chance


def _below(deviations: Floats) -> Floats:
    """The normal distribution function, which numpy lacks, to within 0.0002."""
    return 0.5 + 0.5 * np.tanh(deviations * (0.7988 + 0.035283 * deviations * deviations))


@remembered(most=10_000, size=len)
def _prospects(rules: Rules) -> dict[tuple[int, int], tuple[list[float], float, float]]:
    """By round and place: what each place can expect after that suitcase, and two spreads.

    The first is that of the scores after the suitcase, and the second before it.
    """
    players, coin, solved = rules.players, 1 / rules.coins_per_point, solved_game(rules)
    points, variance = [0.0] * players, (_LEAST_SPREAD * stakes_of(rules).unit) ** 2
    table = {}
    for number in range(rules.rounds, 0, -1):
        sheriff = (number - 1) % players
        for merchant in reversed(clockwise(sheriff, players)[1:]):
            first = number == 1 or (number, merchant) == (2, 0)
            turn = solved.turn(turns_left(rules, number, sheriff, merchant), first)
            # What all gain alike changes no one's chance.
            swing = (turn.covariance.trace() - turn.covariance.sum() / players) / (players - 1)
            after, variance = variance, variance + _SPREAD**2 * swing
            table[number, merchant] = points.copy(), sqrt(after), sqrt(variance)
            points[merchant] += turn.means[0]
            points[sheriff] += turn.means[1]
        points[sheriff] += (rules.sheriff_income - rules.merchant_income) * coin
    return table
