"""The strongest bot: it weighs every plan for the round by what it does for the chance to win."""

from collections.abc import Callable, Container, Sequence
from random import Random
from typing import NamedTuple

from meez.games.taverns.best_serving import Targets, best_served, serve_all
from meez.games.taverns.bots.hard.dice_odds import GOLD_NEEDED, MOST_DICE, hands
from meez.games.taverns.bots.hard.rerolls import best_reroll, dice_in_mind
from meez.games.taverns.bots.hard.rival_picks import RivalPicks, doubts_before_the_roll
from meez.games.taverns.bots.hard.round_plans import Prospects, RoundPlan, plans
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
    win_chance: WinChance
    plans: Sequence[RoundPlan] = ()
    worths: Sequence[float] = ()


class HardBot:
    def __init__(self, game: Taverns) -> None:
        self._rules = game.rules
        self._forecast = forecast_for(game.rules)
        self._normal = NormalBot(game)

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        return moves[0] if len(moves) == 1 else self.think(view).move

    def win_chance(self, view: View) -> WinChance:
        return WinChance(self._rules, self._forecast, view)

    def think(self, view: View) -> Thought:
        win_chance = self.win_chance(view)
        if view.phase == "roll":
            return self._reroll(view, win_chance)
        if view.phase == "hire":
            return self._hire(view, win_chance)
        return self._serve(win_chance) if view.phase == "serve" else self._buy(view, win_chance)

    def _reroll(self, view: View, win_chance: WinChance) -> Thought:
        tavern = win_chance.tavern
        dice = dice_in_mind(tavern.dice)
        count = len(dice.white) + dice.gold
        prospects = _prospects(
            win_chance,
            can_serve=lambda targets: len(targets) <= count and sum(targets) <= FACES[-1] * count,
            can_hire=lambda numbers: len(numbers) <= len(dice.green),
            may_wait=lambda guest: guest.green > 0,
        )
        offer = self._worth_a_thought(view, win_chance, FACES)
        found = plans(self._rules, tavern, tavern.hand, offer, prospects)
        worths = win_chance.of_plans(
            found, doubts_before_the_roll(self._rules, view, win_chance, found)
        )
        return Thought(best_reroll(dice, found, worths), win_chance, found, worths.tolist())

    def _hire(self, view: View, win_chance: WinChance) -> Thought:
        tavern = win_chance.tavern
        offer = self._worth_a_thought(view, win_chance, tavern.dice.green)
        rival_picks = RivalPicks(self._rules, self._normal, view, win_chance)
        found = self._plans(win_chance, tavern.hand, offer)
        plan = found[first_best(win_chance.of_plans(found, rival_picks.doubts(found)))]
        changes = plan.changes
        move: Move = DONE
        # The hand can wait until the picks are settled, unless hiring will fill the chairs.
        if changes.from_hand and (changes.replaced or not changes.hired):
            move = Seat(changes.from_hand[0])
        elif changes.hired:
            stakes = {card: win_chance.profit(self._rules.guests[card]) for card in changes.hired}
            leaver = None if has_empty_chair(tavern) else changes.replaced[0]
            move = Hire(rival_picks.most_urgent(stakes), leaver)
        return Thought(move, win_chance, [plan])

    def _serve(self, win_chance: WinChance) -> Thought:
        rules, tavern = self._rules, win_chance.tavern
        found = self._plans(win_chance, (), ())
        plan = found[first_best(win_chance.of_plans(found))]
        if len(tavern.dice.white) > MOST_DICE:
            served = best_served(
                rules, tavern, lambda g: win_chance.in_points(g.points, g.coins, 0)
            )
            plan = plan._replace(served=served)
        servings = serve_all(rules, tavern, plan.served)
        plan = plan._replace(served=tuple([serving.card for serving in servings]))
        return Thought(servings[0] if servings else DONE, win_chance, [plan])

    def _buy(self, view: View, win_chance: WinChance) -> Thought:
        purchases = win_chance.purchases(win_chance.tavern.coins)
        worths = win_chance.of_purchases(purchases)
        # What would be lost without each card of the best purchase.
        stakes = {
            card: float(
                worths.max() - worths[[card not in other.cards for other in purchases]].max()
            )
            for card in purchases[first_best(worths)].cards
        }
        if not stakes:
            return Thought(DONE, win_chance)
        rival_picks = RivalPicks(self._rules, self._normal, view, win_chance)
        return Thought(Buy(rival_picks.most_urgent(stakes)), win_chance)

    def _plans(self, win_chance: WinChance, hand: Cards, offer: Cards) -> list[RoundPlan]:
        """With the dice as they lie."""
        dice = win_chance.tavern.dice
        white = dice.white[-MOST_DICE:]
        roll = hands(len(white)).index[white]
        prospects = _prospects(
            win_chance,
            can_serve=lambda targets: GOLD_NEEDED[len(white), targets][roll] <= dice.gold,
            can_hire=set(DICE_SELECTIONS[dice.green]).__contains__,
            may_wait=lambda _: True,
        )
        return plans(self._rules, win_chance.tavern, hand, offer, prospects)

    def _worth_a_thought(self, view: View, win_chance: WinChance, numbers: Container[int]) -> Cards:
        """The most profitable guests that the tavern can pay for, the best first."""
        guests = self._rules.guests
        cards = [
            card
            for card in view.offer.guests + view.offer.specials
            if guests[card].number in numbers and guests[card].price <= win_chance.tavern.coins
        ]
        cards.sort(key=lambda card: -round(win_chance.profit(guests[card]), 9))
        return tuple(cards[:_MOST_HIRES_IN_MIND])


def _prospects(
    win_chance: WinChance,
    can_serve: Callable[[Targets], bool],
    can_hire: Callable[[Dice], bool],
    may_wait: Callable[[Guest], bool],
) -> Prospects:
    # The eighth white die triples the work of a plan's odds.
    most_plans = _MOST_PLANS if len(win_chance.tavern.dice.white) < MOST_DICE else _MOST_PLANS // 2
    later, coin, green_die = win_chance.later, win_chance.coin, win_chance.green_die
    return Prospects(can_serve, can_hire, may_wait, later, coin, green_die, most_plans)
