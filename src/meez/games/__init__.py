"""The registry: the one place that names the games."""

from collections.abc import Mapping
from importlib import import_module
from os import PathLike
from types import ModuleType

from meez.core.errors import RulesError
from meez.core.files import read_file
from meez.core.game import AnyGame
from meez.core.record import MOST_RECORD_BYTES, Record, replay_record
from meez.core.typed_text import brief, fold
from meez.games.sheriff import Sheriff
from meez.games.taverns import Taverns

GAMES: Mapping[str, type[AnyGame]] = {game.name: game for game in (Sheriff, Taverns)}


def game_class(name: object) -> type[AnyGame]:
    if isinstance(name, str) and fold(name) in GAMES:
        return GAMES[fold(name)]
    raise RulesError(
        "unknown_game",
        "There is no game called “{name}”. The games are {games}.",
        name=brief(name),
        games=list(GAMES),
    )


def new_game(
    name: str,
    players: int = 4,
    rules: str | PathLike[str] | Mapping[str, object] = "classic",
    options: Mapping[str, object] | None = None,
) -> AnyGame:
    """A game to deal and play.

    `rules` is a preset's name, the path of a rules file, or such a file's contents as a mapping.
    `options` changes single figures: `{"rounds": 4, "goods.silk.value": 9}`.
    """
    kind = game_class(name)
    rules_format = kind.rules_format
    return kind(rules_format.change(rules_format.load(rules), options or {}), players)


def read_record(path: str | PathLike[str]) -> Record:
    """Replay a record file. Raises a `MeezError` that says what is wrong with it."""
    return parse_record(read_file(path, MOST_RECORD_BYTES))


def parse_record(content: bytes | str) -> Record:
    """Replay a record from its JSON text."""
    return replay_record(content, game_class)


def room(game_name: str, module: str) -> ModuleType:
    """A module that every game's folder has, such as `tactics`, loaded when first needed."""
    return import_module(f"{__name__}.{game_name}.{module}")
