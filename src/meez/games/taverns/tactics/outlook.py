"""How long the game will last, and what each way to end this round does for the chance to win."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from meez.games.taverns.cards import Cards, Guest, Rules
from meez.games.taverns.checks import buying_obstacle
from meez.games.taverns.picks import after_buying
from meez.games.taverns.scoring import score_parts
from meez.games.taverns.state import Tavern
from meez.games.taverns.tactics.forecast import MOST_ROUNDS, Forecast
from meez.games.taverns.tactics.odds import Floats, Indices
from meez.games.taverns.tactics.plans import Plan
from meez.games.taverns.view import View

_LEFT = np.arange(MOST_ROUNDS + 1)
_GOES_ON = (_LEFT > 0).astype(np.float64)
_WAITING_SHARE = 0.7  # of a waiting guest's pay, the part that is not bound to be lost
_WAITING_COST = 0.5  # of what the dice that they will take would earn otherwise
_SHOP_CHANCE = 0.6  # that the cards which are wanted can be had
_PLAY_SHARE = 0.95
_SPREAD = 0.6
_SLOT = 0.05
_COIN_BONUS = 0.007
_BUILD = 0.5
_GREEN = 1.0
_MOST_COMBINED = 5
_MOST_IN_A_BASKET = 3


class Basket(NamedTuple):
    """Cards to buy in one round, and the tavern that has bought them."""

    cards: Cards
    price: int
    tavern: Tavern


class Outlook:
    """One seat's judgement of one moment. Arrays run over the rounds left after this one."""

    def __init__(self, rules: Rules, forecast: Forecast, view: View) -> None:
        assert view.seat is not None
        self._rules, self._forecast, self._view = rules, forecast, view
        self._tavern = tavern = view.taverns[view.seat]
        self._table = table = forecast.points_to_come(tavern.fittings)
        # Points in an ordinary round: the yardstick for every margin.
        self._pace = max(float(table[4, 10]) / 4, 0.25)
        still_to_serve = {"improve": 0.0, "serve": 0.1}.get(view.phase, 1.0)
        self._spread = self._pace * _SPREAD * np.sqrt(0.15 + 0.7 * (still_to_serve + _LEFT))

        gains = np.array([self._gains(seat) for seat in range(rules.players)])
        points = np.array([[other.points] for other in view.taverns])
        in_play = points + _PLAY_SHARE * gains
        short = _rising((rules.target_points - 0.5 - in_play) / (0.7 * self._spread))
        if view.phase == "improve":
            short[:, 0] = 1
        short[view.seat, 0] = 1  # that much is the seat's own choice
        goes_on = np.minimum.accumulate(short.prod(axis=0))
        goes_on[0 if view.last_round else self._most_rounds_left() :] = 0
        self.ends = np.append(1, goes_on[:-1]) - goes_on  # the chance of each length
        self._goes_on = float(goes_on[0])
        rivals = [seat for seat in range(rules.players) if seat != view.seat]
        self._rivals = (np.array(view.scores)[:, None] + gains)[rivals]
        self._rival_coins = np.array([view.taverns[seat].coins for seat in rivals])

        purse = min(int(forecast.purse(tavern.coins)), table.shape[1] - 9)
        slope = (table[:, purse + 8] - table[:, purse]) / (8 * forecast.coins_a_purse)
        self.coin = float((slope * self.ends).sum()) + 0.01 * self._pace / forecast.coins_a_purse
        # A guest who waits pays a round later, when coins have less time to work.
        self._later_coin = float((slope[:-1] * self.ends[1:]).sum()) / max(self._goes_on, 1e-9)
        self._later_coin = max(self._later_coin, self.coin / 2)
        pips = 4 * tavern.fittings.white_dice + 6 * tavern.fittings.gold_dice
        self._pip = self._pace / max(pips, 1)

    def rounds_left(self) -> float:
        return float((self.ends * _LEFT).sum())

    def later(self, guest: Guest) -> float:
        """In points: what it is worth to have this guest waiting, should the game go on."""
        pay = guest.points + self._later_coin * guest.coins
        return max(_WAITING_SHARE * pay - _WAITING_COST * self._pip * guest.target, 0.05 * pay)

    def of_plans(self, plans: Sequence[Plan], doubts: Floats | float = 0.0) -> Floats:
        """The worth of each plan, followed by the best purchases. `doubts` are in points."""
        tavern, forecast = self._tavern, self._forecast
        points, pay, price, green, later = np.array([plan[:5] for plan in plans]).T
        income = 0 if self._view.phase == "serve" else tavern.fittings.income
        coins = (tavern.coins + income + pay - price).astype(np.intp)
        amounts, amount_of = np.unique(coins, return_inverse=True)
        choices = self._after_buying(self.baskets(int(amounts[-1])), amounts)
        scores = (choices[0] + _SHOP_CHANCE * (choices.max(axis=0) - choices[0]))[amount_of]
        scores += (points - doubts)[:, None] + later[:, None] * _GOES_ON
        for dice in set(green[green > 0].tolist()):
            fittings = tavern.fittings._replace(green_dice=tavern.fittings.green_dice + int(dice))
            gain = _GREEN * (forecast.points_to_come(fittings) - self._table)
            scores[green == dice] += gain.T[forecast.purse(coins[green == dice])]
        for key in tavern.fittings.cards:
            if each := self._rules.cards[key].point_per_guests:
                served = np.array([len(plan.served) for plan in plans])
                scores[:, 0] += (len(tavern.served) % each + served) // each
                scores[:, 1:] += served[:, None] / each
        return self._worth(scores, tavern.points + points, coins)

    def of_baskets(self, baskets: Sequence[Basket]) -> Floats:
        coins = self._tavern.coins
        return self._worth(
            self._after_buying(baskets, np.array([coins]))[:, 0],
            np.array([basket.tavern.points for basket in baskets]),
            np.array([coins - basket.price for basket in baskets]),
        )

    def baskets(self, coins: int) -> list[Basket]:
        """No card, each card on offer, and the likeliest of them together."""
        offer = self._view.offer
        cards = offer.staff + offer.equipment + offer.upgrades
        nothing = Basket((), 0, self._tavern._replace(coins=coins))
        singles = self._with_one_more(nothing, cards)
        likeliest = singles
        if len(singles) > _MOST_COMBINED:
            worths = (self._after_buying(singles, np.array([coins]))[:, 0] * self.ends).sum(axis=1)
            likeliest = [singles[at] for at in np.argsort(-worths, kind="stable")[:_MOST_COMBINED]]
        chosen = {basket.cards[0] for basket in likeliest}
        found, latest = [nothing, *singles], likeliest
        for _ in range(_MOST_IN_A_BASKET - 1):
            latest = [
                larger
                for basket in latest
                for larger in self._with_one_more(
                    basket,
                    [
                        card
                        for card in cards
                        if card in chosen
                        and card >= basket.cards[-1]
                        and basket.cards.count(card) < cards.count(card)
                    ],
                )
            ]
            found += latest
        return found

    def _with_one_more(self, basket: Basket, cards: Sequence[str]) -> list[Basket]:
        rules = self._rules
        return [
            Basket(
                (*basket.cards, card),
                basket.price + rules.cards[card].price,
                after_buying(rules, basket.tavern, card),
            )
            for card in dict.fromkeys(cards)
            if not buying_obstacle(rules, basket.tavern, card)
        ]

    def _after_buying(self, baskets: Sequence[Basket], amounts: Indices) -> Floats:
        """The final score by basket, by the coins there were to spend, and by the rounds left."""
        forecast = self._forecast
        tables = np.array([forecast.points_to_come(basket.tavern.fittings) for basket in baskets])
        tables += _BUILD * (tables - self._table)
        spare = amounts - np.array([[basket.price] for basket in baskets])
        scores: Floats = tables[np.arange(len(baskets))[:, None], :, forecast.purse(spare)]
        scores += np.array([self._score_of_cards(basket.tavern) for basket in baskets])[:, None]
        scores += _COIN_BONUS * np.minimum(spare, 15)[:, :, None] * np.maximum(_LEFT - 1, 0)
        scores[spare < 0] = -np.inf
        return scores

    def _score_of_cards(self, tavern: Tavern) -> Floats:
        rules, fittings = self._rules, tavern.fittings
        score = sum(score_parts(rules, tavern).values())
        # A tavern that runs out of room for cards must pass over better ones later.
        room = rules.max_cards - len(fittings.cards)
        scores: Floats = score - _SLOT * self._pace * np.maximum(_LEFT * 0.7 + _GOES_ON - room, 0)
        for key in fittings.cards:
            if each := rules.cards[key].point_per_guests:
                a_round = max(len(tavern.served) / self._view.round, 2)
                scores += _GOES_ON * ((len(tavern.served) % each + a_round * _LEFT) / each - 0.5)
        return scores

    def _worth(self, scores: Floats, points: Floats | Indices, coins: Indices) -> Floats:
        """About the chance to win. A little of the score keeps a decided game well played."""
        margins = scores[:, None] - self._rivals
        margins[:, :, 0] += 0.4 * np.sign(coins[:, None] - self._rival_coins)  # the tie-break
        worths = _rising(margins / self._spread).prod(axis=1) + 0.02 * margins[:, 0] / self._pace
        ending = points >= self._rules.target_points
        worth: Floats = np.where(ending, worths[:, 0], (worths * self.ends).sum(axis=1))
        return worth + 1e-4 * coins / self._forecast.coins_a_purse

    def _gains(self, seat: int) -> Floats:
        """The points that a seat can expect to add, from now to the end."""
        view, forecast = self._view, self._forecast
        tavern = view.taverns[seat]
        to_come = forecast.points_to_come(tavern.fittings)[:, forecast.purse(tavern.coins)]
        waiting = sum(self._rules.guests[card].points for card in tavern.seated)
        if view.phase == "improve" or (view.phase == "serve" and seat not in view.to_move):
            return to_come + 0.5 * waiting * _GOES_ON
        if view.phase == "serve":
            return to_come + 0.85 * waiting
        # The forecast's first round stands for this one; it reckons with one guest at the table.
        one_more = np.append(to_come[1:], 2 * to_come[-1] - to_come[-2])
        unspent = len(tavern.dice.green) / max(min(tavern.fittings.green_dice, 4), 1)
        this_round = to_come[1] * (0.7 * unspent if seat in view.to_move + view.picked else 0)
        if view.phase == "roll":
            this_round = to_come[1] * 0.7
        gains: Floats = one_more - to_come[1] + this_round + 0.85 * waiting
        return gains

    def _most_rounds_left(self) -> int:
        rules, view = self._rules, self._view
        # The pile loses each player's free guest and about half of the offer in a round.
        by_pile = 1 + int(view.pile_sizes[0] / (rules.players * (1 + rules.guest_offer / 2)))
        return min(rules.max_rounds - view.round, by_pile, MOST_ROUNDS)


def _rising(margins: Floats) -> Floats:
    """An S-curve from 0 to 1. It needs no `exp`, whose last digit differs between machines."""
    steep = margins * (0.8 + 0.25 * margins * margins)
    curve: Floats = 0.5 + 0.5 * steep / np.sqrt(1 + steep * steep)
    return curve
