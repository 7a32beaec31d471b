"""Points turned into a chance of winning, so that a bot guards a lead and gambles from behind."""

from collections import defaultdict
from functools import lru_cache
from math import exp, sqrt

from meez.core.piles import clockwise
from meez.games.sheriff.bots.equilibrium import solution
from meez.games.sheriff.bots.stakes import bag_worth, binomial, stakes_of, turns_left
from meez.games.sheriff.cards import OPENING_HANDS, Rules
from meez.games.sheriff.view import View

_SPREAD = 1.3  # scores vary by more than the forecast sees: by bonus cards, and by kinds of good
_WIDEST_GAP = 3.0  # in spreads: no game counts as won or lost
_NEGLIGIBLE = 0.001


class WinChance:
    def __init__(self, rules: Rules, view: View, arriving: float) -> None:
        """Changes are reckoned from the merchant at the gate gaining `arriving` points."""
        stakes, me, merchant = stakes_of(rules), view.seat or 0, view.merchant or 0
        first = view.sheriff - view.round + 1
        by_place, spread = _prospects(rules)[view.round, (merchant - first) % rules.players]
        scores = []
        for seat, player in enumerate(view.players):
            can_sell = turns_left(rules, view.round, view.sheriff, seat) > 0
            bag = player.bag_size * stakes.smuggled(can_sell)
            if player.bag:
                bag = sum(bag_worth(rules, card, can_sell) for card in player.bag)
            to_come = by_place[(seat - first) % rules.players]
            scores.append(player.board_score + bag + to_come + arriving * (seat == merchant))
        gaps = [score - scores[me] for score in scores]
        self._spread = max(_SPREAD * spread, abs(max(gaps[:me] + gaps[me + 1 :])) / _WIDEST_GAP)
        self._threats = [exp(gap / self._spread) * (seat != me) for seat, gap in enumerate(gaps)]
        self._threat = sum(self._threats)
        self._chance = 1 / (1 + self._threat)
        self._per_point = self._chance * (1 - self._chance) / self._spread

    def worth(self, mine: float, rival: int, theirs: float) -> float:
        """What it does for my chance that I gain so much and a rival so much, told in points."""
        threat = self._threat + self._threats[rival] * (self._grow(theirs) - 1)
        return (1 / (1 + max(0.0, threat) * self._grow(-mine)) - self._chance) / self._per_point

    def _grow(self, points: float) -> float:
        return exp(min(points / self._spread, 50))


@lru_cache(maxsize=16)
def _prospects(rules: Rules) -> dict[tuple[int, int], tuple[list[float], float]]:
    """After each suitcase, by round and place: what each place can expect, and its spread."""
    players, coin = rules.players, 1 / rules.coins_per_point
    forecasts = [_forecast(rules, place) for place in range(players)]
    points, variance = [0.0] * players, 0.1 * stakes_of(rules).unit ** 2
    table = {}
    for number in range(rules.rounds, 0, -1):
        sheriff = (number - 1) % players
        for merchant in reversed(clockwise(sheriff, players)[1:]):
            table[number, merchant] = points.copy(), sqrt(variance)
            merchants, sheriffs, swing = forecasts[merchant][number]
            points[merchant] += merchants + rules.merchant_income * coin
            points[sheriff] += sheriffs
            variance += swing / players
        points[sheriff] += rules.sheriff_income * coin
    return table


def _forecast(rules: Rules, place: int) -> dict[int, tuple[float, float, float]]:
    """By round, for a merchant who plays the solved game: both sides' gains, and their variance."""
    stakes = stakes_of(rules)
    full, share = stakes.hand_size, stakes.contraband_share
    hands = dict(enumerate(binomial(full, share)))
    if rules.opening_hand in OPENING_HANDS:
        hands = {min(full, OPENING_HANDS[rules.opening_hand][1]): 1.0}
    forecast = {}
    for number in range(1, rules.rounds + 1):
        if (sheriff := (number - 1) % rules.players) == place:
            continue
        turns = turns_left(rules, number, sheriff, place)
        inspects, ships, _ = solution(stakes, turns)
        outcomes = []
        following: dict[int, float] = defaultdict(float)
        for held, odds in hands.items():
            for (legal, hidden), often in ships[held].items():
                if (chance := odds * often) > _NEGLIGIBLE:
                    risk = inspects[legal + hidden]
                    passed, *inspected = stakes.gains(legal, hidden, turns > 0)
                    outcomes += [(chance * (1 - risk), passed, 0.0), (chance * risk, *inspected)]
                    for count, drawn in enumerate(binomial(legal + hidden, share), held - hidden):
                        following[count] += chance * drawn
        merchants = sum(chance * gain for chance, gain, _ in outcomes)
        sheriffs = sum(chance * gain for chance, _, gain in outcomes)
        squares = sum(chance * (one**2 + other**2) for chance, one, other in outcomes)
        forecast[number] = merchants, sheriffs, max(0.0, squares - merchants**2 - sheriffs**2)
        total = sum(following.values())
        hands = {held: odds / total for held, odds in following.items()}
    return forecast
