"""Pig with a table of cards in its rules file, and no word about printing."""

from dataclasses import replace
from pathlib import Path

from meez_pig import SPEC
from meez_pig.game import Pig

from meez.plugin import CardTable, Choice, GameSpec, Number, Picture, Preset, Text

FIGURES = {
    "count": Number(0, 9, optional=True, left_out=2),
    "luck": Number(0, 9, label=Text("Luck")),
    "toll": Number(0, 9, optional=True, left_out=0, label=Text("Toll")),
    "suit": Choice({"sun": Text("Sunny")}, optional=True),
    "picture": Picture({"leaf": Text("Leaf")}, optional=True, label=Text("Picture")),
}


class Charms(Pig):
    name = "charms"
    title = Text("Charms")
    rules_format = replace(
        Pig.rules_format,
        game=name,
        folder=Path(__file__).parent,
        presets={"only": Preset(Text("Short"), Text("A race to 30 points."))},
        default_preset="only",
        tables={"charms": CardTable(FIGURES, most=9, label=Text("Lucky charms"))},
    )


charms = GameSpec(game=Charms, board=SPEC.board)
