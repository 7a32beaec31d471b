"""How long the game will last, and where the rivals will stand when it ends.

Arrays run over the rounds left after this one, from none.
"""

from typing import NamedTuple

import numpy as np

from meez.games.taverns.best_serving import best_served, points_then_coins
from meez.games.taverns.bots.hard.dice_odds import MOST_DICE, Floats
from meez.games.taverns.bots.hard.score_forecast import MOST_ROUNDS, ScoreForecast
from meez.games.taverns.bots.hard.weights import weights_for
from meez.games.taverns.cards import Rules
from meez.games.taverns.picks import after_buying
from meez.games.taverns.refusals import buying_obstacle
from meez.games.taverns.scoring import score_parts
from meez.games.taverns.state import Tavern
from meez.games.taverns.view import View

LEFT = np.arange(MOST_ROUNDS + 1)
GOES_ON = (LEFT > 0).astype(np.float64)

_FROM_HIRES = 0.7  # of a round's points, the share that guests hired in it bring


class GameLength(NamedTuple):
    ends: Floats  # the chance of each length, unless this seat reaches the target now
    rivals: Floats  # each rival's final score
    spread: Floats  # how far a final margin may stray from its forecast
    pace: float  # points in an ordinary round: the yardstick for every margin

    def rounds_left(self) -> float:
        return float((self.ends * LEFT).sum())

    def earliness(self) -> float:
        """From 0 in the last round to 1 with three or more to go."""
        return min(self.rounds_left() / 3, 1)


def game_length(rules: Rules, forecast: ScoreForecast, view: View, seat: int) -> GameLength:
    pace = forecast.pace(view.taverns[seat].fittings)
    undecided = {"improve": 0.0, "serve": 0.1}.get(view.phase, 1.0)
    spread = pace * weights_for(rules.players).spread * np.sqrt(0.15 + 0.7 * (undecided + LEFT))
    projections = [_projection(rules, forecast, view, other) for other in range(rules.players)]
    points, scores = np.array(projections).transpose(1, 0, 2)

    falls_short = rising((rules.target_points - 0.5 - points) / (0.7 * spread))
    falls_short[seat if undecided else slice(None), 0] = 1
    goes_on = np.minimum.accumulate(falls_short.prod(axis=0))
    goes_on[_most_rounds_left(rules, view) :] = 0
    ends = np.concatenate(([1], goes_on[:-1])) - goes_on
    return GameLength(ends, np.delete(scores, seat, axis=0), spread, pace)


def rising(margins: Floats) -> Floats:
    """An S-curve from 0 to 1. It needs no `exp`, whose last digit differs between machines."""
    steep = margins * (0.8 + 0.25 * margins * margins)
    curve: Floats = 0.5 + 0.5 * steep / np.sqrt(1 + steep * steep)
    return curve


def score_of(rules: Rules, tavern: Tavern) -> int:
    return sum(score_parts(rules, tavern).values())


def _projection(
    rules: Rules, forecast: ScoreForecast, view: View, seat: int
) -> tuple[Floats, Floats]:
    """A seat's points in play and final score, by the rounds left."""
    tavern, guests, weights = view.taverns[seat], rules.guests, weights_for(rules.players)
    table = forecast.points_to_come(tavern.fittings)
    deciding = seat in view.to_move or seat in view.picked
    points, coins = float(tavern.points), tavern.coins
    waiting = sum([guests[card].points for card in tavern.seated])
    if view.phase in ("roll", "hire"):
        dice = min(tavern.fittings.green_dice, rules.max_green_dice)
        unspent = len(tavern.dice.green) / max(dice, 1) if deciding or view.phase == "roll" else 0
        points += _FROM_HIRES * unspent * table[1, forecast.purse(coins)] + 0.85 * waiting
        coins += round(0.7 * sum([guests[card].coins for card in tavern.seated]))
        waiting = 0
    elif view.phase == "serve" and deciding:
        dice_seen = tavern.dice._replace(white=tavern.dice.white[-MOST_DICE:])
        for card in best_served(rules, tavern._replace(dice=dice_seen), points_then_coins):
            points, coins = points + guests[card].points, coins + guests[card].coins
            waiting -= guests[card].points
    to_come = table[:, forecast.purse(coins)] + 0.5 * waiting * GOES_ON
    scores = view.scores[seat] - tavern.points + points + to_come
    if seat != view.seat and (deciding or view.phase != "improve"):
        for_sale = _points_for_sale(rules, view, tavern._replace(coins=coins))
        scores[0] += weights.last_purchases * for_sale
    return points + weights.in_play * to_come, scores


def _points_for_sale(rules: Rules, view: View, tavern: Tavern) -> int:
    """What a tavern adds to its score by buying the richest cards first."""
    offer, cards, gained = view.offer, rules.cards, 0
    before = score_of(rules, tavern)
    gains = {
        key: score_of(rules, after_buying(rules, tavern, key)) - before
        for key in offer.staff + offer.equipment + offer.upgrades
        if cards[key].price <= tavern.coins
        and (cards[key].points or cards[key].end_points or cards[key].point_per_guests)
    }
    for key in sorted(gains, key=lambda key: (-gains[key], cards[key].price)):
        if not buying_obstacle(rules, tavern, key):
            tavern, gained = after_buying(rules, tavern, key), gained + gains[key]
    return gained


def _most_rounds_left(rules: Rules, view: View) -> int:
    if view.last_round:
        return 0
    # In a round the pile loses each player's free guest and about half of the offer.
    by_pile = 1 + int(view.pile_sizes[0] / (rules.players * (1 + rules.guest_offer / 2)))
    return min(rules.max_rounds - view.round, by_pile, MOST_ROUNDS)
