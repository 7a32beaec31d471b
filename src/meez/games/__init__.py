"""The games: a folder for each that ships with Meez, and the registry that finds them all."""

from collections.abc import Mapping
from os import PathLike

from meez.core.files import read_file
from meez.core.game import AnyGame
from meez.core.record import MOST_RECORD_BYTES, Record, replay_record
from meez.games.registry import game_class
from meez.games.rules_files import naming_other_games


def new_game(
    name: str,
    players: int | None = None,
    rules: str | PathLike[str] | Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
) -> AnyGame:
    """A game to deal and play, by default for four and by the game's default preset.

    `rules` is a preset's name, the path of a rules file, or such a file's contents as a mapping.
    `options` changes single figures: `{"rounds": 4, "goods.silk.value": 9}`.
    """
    kind = game_class(name)
    rules_format = kind.rules_format
    with naming_other_games(kind):
        document = rules_format.load(rules_format.default_preset if rules is None else rules)
        document = rules_format.change(document, options or {})
    return kind(document, kind.usual_players() if players is None else players)


def read_record(path: str | PathLike[str]) -> Record:
    """Replay a record file. Raises a `MeezError` that says what is wrong with it."""
    return parse_record(read_file(path, MOST_RECORD_BYTES))


def parse_record(content: bytes | str) -> Record:
    """Replay a record from its JSON text."""
    return replay_record(content, game_class)
