"""What each way to end this round does for a seat's chance to win.

Scores are arrays over the rounds left. The weights were fitted in games among `hard` bots.
"""

from collections.abc import Sequence

import numpy as np

from meez.games.taverns.bots.hard.dice_odds import Floats, Indices
from meez.games.taverns.bots.hard.game_length import GOES_ON, LEFT, game_length, rising, score_of
from meez.games.taverns.bots.hard.purchases import Purchase, combinations, with_one_more
from meez.games.taverns.bots.hard.round_plans import RoundPlan
from meez.games.taverns.bots.hard.score_forecast import ScoreForecast
from meez.games.taverns.bots.hard.weights import weights_for
from meez.games.taverns.cards import Guest, Rules
from meez.games.taverns.state import Tavern
from meez.games.taverns.view import View

_WAITING_PAY = 0.92  # the share of a guest's pay that counts while they wait
_WAITING_DICE = 0.5  # the share that it costs of what their dice would earn otherwise
_SHOP_CHANCE = 0.85  # that the cards which are wanted can be had
# The forecast buys nothing more for the tavern itself. These two make up for that: one
# improvement makes the next worth more, and coins in hand will buy it.
_KNOCK_ON = 0.6
_INTEREST = 0.007
_CROWDING = 0.07
_EFFECTS = ("gold", "white", "green", "chairs", "income")
_MOST_OF_AN_EFFECT = 2  # the corrections were fitted on small cards
_EARLY = np.minimum(LEFT, 5) / 5
_MOST_CARDS_WEIGHED, _MOST_CARDS_COMBINED = 12, 5


class WinChance:
    """One seat's judgement of one moment."""

    def __init__(self, rules: Rules, forecast: ScoreForecast, view: View) -> None:
        assert view.seat is not None
        self._rules, self._forecast, self._view = rules, forecast, view
        self._weights = weights_for(rules.players)
        self.seat = view.seat
        self.tavern = tavern = view.taverns[view.seat]
        self.game_length = game_length(rules, forecast, view, view.seat)
        self._table = forecast.points_to_come(tavern.fittings)
        ends, pace = self.game_length.ends, self.game_length.pace
        coin = forecast.points_for_a_coin(tavern.fittings, tavern.coins)
        self.coin = float((coin * ends).sum()) + 0.01 * pace / forecast.coins_a_purse
        # A guest who waits pays a round later, when coins have less time to work.
        later_coin = float((coin[:-1] * ends[1:]).sum() / max(1 - ends[0], 1e-9))
        self._later_coin = max(later_coin, self.coin / 2)
        self._pip = pace / max(4 * tavern.fittings.white_dice + 6 * tavern.fittings.gold_dice, 1)
        room = tavern.fittings.green_dice < rules.max_green_dice
        self.green_die = 0.07 * pace * self.game_length.rounds_left() * room

    def in_points(self, points: float, coins: int, green_dice: int) -> float:
        """A rough worth, good for choosing what to think about."""
        return points + self.coin * coins + self.green_die * green_dice

    def profit(self, guest: Guest) -> float:
        return self.in_points(guest.points, guest.coins - guest.price, guest.green)

    def later(self, guest: Guest) -> float:
        """In points: what it is worth to have this guest waiting, should the game go on."""
        pay = guest.points + self._later_coin * guest.coins
        return max(_WAITING_PAY * pay - _WAITING_DICE * self._pip * guest.target, 0.05 * pay)

    def of_plans(self, plans: Sequence[RoundPlan], extra: Floats | float = 0.0) -> Floats:
        """The worth of each plan, followed by the best purchases. `extra` is in points."""
        tavern, forecast = self.tavern, self._forecast
        points, pay, price, green, later = np.array(list(zip(*plans, strict=True))[:5])
        income = 0 if self._view.phase == "serve" else tavern.fittings.income
        coins = (tavern.coins + income + pay - price).astype(np.intp)
        amounts, amount_of = np.unique(coins, return_inverse=True)
        choices = self._after_buying(self.purchases(int(amounts[-1])), amounts)
        scores = (choices[0] + _SHOP_CHANCE * (choices.max(axis=0) - choices[0]))[amount_of]
        served_points = points * (1 + self._weights.early_serving * self.game_length.earliness())
        scores += (served_points + extra)[:, None] + later[:, None] * GOES_ON
        for dice in set(green[green > 0].tolist()):
            fittings = tavern.fittings._replace(green_dice=tavern.fittings.green_dice + int(dice))
            gain = (1 + _KNOCK_ON) * (forecast.points_to_come(fittings) - self._table)
            scores[green == dice] += gain.T[forecast.purse(coins[green == dice])]
        for key in tavern.fittings.cards:
            if each := self._rules.cards[key].point_per_guests:
                served = np.array([len(plan.served) for plan in plans])
                scores[:, 0] += (len(tavern.served) % each + served) // each
                scores[:, 1:] += served[:, None] / each
        return self._worth(scores, tavern.points + points, coins)

    def of_purchases(self, purchases: Sequence[Purchase]) -> Floats:
        coins = self.tavern.coins
        return self._worth(
            self._after_buying(purchases, np.array([coins]))[:, 0],
            np.array([purchase.tavern.points for purchase in purchases]),
            np.array([coins - purchase.price for purchase in purchases]),
        )

    def purchases(self, coins: int) -> list[Purchase]:
        """What so many coins could buy: nothing, each card, and the best few together."""
        rules, offer = self._rules, self._view.offer
        cards = offer.staff + offer.equipment + offer.upgrades
        nothing = Purchase((), 0, self.tavern._replace(coins=coins))
        singles = with_one_more(rules, nothing, cards)
        if len(singles) > _MOST_CARDS_WEIGHED:
            # Solving for every card of a huge offer takes too long: take the cheap and the dear.
            singles.sort(key=lambda purchase: purchase.price)
            del singles[_MOST_CARDS_WEIGHED // 2 : -_MOST_CARDS_WEIGHED // 2]
        best = singles
        if len(singles) > _MOST_CARDS_COMBINED:
            scores = self._after_buying(singles, np.array([coins]))[:, 0] * self.game_length.ends
            order = np.argsort(-scores.sum(axis=1).round(9), kind="stable")
            best = [singles[at] for at in order[:_MOST_CARDS_COMBINED]]
        return [nothing, *singles, *combinations(rules, best, cards)]

    def _after_buying(self, purchases: Sequence[Purchase], amounts: Indices) -> Floats:
        """The final score by purchase, by the coins there were to spend, and by the rounds left."""
        forecast = self._forecast
        tables = np.array(
            [forecast.points_to_come(purchase.tavern.fittings) for purchase in purchases]
        )
        tables += _KNOCK_ON * (tables - self._table)
        spare = amounts - np.array([[purchase.price] for purchase in purchases])
        scores: Floats = tables[np.arange(len(purchases))[:, None], :, forecast.purse(spare)]
        scores += self._score_of_cards([purchase.tavern for purchase in purchases])[:, None]
        savings = np.minimum(spare / forecast.coins_a_purse, 15)
        scores += savings[:, :, None] * (
            _INTEREST * self.game_length.pace * np.maximum(LEFT - 1, 0)
        )
        scores[spare < 0] = -np.inf
        return scores

    def _score_of_cards(self, taverns: Sequence[Tavern]) -> Floats:
        rules = self._rules
        # A tavern that runs out of room for cards must pass over better ones later.
        room = np.array([[rules.max_cards - len(tavern.fittings.cards)] for tavern in taverns])
        crowding = _CROWDING * self.game_length.pace * np.maximum(0.7 * LEFT + GOES_ON - room, 0)
        scores: Floats = np.array([[score_of(rules, tavern)] for tavern in taverns]) - crowding
        owned = len(self.tavern.fittings.cards)
        early = [[sum(map(self._correction, tavern.fittings.cards[owned:]))] for tavern in taverns]
        scores += self.game_length.pace * np.array(early) * _EARLY
        served = len(self.tavern.served)
        to_serve = max(served / self._view.round, 0.8 * self.tavern.fittings.chairs) * LEFT
        for at, tavern in enumerate(taverns):
            for key in tavern.fittings.cards:
                if each := rules.cards[key].point_per_guests:
                    scores[at] += GOES_ON * (served % each + to_serve - (each - 1) / 2) / each
        return scores

    def _correction(self, key: str) -> float:
        card, weights = self._rules.cards[key], self._weights
        effects: float = sum(
            getattr(weights, effect) * min(getattr(card, effect), _MOST_OF_AN_EFFECT)
            for effect in _EFFECTS
        )
        scores = bool(card.points or card.end_points or card.point_per_guests)
        purses = card.price / self._forecast.coins_a_purse
        return effects + weights.points * scores + weights.purse * purses

    def _worth(self, scores: Floats, points: Floats | Indices, coins: Indices) -> Floats:
        """About the chance to win. A little of the score keeps a decided game well played."""
        ends, rivals, spread, pace = self.game_length
        margins = scores[:, None] - rivals
        others = [other.coins for at, other in enumerate(self._view.taverns) if at != self.seat]
        lead = (coins[:, None] - np.array(others)) / self._forecast.coins_a_purse
        margins[:, :, 0] += 0.4 * lead / (abs(lead) + 2)  # most coins breaks a tie
        worths = rising(margins / spread).prod(axis=1) + 0.02 * margins.mean(axis=1) / pace
        ending = points >= self._rules.target_points
        worth: Floats = np.where(ending, worths[:, 0], (worths * ends).sum(axis=1))
        return worth + 1e-4 * coins / self._forecast.coins_a_purse


def first_best(worths: Floats) -> int:
    """The first of the best. The last digits of a sum must not break a tie."""
    return int(np.argmax(worths >= worths.max() - 1e-9))
