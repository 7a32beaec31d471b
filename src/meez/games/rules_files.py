"""Rules that were meant for another installed game, and are refused with both games' titles."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from meez.core.errors import RulesError
from meez.core.files import parse_toml
from meez.core.game import AnyGame
from meez.core.language import Text
from meez.core.rules_file.format import MOST_RULES_BYTES, wrong_game
from meez.core.to_json import Json
from meez.core.user_input import brief, fold
from meez.games.parts import InstalledGame
from meez.games.registry import installed, installed_games, main_game


def own_rules_file(kind: type[AnyGame], content: bytes) -> tuple[Json, Any]:
    """The file's rules, filled in but unchecked, and what it `extends`."""
    given = parse_toml(content, MOST_RULES_BYTES)
    for other in installed_games():
        if other.name != kind.name and other.name == fold(brief(given.get("game"))):
            raise _meant_for(other, installed(kind.name))
    with naming_other_games(kind):
        return kind.rules_format.filled_in(given), given.get("extends")


def _meant_for(other: InstalledGame, own: InstalledGame) -> RulesError:
    error = wrong_game(other.spec.game.title, own.spec.game.title)
    if main_game(other) is main_game(own):  # the pages show them as one game
        rules_format = other.spec.game.rules_format
        error.text = Text(
            "These rules are for “{given}”. First choose one of its ways to play, such as "
            "“{way}”, and then use the file.",
            **error.params,
            way=rules_format.presets[rules_format.ways[0]].title,
        )
    return error


@contextmanager
def naming_other_games(kind: type[AnyGame]) -> Iterator[None]:
    """Say whose an unknown key is. Finding the games takes time, so only a refusal does it."""
    try:
        yield
    except RulesError as error:
        if error.code == "unknown_key" and not kind.rules_format.has_key(error.params["key"]):
            others = [game.spec.game for game in installed_games()]
            if owners := [own for own in others if own.rules_format.has_key(error.params["key"])]:
                error.text = Text(
                    "“{key}” is a key of {other}. This game is {game}.",
                    **error.params,
                    other=[owner.title for owner in owners],
                    game=kind.title,
                )
        raise
