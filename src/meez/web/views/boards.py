"""What a game's presenter adds to a view."""

from typing import Any

from meez.core.game import AnyGame
from meez.core.language import Language
from meez.core.to_json import Json
from meez.games.registry import installed


def told_board(game: AnyGame, view: Any, language: Language) -> Json | None:
    return installed(game.name).board.attempt(lambda board: board.present(game, view, language))
