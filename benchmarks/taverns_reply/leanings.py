"""The opponents to search among: `hard` and `normal`, each with leanings that can be set.

With every leaning at 0 each plays as the bot itself. At 1 or -1 a leaning plainly shows.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp, inf

import numpy as np

from meez.games.taverns import Taverns
from meez.games.taverns.bots.hard.bot import HardBot
from meez.games.taverns.bots.hard.dice_odds import Floats
from meez.games.taverns.bots.hard.game_length import GOES_ON, LEFT
from meez.games.taverns.bots.hard.pick_game import Mix
from meez.games.taverns.bots.hard.rival_picks import mixes_of
from meez.games.taverns.bots.hard.round_plans import RoundPlan
from meez.games.taverns.bots.hard.score_forecast import ScoreForecast
from meez.games.taverns.bots.hard.win_chance import WinChance
from meez.games.taverns.bots.normal import NormalBot
from meez.games.taverns.cards import FACES, Guest, Piles, Rules, TavernCard
from meez.games.taverns.moves import Move
from meez.games.taverns.state import Fittings, Phase, Tavern
from meez.games.taverns.view import View

Leanings = Mapping[str, float]


class LeaningHard(HardBot):
    LEANINGS = (
        "point_guests",  # before guests who pay coins
        "special_guests",
        "waiting_guests",  # taken in to be served later
        "point_picks_first",
        "fear_of_lapses",  # in the reroll
        "denying",  # guests that a rival's green dice could hire
        "gold_dice",
        "white_dice",
        "green_dice",
        "chairs",
        "income",
        "point_cards",
        "saving",  # coins before cards
        "long_game",  # plans for a later end
        "stretching",  # puts off the end
        "calm",  # minds the standings less
    )

    # On or off. It works out each rival's likeliest sealed pick, and counts on it.
    HABITS = ("reading",)

    def __init__(self, game: Taverns, plain: HardBot, leanings: Leanings) -> None:
        super().__init__(game)
        self._plain = plain
        self._leanings = dict.fromkeys(self.LEANINGS + self.HABITS, 0.0) | dict(leanings)

    def mixes(self, view: View) -> Mapping[int, Mix]:
        if self._leanings["reading"] and view.seat in (usual := self._plain.mixes(view)):
            return {**usual, view.seat: self._reply(view, usual)}
        return mixes_of(
            self._rules,
            self._normal,
            lambda at: (self if at.seat == view.seat else self._plain).weighed(at),
            view,
        )

    def _reply(self, view: View, usual: Mapping[int, Mix]) -> Mix:
        """Passes over the cards that earlier seats pick, and takes first what later ones do."""
        picks, place = [next(iter(mix)) for mix in usual.values()], list(usual).index(view.seat)
        left, own = Counter(sum(view.offer, ())) - Counter(picks[:place]), self.weighed(view)
        best = next(cards for cards in own.wants if Counter(cards) <= left) or own.best
        later = picks[place + 1 :]
        return {max(best, key=lambda card: (card in later, own.wants.get((card,), -inf))): 1.0}

    def win_chance(self, view: View) -> WinChance:
        return _LeaningWinChance(self._rules, self._forecast, view, self._leanings)


class _LeaningWinChance(WinChance):
    def __init__(self, rules: Rules, forecast: ScoreForecast, view: View, lean: Leanings) -> None:
        super().__init__(rules, forecast, view)
        self._lean = lean
        ends, rivals, spread, _ = self.game_length
        self.game_length = self.game_length._replace(
            ends=ends if view.last_round else _shifted(ends, 0.5 * lean["long_game"]),
            rivals=rivals + 0.5 * lean["stretching"] * (1 - GOES_ON),
            spread=spread * exp(0.5 * lean["calm"]),
        )

    def profit(self, guest: Guest) -> float:
        return super().profit(guest) + 0.4 * self._lean["point_picks_first"] * guest.points

    def later(self, guest: Guest) -> float:
        return super().later(guest) * exp(0.4 * self._lean["waiting_guests"])

    def of_plans(self, plans: Sequence[RoundPlan], extra: Floats | float = 0.0) -> Floats:
        lean, early = self._lean, self.game_length.earliness()
        a_point, a_die = 0.2 * early * lean["point_guests"], 0.3 * early * lean["special_guests"]
        hiring = self._liking_for_hires()
        likings = [
            a_point * plan.points + a_die * plan.green + sum(map(hiring.get, plan.changes.hired))
            for plan in plans
        ]
        return super().of_plans(plans, extra + np.array(likings))

    def _liking_for_hires(self) -> dict[str, float]:
        view, guests = self._view, self._rules.guests
        rivals = [view.taverns[seat] for seat in view.to_move + view.picked if seat != self.seat]
        numbers = {number for rival in rivals for number in rival.dice.green}
        denying = 0.3 * self._lean["denying"]
        fear = 0.2 * self._lean["fear_of_lapses"] * (view.phase == "roll")
        return {
            card: max(self.profit(guests[card]), 0)
            * (denying * (guests[card].number in numbers) - fear)
            for card in view.offer.guests + view.offer.specials
        }

    def _score_of_cards(self, taverns: Sequence[Tavern]) -> Floats:
        owned = len(self.tavern.fittings.cards)
        bought = [tavern.fittings.cards[owned:] for tavern in taverns]
        liking = {key: self._liking(self._rules.cards[key]) for key in set().union(*bought)}
        likings = np.array([[sum(map(liking.get, cards))] for cards in bought])
        return super()._score_of_cards(taverns) + likings * np.minimum(LEFT, 5) / 5

    def _liking(self, card: TavernCard) -> float:
        """In points, with five rounds or more to go."""
        effects = {
            "gold_dice": card.gold,
            "white_dice": card.white,
            "green_dice": card.green,
            "chairs": card.chairs,
            "income": card.income,
            "point_cards": card.points + card.end_points + card.point_per_guests,
        }
        liked = sum(self._lean[name] for name, effect in effects.items() if effect)
        return 0.6 * liked - 0.05 * self._lean["saving"] * card.price


def _shifted(ends: Floats, rounds: float) -> Floats:
    """The chance of each length, were the game so much longer."""
    ended = np.interp(LEFT - rounds, [-1, *LEFT], [0, *ends.cumsum()])
    return np.diff(ended[:-1], prepend=0, append=1) if rounds else ends


class LeaningNormal(NormalBot):
    LEANINGS = (
        "choosy_green",  # rerolls a green die that hires only a lesser guest; none below 0
        "sure_serving",  # passes over a guest that its dice are too few for; none below 0
        "early_coins",
        "late_coins",
        "saving",
        "long_game",
        "gold_dice",
        "white_dice",
        "green_dice",
        "chairs",
    )

    HABITS = ()

    def __init__(self, game: Taverns, plain: NormalBot, leanings: Leanings) -> None:
        super().__init__(game)
        self._lean = dict.fromkeys(self.LEANINGS, 0.0) | dict(leanings)
        self._price *= exp(0.4 * self._lean["saving"])

    def move(self, phase: Phase, tavern: Tavern, offer: Piles, left: float) -> Move:
        guests, lean, cards = self._rules.guests, self._lean, offer.guests
        if phase == "roll" and lean["choosy_green"] > 0:
            coin = self._coin(tavern, left)
            profits = {
                c: guests[c].points + coin * (guests[c].coins - guests[c].price) for c in cards
            }
            least = 0.7 * lean["choosy_green"] * max(profits.values(), default=0)
            cards = tuple([card for card in cards if profits[card] >= least])
        if phase == "hire" and lean["sure_serving"] > 0:
            pips = sum(tavern.dice.white) + FACES[-1] * tavern.dice.gold
            spare = pips - sum(guests[card].target for card in tavern.seated)
            slack = 12 * max(1 - lean["sure_serving"], 0) + 3
            cards = tuple([card for card in cards if guests[card].target <= spare + slack])
        return super().move(phase, tavern, offer._replace(guests=cards), left)

    def rounds_left(self, taverns: Sequence[Tavern], number: int, phase: Phase) -> float:
        return super().rounds_left(taverns, number, phase) * exp(0.3 * self._lean["long_game"])

    def _coin(self, tavern: Tavern, left: float) -> float:
        early = min(left / 4, 1)
        lean = early * self._lean["early_coins"] + (1 - early) * self._lean["late_coins"]
        return super()._coin(tavern, left) * exp(0.3 * lean)

    def _gain(self, before: Fittings, after: Fittings) -> float:
        parts = "gold_dice", "white_dice", "green_dice", "chairs"
        lean = sum(self._lean[p] for p in parts if getattr(after, p) > getattr(before, p))
        return super()._gain(before, after) + 0.04 * lean


FAMILIES = {"hard": LeaningHard, "normal": LeaningNormal}
