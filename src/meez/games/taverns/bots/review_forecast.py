"""The final scores, reckoned from the start of a round in a few microseconds.

Points count in those of a typical guest, and coins in a typical guest's price, so that any rules
have the same scale. The weights were fitted to 2,100 games of the review's quick play.
"""

from math import sqrt
from operator import mul
from statistics import fmean
from typing import NamedTuple

from meez.core.bot import Forecast
from meez.games.taverns.cards import Rules
from meez.games.taverns.scoring import score_parts
from meez.games.taverns.state import Fittings, State, Tavern

_MOST_ROUNDS = 9  # a longer game is reckoned as one of this length


class _Assets(NamedTuple):
    coins: float
    first_coins: float  # their square root: the first few count most
    seated_points: float
    seated_pay: float
    pay_in_hand: float
    income: float
    guests_a_round: float
    points_for_guests: float
    room_for_cards: float


# The points that each asset brings: once, and for each round to be played.
_ONCE = _Assets(0.183, 3.135, 0.702, 0.246, 0.122, -0.371, 0.305, 0.0, 0.313)
_EACH_ROUND = _Assets(0.106, -0.222, -0.019, 0.049, 0.241, 1.058, 0.979, 0.72, 0.164)


class ReviewForecast:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        guests = [rules.guests[card] for card in rules.piles.guests + rules.piles.specials]
        self._point = fmean([guest.points for guest in guests] or [0]) or 0.1
        self._coin = fmean([guest.price for guest in guests] or [0]) or 1.0
        self._pips = fmean([guest.target for guest in guests] or [1])

    def of(self, state: State) -> Forecast:
        rules, assets = self._rules, list(map(self._assets, state.taverns))
        rounds = min(map(self._rounds_to_the_target, state.taverns, assets))
        rounds = min(rounds, _MOST_ROUNDS, rules.max_rounds - state.stock.round + 1)
        weights = [once + each * rounds for once, each in zip(_ONCE, _EACH_ROUND, strict=True)]
        scores = [
            sum(score_parts(rules, tavern).values()) + self._point * sum(map(mul, weights, own))
            for tavern, own in zip(state.taverns, assets, strict=True)
        ]
        return Forecast(scores, self._point * (0.55 + 1.25 * sqrt(rounds)))

    def _rounds_to_the_target(self, tavern: Tavern, assets: _Assets) -> float:
        """With this one. The pace grows as a game goes on, hence the power."""
        gap = (self._rules.target_points - tavern.points) / self._point
        gap -= 0.8 * assets.seated_points + 0.9 * assets.coins
        return max(1, 0.84 + 1.21 * float((max(gap, 0) / assets.guests_a_round) ** 0.75))

    def _assets(self, tavern: Tavern) -> _Assets:
        rules, guests, fittings, coin = self._rules, self._rules.guests, tavern.fittings, self._coin
        served = self._guests_a_round(fittings)
        counts = filter(None, [rules.cards[key].point_per_guests for key in fittings.cards])
        return _Assets(
            tavern.coins / coin,
            sqrt(tavern.coins / coin),
            sum([guests[card].points for card in tavern.seated]) / self._point,
            sum([guests[card].coins for card in tavern.seated]) / coin,
            sum([guests[card].coins for card in tavern.hand]) / coin,
            fittings.income / coin,
            served,
            sum([served / count for count in counts]) / self._point,
            min(rules.max_cards - len(fittings.cards), 4),
        )

    def _guests_a_round(self, fittings: Fittings) -> float:
        """Mostly the lowest of three limits: chairs, hires and dice to serve with."""
        hires = 1 + 0.8 * min(fittings.green_dice, self._rules.max_green_dice)
        dice = (3 * fittings.white_dice + 5.5 * fittings.gold_dice) / self._pips
        limits = sorted([fittings.chairs, hires, dice])
        return 0.6 * limits[0] + 0.3 * limits[1] + 0.1 * limits[2]
