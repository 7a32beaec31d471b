"""The strongest bot: it weighs every plan for the round by what it does for the chance to win."""

from collections.abc import Callable, Container, Sequence
from random import Random
from typing import NamedTuple

from meez.games.taverns.best_serving import Targets, best_served, serve_all
from meez.games.taverns.bots.hard.dice_odds import GOLD_NEEDED, MOST_DICE, hands
from meez.games.taverns.bots.hard.rerolls import best_reroll, dice_in_mind
from meez.games.taverns.bots.hard.rival_picks import RivalPicks, doubts_before_the_roll
from meez.games.taverns.bots.hard.round_plans import Plan, Prospects, plans
from meez.games.taverns.bots.hard.score_forecast import forecast_for
from meez.games.taverns.bots.hard.win_chance import WinChance, first_best
from meez.games.taverns.bots.normal import NormalBot
from meez.games.taverns.cards import FACES, Cards, Dice, Guest
from meez.games.taverns.events import Event
from meez.games.taverns.game import Taverns
from meez.games.taverns.legal import DONE
from meez.games.taverns.moves import Buy, Hire, Move, Seat
from meez.games.taverns.refusals import has_empty_chair
from meez.games.taverns.serving import DICE_SELECTIONS
from meez.games.taverns.view import View

_MOST_PLANS = 200
_MOST_HIRES_IN_MIND = 9


class Thought(NamedTuple):
    """A move, and what it was chosen from."""

    move: Move
    outlook: WinChance
    plans: Sequence[Plan] = ()
    worths: Sequence[float] = ()


class HardBot:
    def __init__(self, game: Taverns) -> None:
        self._rules = game.rules
        self._forecast = forecast_for(game.rules)
        self._regular = NormalBot(game)

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        return moves[0] if len(moves) == 1 else self.think(view).move

    def think(self, view: View) -> Thought:
        outlook = WinChance(self._rules, self._forecast, view)
        if view.phase == "roll":
            return self._reroll(view, outlook)
        if view.phase == "hire":
            return self._hire(view, outlook)
        return self._serve(outlook) if view.phase == "serve" else self._buy(view, outlook)

    def _reroll(self, view: View, outlook: WinChance) -> Thought:
        tavern = outlook.tavern
        dice = dice_in_mind(tavern.dice)
        count = len(dice.white) + dice.gold
        prospects = _prospects(
            outlook,
            can_serve=lambda targets: len(targets) <= count and sum(targets) <= FACES[-1] * count,
            can_hire=lambda numbers: len(numbers) <= len(dice.green),
            may_wait=lambda guest: guest.green > 0,
        )
        offer = self._worth_a_thought(view, outlook, FACES)
        found = plans(self._rules, tavern, tavern.hand, offer, prospects)
        worths = outlook.of_plans(found, doubts_before_the_roll(self._rules, view, outlook, found))
        return Thought(best_reroll(dice, found, worths), outlook, found, worths.tolist())

    def _hire(self, view: View, outlook: WinChance) -> Thought:
        tavern = outlook.tavern
        offer = self._worth_a_thought(view, outlook, tavern.dice.green)
        contest = RivalPicks(self._rules, self._regular, view, outlook)
        found = self._plans(outlook, tavern.hand, offer)
        plan = found[first_best(outlook.of_plans(found, contest.doubts(found)))]
        seating = plan.seating
        move: Move = DONE
        # The hand can wait until the picks are settled, unless hiring will fill the chairs.
        if seating.from_hand and (seating.replaced or not seating.hired):
            move = Seat(seating.from_hand[0])
        elif seating.hired:
            stakes = {card: outlook.profit(self._rules.guests[card]) for card in seating.hired}
            leaver = None if has_empty_chair(tavern) else seating.replaced[0]
            move = Hire(contest.most_urgent(stakes), leaver)
        return Thought(move, outlook, [plan])

    def _serve(self, outlook: WinChance) -> Thought:
        rules, tavern = self._rules, outlook.tavern
        found = self._plans(outlook, (), ())
        plan = found[first_best(outlook.of_plans(found))]
        if len(tavern.dice.white) > MOST_DICE:
            served = best_served(rules, tavern, lambda g: outlook.in_points(g.points, g.coins, 0))
            plan = plan._replace(served=served)
        servings = serve_all(rules, tavern, plan.served)
        plan = plan._replace(served=tuple([serving.card for serving in servings]))
        return Thought(servings[0] if servings else DONE, outlook, [plan])

    def _buy(self, view: View, outlook: WinChance) -> Thought:
        baskets = outlook.baskets(outlook.tavern.coins)
        worths = outlook.of_baskets(baskets)
        # What would be lost without each card of the best basket.
        stakes = {
            card: float(worths.max() - worths[[card not in other.cards for other in baskets]].max())
            for card in baskets[first_best(worths)].cards
        }
        if not stakes:
            return Thought(DONE, outlook)
        contest = RivalPicks(self._rules, self._regular, view, outlook)
        return Thought(Buy(contest.most_urgent(stakes)), outlook)

    def _plans(self, outlook: WinChance, hand: Cards, offer: Cards) -> list[Plan]:
        """With the dice as they lie."""
        dice = outlook.tavern.dice
        white = dice.white[-MOST_DICE:]
        roll = hands(len(white)).index[white]
        prospects = _prospects(
            outlook,
            can_serve=lambda targets: GOLD_NEEDED[len(white), targets][roll] <= dice.gold,
            can_hire=set(DICE_SELECTIONS[dice.green]).__contains__,
            may_wait=lambda _: True,
        )
        return plans(self._rules, outlook.tavern, hand, offer, prospects)

    def _worth_a_thought(self, view: View, outlook: WinChance, numbers: Container[int]) -> Cards:
        """The most profitable guests that the tavern can pay for, the best first."""
        guests = self._rules.guests
        cards = [
            card
            for card in view.offer.guests + view.offer.specials
            if guests[card].number in numbers and guests[card].price <= outlook.tavern.coins
        ]
        cards.sort(key=lambda card: -round(outlook.profit(guests[card]), 9))
        return tuple(cards[:_MOST_HIRES_IN_MIND])


def _prospects(
    outlook: WinChance,
    can_serve: Callable[[Targets], bool],
    can_hire: Callable[[Dice], bool],
    may_wait: Callable[[Guest], bool],
) -> Prospects:
    # The eighth white die triples the work of a plan's odds.
    most_plans = _MOST_PLANS if len(outlook.tavern.dice.white) < MOST_DICE else _MOST_PLANS // 2
    return Prospects(can_serve, can_hire, may_wait, outlook.later, outlook.in_points, most_plans)
