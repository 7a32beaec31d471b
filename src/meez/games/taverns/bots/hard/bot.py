"""The strongest bot: it weighs every plan for the round by what it does for the chance to win."""

from collections.abc import Callable, Container, Mapping, Sequence
from random import Random
from typing import NamedTuple

from meez.core.caches import Owner, remembered
from meez.games.taverns.best_serving import Targets, best_served, serve_all
from meez.games.taverns.bots.hard.dice_odds import GOLD_NEEDED, MOST_DICE, hands
from meez.games.taverns.bots.hard.pick_game import Mix
from meez.games.taverns.bots.hard.purchases import all_score
from meez.games.taverns.bots.hard.rerolls import best_reroll, dice_in_mind
from meez.games.taverns.bots.hard.rival_picks import Weighed, before_the_picks, mixes_of
from meez.games.taverns.bots.hard.round_plans import Prospects, RoundPlan, plans, with_spare_dice
from meez.games.taverns.bots.hard.score_forecast import forecast_for
from meez.games.taverns.bots.hard.win_chance import WinChance, first_best
from meez.games.taverns.bots.normal import NormalBot
from meez.games.taverns.cards import FACES, Cards, Dice, Guest, Rules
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
    mixes: Mapping[int, Mix] = {}  # for a pick: how each seat may pick, in their order
    favourites: Cards = ()  # for a pick: the cards that it would take, were there no rivals


class HardBot(Owner):
    def __init__(self, game: Taverns) -> None:
        self._rules = game.rules
        self._forecast = forecast_for(game.rules)
        self._normal = NormalBot(game)

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        return moves[0] if len(moves) == 1 else self.think(view, rng).move

    def win_chance(self, view: View) -> WinChance:
        return WinChance(self._rules, self._forecast, view)

    def think(self, view: View, rng: Random | None = None) -> Thought:
        """Without a generator, it takes the likeliest of the picks that it would mix."""
        if view.phase == "roll":
            return self._reroll(view, self.win_chance(view))
        if view.phase == "serve":
            return self._serve(self.win_chance(view))
        view = before_the_picks(self._rules, view)
        own = self.weighed(view)
        mixes = self.mixes(view) if own.best else {}
        card = _drawn(mixes[own.win_chance.seat], rng) if mixes else None
        if view.phase == "hire":
            return _hire(self._rules, own, card, mixes)
        return Thought(Buy(card) if card else DONE, own.win_chance, (), (), mixes, own.best)

    def mixes(self, view: View) -> Mapping[int, Mix]:
        return self._mixes(view._replace(seat=None))

    @remembered(most=32)
    def _mixes(self, view: View) -> Mapping[int, Mix]:
        return mixes_of(self._rules, self._normal, self.weighed, view)

    @remembered(most=128)  # every seat's pick is worked out from the same figures
    def weighed(self, view: View) -> Weighed:
        win_chance = self.win_chance(view)
        tavern, found = win_chance.tavern, []
        if view.phase == "hire":
            offer = self._worth_a_thought(view, win_chance, tavern.dice.green)
            found = self._plans(win_chance, tavern.hand, offer)
            sets, worths = [plan.changes.hired for plan in found], win_chance.of_plans(found)
        else:
            purchases = win_chance.purchases(tavern.coins)
            if view.last_round:
                purchases = [one for one in purchases if all_score(self._rules, tavern, one)]
            sets, worths = [one.cards for one in purchases], win_chance.of_purchases(purchases)
        rounded = worths.round(9).tolist()  # the last digits of a sum must not break a tie
        best: dict[Cards, int] = {}
        for at in sorted(range(len(sets)), key=lambda at: (-rounded[at], len(sets[at]))):
            best.setdefault(tuple(sorted(sets[at])), at)
        return Weighed(
            win_chance,
            {cards: rounded[at] for cards, at in best.items()},
            {cards: found[at] for cards, at in best.items() if found},
        )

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
        # Allowing here for guests that rivals may take first won no more games.
        worths = win_chance.of_plans(found)
        return Thought(best_reroll(dice, found, worths), win_chance, found, worths.tolist())

    def _serve(self, win_chance: WinChance) -> Thought:
        rules, tavern = self._rules, win_chance.tavern
        found = self._plans(win_chance, (), ())
        plan = found[first_best(win_chance.of_plans(found))]
        plan = with_spare_dice(rules, tavern, plan, _as_they_lie(win_chance))
        if len(tavern.dice.white) > MOST_DICE:
            served = best_served(
                rules, tavern, lambda g: win_chance.in_points(g.points, g.coins, 0)
            )
            plan = plan._replace(served=served)
        servings = serve_all(rules, tavern, plan.served)
        plan = plan._replace(served=tuple([serving.card for serving in servings]))
        return Thought(servings[0] if servings else DONE, win_chance, [plan])

    def _plans(self, win_chance: WinChance, hand: Cards, offer: Cards) -> list[RoundPlan]:
        return plans(self._rules, win_chance.tavern, hand, offer, _as_they_lie(win_chance))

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


def _drawn(mix: Mix, rng: Random | None) -> str:
    if rng is None or len(mix) == 1:
        return next(iter(mix))
    return rng.choices(list(mix), list(mix.values()))[0]


def _hire(rules: Rules, own: Weighed, card: str | None, mixes: Mapping[int, Mix]) -> Thought:
    tavern, seat = own.win_chance.tavern, own.win_chance.seat
    gone = {next(iter(mix)) for other, mix in mixes.items() if other != seat} - {card}
    sets = [cards for cards in own.wants if card in cards] or [()]
    plan = own.plans[next(filter(gone.isdisjoint, sets), sets[0])]
    plan = with_spare_dice(rules, tavern, plan, _as_they_lie(own.win_chance))
    changes = plan.changes
    move: Move = DONE
    # The hand can wait until the picks are settled, unless hiring will fill the chairs.
    if changes.from_hand and (changes.replaced or not card):
        move = Seat(changes.from_hand[0])
    elif card:
        move = Hire(card, None if has_empty_chair(tavern) else changes.replaced[0])
    return Thought(move, own.win_chance, [plan], (), mixes, own.best)


def _as_they_lie(win_chance: WinChance) -> Prospects:
    dice = win_chance.tavern.dice
    white = dice.white[-MOST_DICE:]
    roll = hands(len(white)).index[white]
    return _prospects(
        win_chance,
        can_serve=lambda targets: GOLD_NEEDED[len(white), targets][roll] <= dice.gold,
        can_hire=set(DICE_SELECTIONS[dice.green]).__contains__,
        may_wait=lambda _: True,
    )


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
