"""Sheriff of Nottingham and Taverns of Tiefenthal, as a library.

The names here, and the moves in `meez.games.sheriff` and `meez.games.taverns`, are the public API.
"""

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
from meez.simulation.errors import BotFailedError
from meez.simulation.results import Results
from meez.simulation.running import play, simulate

__version__ = "0.1.0"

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
