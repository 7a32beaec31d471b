"""A game's bots by name, and the review, which works for any game."""

from collections.abc import Callable, Mapping
from typing import Any

from meez.bots.random_bot import RandomBot
from meez.core.bot import RANDOM, Bot, Bots, Coach
from meez.core.errors import MeezError
from meez.core.game import AnyGame
from meez.core.user_input import brief, fold
from meez.games.registry import installed

_NO_BOTS = Bots[Any](makers={}, stand_in=RANDOM)


class BotError(MeezError):
    """A bot cannot be made."""


def bots_of(game_name: str) -> Bots[Any]:
    return installed(game_name).bots.loaded or _NO_BOTS


def bot_names(game: AnyGame) -> tuple[str, ...]:
    """The levels, weakest first, then the game's fixed styles."""
    return tuple(_makers(game))


def make_bot(name: str, game: AnyGame) -> Bot:
    """One of the game's bots. The name chooses no import, so a server may pass on a client's."""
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
    return installed(game.name).coach.require()(game)


def _makers(game: AnyGame) -> Mapping[str, Callable[[Any], Bot]]:
    return {RANDOM: lambda _: RandomBot(), **bots_of(game.name).makers}
