"""Bots by name. Each game's `tactics` gives `BOTS`, a maker for each name, and `make_coach`."""

from collections.abc import Mapping

from meez.bots.random_bot import RandomBot
from meez.core.bot import Bot, BotMaker, Coach
from meez.core.errors import MeezError
from meez.core.game import AnyGame
from meez.core.typed_text import brief, fold
from meez.games import room

LEVELS = ("random", "easy", "normal", "hard")


class BotError(MeezError):
    """A bot cannot be made."""


def bot_names(game: AnyGame) -> tuple[str, ...]:
    """The levels, weakest first, then the game's fixed styles."""
    return tuple(_makers(game))


def make_bot(name: str, game: AnyGame) -> Bot:
    """A built-in bot. No name makes this import anything, so a server may pass on a client's."""
    makers = _makers(game)
    if fold(name) not in makers:
        raise BotError(
            "unknown_bot",
            "There is no bot called “{name}”. The bots are {bots}.",
            name=brief(name),
            bots=list(makers),
        )
    return makers[fold(name)](game)


def make_coach(game: AnyGame) -> Coach:
    coach: Coach = room(game.name, "tactics").make_coach(game)
    return coach


def _makers(game: AnyGame) -> Mapping[str, BotMaker]:
    return {"random": lambda _: RandomBot(), **room(game.name, "tactics").BOTS}
