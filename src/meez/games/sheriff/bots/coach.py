"""Hints: the move of `hard`, with the facts behind it. A guess is always called one."""

from collections.abc import Iterator, Sequence
from random import Random

from meez.core.amounts import coins_text, points_text
from meez.core.bot import Hint
from meez.core.language import Text, sentences
from meez.core.piles import without
from meez.games.sheriff.bots.hard.bot import HardBot
from meez.games.sheriff.bots.hard.judging import CLOSE, Judgement, judge
from meez.games.sheriff.bots.hard.shipping import Shipper
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.stakes import stakes_of
from meez.games.sheriff.events import Event
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Declare, Inspect, Move, Sell
from meez.games.sheriff.scoring import seized_worth, worth
from meez.games.sheriff.view import View
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.hint_words import bears_out, told_guess, told_lies, told_openings
from meez.games.sheriff_common.suitcase import Load
from meez.games.sheriff_common.turns import turns_left


class SheriffCoach:
    def __init__(self, game: Sheriff) -> None:
        self._rules, self._hard = game.rules, HardBot(game)

    def hint(self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random) -> Hint:
        move = self._hard.decide(view, events, moves, rng)
        history = History(self._rules, events)
        match move:
            case Sell(cards):
                reasons = self._sale(view, cards)
            case Load(cards):
                reasons = self._load(view, history, cards)
            case Declare():
                reasons = self._declaration(view, move)
            case _:
                reasons = self._verdict(view, history, isinstance(move, Inspect))
        return Hint(move, sentences([*reasons]))

    def _sale(self, view: View, cards: Cards) -> Iterator[Text]:
        if not cards:
            yield Text("You have no contraband to sell.")
            return
        yield Text("The black market pays {coins} for these.", coins=self._price(cards))
        if cost := worth(self._rules, view.players[view.seat or 0].bag or ()):
            yield Text(
                "Left to the end, your bag would cost you {points}.", points=points_text(cost)
            )

    def _load(self, view: View, history: History, cards: Cards) -> Iterator[Text]:
        rules, seat = self._rules, view.seat or 0
        me = view.players[seat]
        hidden = tuple([card for card in cards if card in rules.contraband])
        can_sell = turns_left(rules, view.round, view.sheriff, seat) > 0
        if hidden:
            yield from self._smuggling(view, hidden, can_sell)
        else:
            yield self._honesty(cards)
            if not can_sell and not rules.legal.issuperset(me.hand or ()):
                yield Text("You have no market left, so smuggled cards would stay in your bag.")
        won = [rules.bonuses[key] for key in view.bonuses]
        won = [card for card in won if (me.warehouse + cards).count(card.good) >= card.needs]
        if points := sum(card.points for card in won):
            yield Text(
                "These goods also win you {points} in bonus cards.", points=points_text(points)
            )
        opened = history.inspections[view.sheriff]
        if can_sell and bears_out(*opened[:2], often=not hidden):
            yield told_openings(*opened[:2])
        if len(cards) < rules.max_load and not rules.legal.isdisjoint(
            without(me.hand or (), cards)
        ):
            yield Text("The legal cards that you keep can go another time.")
        if len({plan.cards for plan in Shipper(rules, view, history).close_plans()}) > 1:
            yield Text("Another suitcase is about as good, and mixing keeps you hard to read.")

    def _smuggling(self, view: View, hidden: Cards, can_sell: bool) -> Iterator[Text]:
        rules = self._rules
        if rules.contraband.issuperset(view.players[view.seat or 0].hand or ()):
            yield Text("You hold only contraband, and must load something.")
        if can_sell:
            yield Text("If it passes, the contraband sells for {coins}.", coins=self._price(hidden))
        else:
            cost = points_text(worth(rules, hidden))
            yield Text("If it passes, the contraband costs you {points}.", points=cost)
        if rules.liar_fine:
            fine = coins_text(rules.liar_fine * len(hidden))
            yield Text("If it is opened, you pay {coins}.", coins=fine)
        else:
            yield Text("If it is opened, you lose only the contraband.")
        if rules.seized_contraband == "penalty":
            yield Text("Seized contraband goes into the sheriff's own bag.")
        if can_sell and view.deck_size >= rules.players * rules.hand_size:
            yield Text("Either way, it stops clogging your hand.")

    def _declaration(self, view: View, move: Declare) -> Iterator[Text]:
        suitcase = view.suitcase or ()
        if move.goods == suitcase:
            yield self._honesty(suitcase)
        else:
            yield Text("Contraband needs a cover, and these are goods that you could well hold.")
            if not self._rules.legal.isdisjoint(suitcase):
                yield Text("Your legal cards are named truly, so they arrive even if it is opened.")
        if move.bribe and move.goods == suitcase:
            yield Text("The bribe makes you look guilty, and you pay it only on a pass.")
        elif move.bribe:
            yield Text("The sheriff gets the bribe only by letting you pass.")

    def _verdict(self, view: View, history: History, inspects: bool) -> Iterator[Text]:
        rules, unseen = self._rules, history.unseen(view)
        judgement = judge(rules, view, history)
        short = [good for good in view.declared if view.declared.count(good) > unseen[good]]
        can_sell = turns_left(rules, view.round, view.sheriff, view.merchant or 0) > 0
        if not inspects and not can_sell:
            yield Text("This merchant has no market left, so contraband that passes hurts them.")
        if short:
            yield Text(
                "This is a lie: all but {count} of the {good} cards are accounted for.",
                count=unseen[short[0]],
                good=rules.goods[short[0]].name,
            )
        else:
            lies = history.lies[view.merchant or 0]
            # A short record that the guess all but ignores would only puzzle.
            if (
                bears_out(*lies[:2], often=inspects)
                and abs(lies[0] / lies[1] - judgement.lie) <= 0.5
            ):
                yield told_lies(*lies[:2])
            yield told_guess(judgement.lie)
            if inspects:
                yield from self._catch()
            fine = rules.fine_per_card * view.suitcase_size
            if inspects and 0 < fine < rules.coins_per_point:
                yield Text(
                    "Opening a true suitcase costs you {coins}, which is less than a point.",
                    coins=coins_text(fine),
                )
            elif fine:
                yield Text("Opening a true suitcase costs you {coins}.", coins=coins_text(fine))
        if view.bribe:
            yield Text("A pass earns you the bribe of {coins}.", coins=coins_text(view.bribe))
        yield self._balance(judgement, inspects)

    def _catch(self) -> Iterator[Text]:
        rules = self._rules
        yield Text("A liar loses the cards that you seize.")
        least = min(seized_worth(rules, (card,)) for card in rules.goods)
        if least > 0 and rules.seized_contraband == "reward":
            yield Text("Each scores you at least {points}.", points=points_text(least))
        if rules.liar_fine:
            yield Text("You are paid {coins} for each.", coins=coins_text(rules.liar_fine))

    def _balance(self, judgement: Judgement, inspects: bool) -> Text:
        points = judgement.points if inspects else -judgement.points
        costs_points = points < -CLOSE * stakes_of(self._rules).unit
        if 0 < judgement.inspects < 1:
            if costs_points:
                return Text(
                    "At these scores the two choices are close in your chance of winning, "
                    "and mixing keeps you hard to read."
                )
            return Text("The two choices are close, and mixing keeps you hard to read.")
        if costs_points and inspects:
            return Text("At these scores, opening it gives you the better chance of winning.")
        if costs_points:
            return Text("At these scores, a pass gives you the better chance of winning.")
        if inspects:
            return Text("On balance, opening it pays.")
        return Text("On balance, a pass is better.")

    def _honesty(self, cards: Cards) -> Text:
        fine = self._rules.fine_per_card * len(cards)
        if not fine:
            return Text("The truth is safe: every card arrives.")
        return Text(
            "The truth is safe, and earns you {coins} if it is opened.", coins=coins_text(fine)
        )

    def _price(self, cards: Cards) -> Text:
        return coins_text(sum(self._rules.goods[card].price for card in cards))
