"""The rules in words, with one game's numbers."""

from meez.plugin import Section, Text, section
from meez_pig.game import Pig


def rulebook(game: Pig) -> list[Section]:
    return [
        section(
            "turn",
            Text("A turn"),
            Text("Roll the die as often as you like. Each roll adds to the points at stake."),
            Text("Hold, and those points are yours. Roll a 1, and they are lost."),
        ),
        section(
            "end",
            Text("Winning"),
            Text("The first player to hold {target} points wins.", target=game.target),
            Text("If no one has after {rolls} rolls, the highest score wins.", rolls=game.rolls),
        ),
    ]
