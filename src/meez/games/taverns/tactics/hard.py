"""The strongest bot: it weighs every plan for the round against every way the dice can fall."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from meez.core.piles import clockwise, without
from meez.games.taverns.cards import Cards, Dice, Guest
from meez.games.taverns.checks import has_empty_chair
from meez.games.taverns.events import Event
from meez.games.taverns.game import Taverns
from meez.games.taverns.legal import DONE, legal_moves
from meez.games.taverns.moves import Buy, Hire, Move, Reroll, Seat
from meez.games.taverns.serving import DICE_SELECTIONS
from meez.games.taverns.tactics.servings import serve_all
from meez.games.taverns.state import Tavern
from meez.games.taverns.tactics.forecast import forecast_for
from meez.games.taverns.tactics.normal import NormalBot
from meez.games.taverns.tactics.odds import GOLD_NEEDED, MOST_DICE, Floats, hands, rolls_with
from meez.games.taverns.tactics.outlook import Outlook
from meez.games.taverns.tactics.plans import Plan, Prospects, plans
from meez.games.taverns.view import View

_MOST_PLANS = 400
_MOST_GUESTS_IN_MIND = 7
_MOST_GREEN_DICE = 4
_RISK_FIRST, _RISK_AGAIN = 0.06, 0.08


class Decision(NamedTuple):
    move: Move
    plan: Plan | None  # what the move works toward
    outlook: Outlook


class HardBot:
    def __init__(self, game: Taverns) -> None:
        self._rules = game.rules
        self._forecast = forecast_for(game.rules)
        self._regular = NormalBot(game)

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        return moves[0] if len(moves) == 1 else self.think(view, events, moves, rng).move

    def think(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Decision:
        assert view.seat is not None
        tavern, outlook = view.taverns[view.seat], Outlook(self._rules, self._forecast, view)
        if view.phase == "roll":
            return self._reroll(view, tavern, outlook)
        if view.phase == "hire":
            return self._hire(view, tavern, outlook)
        if view.phase == "improve":
            return self._buy(view, tavern, outlook)
        if len(tavern.dice.white) > MOST_DICE:
            return Decision(self._regular.decide(view, events, moves, rng), None, outlook)
        return self._serve(tavern, outlook)

    def _reroll(self, view: View, tavern: Tavern, outlook: Outlook) -> Decision:
        white, green = tavern.dice.white[-MOST_DICE:], tavern.dice.green[-_MOST_GREEN_DICE:]
        whites, greens, gold = hands(len(white)), hands(len(green)), tavern.dice.gold
        most_pips = 5 * len(white) + 6 * gold + 1
        prospects = Prospects(
            can_serve=lambda targets: (
                sum(targets) <= most_pips and len(targets) <= len(white) + gold
            ),
            can_hire=lambda numbers: len(numbers) <= len(green),
            may_wait=lambda guest: guest.green > 0,
            later=outlook.later,
            coin=outlook.coin,
            most_plans=_MOST_PLANS,
        )
        found = plans(self._rules, tavern, tavern.hand, self._wanted(view, outlook), prospects)
        worths = outlook.of_plans(found, self._doubts(view, found, outlook))
        needed = np.array([GOLD_NEEDED[len(white), plan.targets] for plan in found])
        by_white = np.where(needed[:, whites.rolls] <= gold, worths[:, None], worths[0])
        by_numbers: dict[Dice, list[int]] = {}
        for at, plan in enumerate(found):
            by_numbers.setdefault(plan.numbers, []).append(at)
        best = np.full((len(greens.hands[greens.rolls]), by_white.shape[1]), worths[0])
        for numbers, rows in by_numbers.items():
            rolls = rolls_with(len(green), numbers)
            best[rolls] = np.maximum(best[rolls], by_white[rows].max(axis=0))
        # Keeping everything comes first, so that no die is rerolled for nothing.
        green_keeps, white_keeps = [
            sorted(DICE_SELECTIONS[dice], key=len, reverse=True) for dice in (green, white)
        ]
        by_green = greens.expected(best)[[greens.index[kept] for kept in green_keeps]]
        expected = whites.expected(by_green.T)[[whites.index[kept] for kept in white_keeps]]
        white_at, green_at = divmod(_best(expected.ravel()), len(green_keeps))
        move = Reroll(without(white, white_keeps[white_at]), without(green, green_keeps[green_at]))
        return Decision(move, None, outlook)

    def _doubts(self, view: View, found: list[Plan], outlook: Outlook) -> Floats:
        """In points: what each plan stands to lose to rivals who want the same guests."""
        rules = self._rules
        ahead = (view.seat - view.first) % rules.players
        gain = {
            card: max(self._profit(rules.guests[card], outlook), 0)
            for card in view.offer.guests + view.offer.specials
        }
        first, again = _RISK_FIRST * ahead, _RISK_FIRST * ahead + _RISK_AGAIN * (rules.players - 1)
        return np.array(
            [
                first * gain[plan.hired[0]] + again * sum([gain[card] for card in plan.hired[1:]])
                if plan.hired
                else 0.0
                for plan in found
            ]
        )

    def _hire(self, view: View, tavern: Tavern, outlook: Outlook) -> Decision:
        plan = self._best_plan(
            tavern, tavern.hand, self._wanted(view, outlook, tavern.dice.green), outlook
        )
        # The hand can wait for the picks to be settled, unless hiring will fill the chairs.
        if plan.from_hand and (plan.replaced or not plan.hired):
            return Decision(Seat(plan.from_hand[0]), plan, outlook)
        if not plan.hired:
            return Decision(DONE, plan, outlook)
        guests = self._rules.guests
        card = self._most_urgent(
            view, {card: self._profit(guests[card], outlook) for card in plan.hired}, outlook
        )
        return Decision(
            Hire(card, None if has_empty_chair(tavern) else plan.replaced[0]), plan, outlook
        )

    def _serve(self, tavern: Tavern, outlook: Outlook) -> Decision:
        plan = self._best_plan(tavern, (), (), outlook)
        servings = serve_all(self._rules, tavern, plan.served)
        return Decision(servings[0] if servings else DONE, plan, outlook)

    def _best_plan(self, tavern: Tavern, hand: Cards, offer: Cards, outlook: Outlook) -> Plan:
        white, gold = tavern.dice.white[-MOST_DICE:], tavern.dice.gold
        roll = hands(len(white)).index[white]
        prospects = Prospects(
            can_serve=lambda targets: GOLD_NEEDED[len(white), targets][roll] <= gold,
            can_hire=set(DICE_SELECTIONS[tavern.dice.green]).__contains__,
            may_wait=lambda _: True,
            later=outlook.later,
            coin=outlook.coin,
            most_plans=_MOST_PLANS,
        )
        found = plans(self._rules, tavern, hand, offer, prospects)
        return found[_best(outlook.of_plans(found))] if len(found) > 1 else found[0]

    def _buy(self, view: View, tavern: Tavern, outlook: Outlook) -> Decision:
        baskets = outlook.baskets(tavern.coins)
        worths = outlook.of_baskets(baskets)
        cards = baskets[_best(worths)].cards
        if not cards:
            return Decision(DONE, None, outlook)
        # What would be lost without each card.
        stakes = {
            card: worths.max()
            - max(w for b, w in zip(baskets, worths, strict=True) if card not in b.cards)
            for card in cards
        }
        return Decision(Buy(self._most_urgent(view, stakes, outlook)), None, outlook)

    def _most_urgent(self, view: View, stakes: dict[str, float], outlook: Outlook) -> str:
        """The card to pick first: one that can be had now, and that a rival may take otherwise."""
        if len(stakes) == 1:
            return next(iter(stakes))
        rules = self._rules
        now, afterwards = dict.fromkeys(stakes, 1.0), dict.fromkeys(stakes, 1.0)
        order = clockwise(view.first, rules.players)
        for seat in order:
            if seat == view.seat:
                now = dict(afterwards)
            elif seat in view.to_move + view.picked:
                moves = legal_moves(rules, view.phase, view.taverns[seat], view.offer)
                appeal = {
                    move.card: max(self._profit(rules.guests[move.card], outlook), 0.05) ** 2
                    if isinstance(move, Hire)
                    else 1.0
                    for move in moves
                    if isinstance(move, Hire | Buy)
                }
                for card in stakes:
                    if card in appeal and view.offer[rules.pile_of(card)].count(card) == 1:
                        afterwards[card] *= 1 - 0.9 * appeal[card] / sum(appeal.values())
        return max(
            stakes,
            key=lambda card: round(
                max(stakes[card], 1e-3) * (now[card] - afterwards[card] + 0.02), 9
            ),
        )

    def _wanted(self, view: View, outlook: Outlook, numbers: Sequence[int] = range(7)) -> Cards:
        guests, coins = self._rules.guests, view.taverns[view.seat].coins
        cards = [
            c
            for c in view.offer.guests + view.offer.specials
            if guests[c].number in numbers and guests[c].price <= coins
        ]
        cards.sort(key=lambda card: -self._profit(guests[card], outlook))
        return tuple(cards[:_MOST_GUESTS_IN_MIND])

    def _profit(self, guest: Guest, outlook: Outlook) -> float:
        return (
            guest.points
            + outlook.coin * (guest.coins - guest.price)
            + 0.1 * guest.green * outlook.rounds_left()
        )


def _best(worths: Floats) -> int:
    """The first of the best. Rounding keeps the last digits of a sum from breaking a tie."""
    return int(np.argmax(worths >= worths.max() - 1e-9))
