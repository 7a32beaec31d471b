"""A rules file that a player hands to a page, where a game is known by its title."""

from meez.core.files import parse_toml
from meez.core.game import AnyGame
from meez.core.rules_file.format import MOST_RULES_BYTES, wrong_game
from meez.core.to_json import Json
from meez.core.user_input import brief, fold
from meez.games.registry import installed_games


def own_rules_file(kind: type[AnyGame], content: bytes) -> Json:
    """What the file says. One for another installed game is refused with both titles."""
    given = parse_toml(content, MOST_RULES_BYTES)
    for other in installed_games():
        if other.name != kind.name and other.name == fold(brief(given.get("game"))):
            raise wrong_game(other.spec.game.title, kind.title)
    return given
