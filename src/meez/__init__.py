"""Sheriff of Nottingham and Taverns of Tiefenthal, as a library.

The public API is the names here, and the moves in `meez.games.sheriff`, `meez.games.sheriff_box`
and `meez.games.taverns`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from meez.bots import bot_names, make_bot
from meez.core.bot import Bot
from meez.core.errors import (
    IllegalMoveError,
    MeezError,
    RecordError,
    RulesError,
    UnreadableMoveError,
)
from meez.core.game import Game, Outcome
from meez.core.record import Record, ReplayError
from meez.games import new_game, parse_record, read_record

if TYPE_CHECKING:
    from meez.simulation.errors import BotFailedError
    from meez.simulation.results import Results
    from meez.simulation.run import play, simulate

__version__ = "0.2.0"

__all__ = [
    "Bot",
    "BotFailedError",
    "Game",
    "IllegalMoveError",
    "MeezError",
    "Outcome",
    "Record",
    "RecordError",
    "ReplayError",
    "Results",
    "RulesError",
    "UnreadableMoveError",
    "bot_names",
    "make_bot",
    "new_game",
    "parse_record",
    "play",
    "read_record",
    "simulate",
]

# The simulator loads when it is first used, so that the other commands start sooner.
_IN_SIMULATION = {
    "BotFailedError": "errors",
    "Results": "results",
    "play": "run",
    "simulate": "run",
}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _IN_SIMULATION:
            raise AttributeError(f"module 'meez' has no attribute {name!r}")
        return getattr(import_module(f"meez.simulation.{_IN_SIMULATION[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_IN_SIMULATION]
