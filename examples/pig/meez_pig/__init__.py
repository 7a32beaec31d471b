"""Pig, a dice game for Meez. The entry point in `pyproject.toml` names `SPEC`."""

from pathlib import Path

from meez.plugin import Board, Bots, Components, GameSpec, Text
from meez_pig.bots import HoldAt, PigCoach
from meez_pig.game import Busted, Pig
from meez_pig.rulebook import rulebook

HERE = Path(__file__).parent

SPEC = GameSpec(
    game=Pig,
    bots=lambda: Bots[Pig](
        makers={"easy": lambda game: HoldAt(game, 8), "normal": HoldAt}, stand_in="normal"
    ),
    coach=lambda: PigCoach,
    rulebook=lambda: rulebook,
    board=lambda: Board(
        folder=HERE / "board",
        pause_after=lambda event: 1.5 if isinstance(event, Busted) else 0,
    ),
    components=lambda: lambda game: Components(bring=[Text("A die, a pencil and paper")]),
    locale=HERE / "locale",
)
