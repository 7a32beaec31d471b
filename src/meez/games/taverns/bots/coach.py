"""Hints: the move of `hard`, with the facts that speak for it."""

from collections.abc import Sequence
from functools import reduce
from random import Random

from meez.core.bot import Hint
from meez.core.language import Text
from meez.games.taverns.best_serving import best_served, points_then_coins
from meez.games.taverns.bots.hard.bot import HardBot, Thought
from meez.games.taverns.bots.reasons import phrases, picking
from meez.games.taverns.bots.reasons.rerolling import for_reroll
from meez.games.taverns.card_notes import card_sections
from meez.games.taverns.events import Event
from meez.games.taverns.game import Taverns
from meez.games.taverns.moves import Buy, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.view import View


class TavernsCoach:
    def __init__(self, game: Taverns) -> None:
        self._rules = game.rules
        self._hard = HardBot(game)
        self._notes = {note.key: note.text for part in card_sections(game) for note in part.cards}

    def hint(self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random) -> Hint:
        if len(moves) == 1:
            return Hint(moves[0], Text("There is nothing else that you can do in this phase."))
        rules, thought = self._rules, self._hard.think(view, rng)
        match thought.move:
            case Reroll() as move:
                facts = for_reroll(rules, thought, move)
            case Hire() | Seat() as move:
                facts = picking.for_guest(rules, view, thought, move)
            case Serve():
                facts = self._for_serving(view, thought)
            case Buy(card):
                facts = [self._notes[card], *picking.for_card(rules, view, thought, card)]
            case _:
                facts = self._for_done(view, thought, moves)
        return Hint(thought.move, reduce(lambda a, b: Text("{a} {b}", a=a, b=b), facts))

    def _for_serving(self, view: View, thought: Thought) -> list[Text]:
        cards = thought.plans[0].served
        serving = Text(
            "Start this way, and your dice serve {guests}, for {pay}.",
            guests=phrases.the(self._rules, cards),
            pay=phrases.pay(self._rules, cards),
        )
        holds_back = self._holds_back_the_end(view, thought)
        return [serving, picking.would_rather_play_on()] if holds_back else [serving]

    def _for_done(self, view: View, thought: Thought, moves: Sequence[Move]) -> list[Text]:
        if view.phase == "hire":
            verdict = Text("The coach finds no other guest worth taking in now.")
            return [verdict, *phrases.dice_are_enough(self._rules, thought.plans[0], ())]
        if view.phase == "improve":
            on_sale = tuple([move.card for move in moves if isinstance(move, Buy)])
            return picking.for_buying_nothing(self._rules, view, thought, on_sale)
        if self._holds_back_the_end(view, thought):
            return [picking.would_rather_play_on()]
        return [Text("The coach would keep these guests for a later round.")]

    def _holds_back_the_end(self, view: View, thought: Thought) -> bool:
        """Whether the dice could reach the target, and the plan stops short of it."""
        rules, tavern = self._rules, thought.win_chance.tavern
        short = rules.target_points - tavern.points
        most = sum(
            rules.guests[card].points for card in best_served(rules, tavern, points_then_coins)
        )
        return not view.last_round and thought.plans[0].points < short <= most
