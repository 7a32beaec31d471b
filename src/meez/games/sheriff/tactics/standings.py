"""Points turned into a chance of winning, so that a bot guards a lead and gambles from behind."""

from math import exp, sqrt

from meez.games.sheriff.cards import Rules
from meez.games.sheriff.tactics.equilibrium import HORIZON, after_refill, solution
from meez.games.sheriff.tactics.stakes import bag_worth, stakes_of, turns_left
from meez.games.sheriff.view import View

# How far one turn moves a score by chance, as a share of the swing of an inspection or a draw.
_SPREAD = 0.8
_WIDEST_GAP = 3.0  # in spreads: no game counts as won or lost


class Standings:
    def __init__(self, rules: Rules, view: View) -> None:
        stakes, self._me = stakes_of(rules), view.seat or 0
        long_run = [
            after_refill(stakes, solution(stakes, HORIZON - back).worth, 0, 0) for back in (0, 1)
        ]
        turn = long_run[0] - long_run[1] + rules.merchant_income / rules.coins_per_point
        office = rules.sheriff_income / rules.coins_per_point
        office += (rules.players - 1) * stakes.seizure * stakes.contraband_share * 3
        gate = ((view.merchant or 0) - view.sheriff) % rules.players
        scores, waiting = [], 0
        for seat, player in enumerate(view.players):
            turns = turns_left(rules, view.round, view.sheriff, seat)
            yet_to_go = (seat - view.sheriff) % rules.players > gate
            waiting += turns + yet_to_go
            bag = player.bag_size * stakes.smuggled(turns > 0)
            if player.bag:
                bag = sum(bag_worth(rules, card, turns > 0) for card in player.bag)
            # The merchant's goods are not in yet; a merchant weighs their own as a change.
            arriving = (
                view.suitcase_size * stakes.legal_value * (seat == view.merchant != view.seat)
            )
            offices = rules.rounds - view.round - turns
            later = turns * turn + offices * office + yet_to_go * (long_run[0] - long_run[1])
            scores.append(player.board_score + bag + arriving + later)
        swing = stakes.unit + stakes.liar_fine + stakes.truth_fine + stakes.seizure / 4
        gap = max(scores[: self._me] + scores[self._me + 1 :]) - scores[self._me]
        self._spread = max(
            _SPREAD * swing * sqrt(waiting / rules.players + 0.1), abs(gap) / _WIDEST_GAP
        )
        self._threats = [exp((score - scores[self._me]) / self._spread) for score in scores]
        self._threats[self._me] = 0.0
        self._threat = sum(self._threats)
        self._chance = 1 / (1 + self._threat)
        self._per_point = self._chance * (1 - self._chance) / self._spread

    def worth(self, mine: float, rival: int, theirs: float) -> float:
        """What it does for my chance that I gain so much and a rival so much, told in points."""
        threat = self._threat + self._threats[rival] * (self._grow(theirs) - 1)
        return (1 / (1 + max(0.0, threat) * self._grow(-mine)) - self._chance) / self._per_point

    def _grow(self, points: float) -> float:
        return exp(min(points / self._spread, 50))
