"""A bot and a coach. Both get a view, so neither can know the next roll."""

from collections.abc import Sequence
from random import Random

from meez.plugin import Hint, Text
from meez_pig.game import Event, Move, Pig, View


class HoldAt:
    """One roll in six loses the stake, and the other five add 20 in all. So 20 is even."""

    def __init__(self, game: Pig, enough: int = 20) -> None:
        self._target, self._enough = game.target, enough

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        needed = self._target - view.scores[view.turn]
        return "hold" if view.at_stake >= min(self._enough, needed) else moves[0]


class PigCoach(HoldAt):
    def hint(self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random) -> Hint:
        if self.decide(view, events, moves, rng) == "roll":
            return Hint("roll", Text("With less than 20 at stake, a roll is worth its risk."))
        return Hint("hold", Text("You have little to gain from another roll."))
