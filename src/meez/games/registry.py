"""The games by name: those that ship with Meez, and those that other packages add."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from meez.core.errors import RulesError
from meez.core.game import MOST_PLAYERS, AnyGame
from meez.core.language import Text, add_locale_folder
from meez.core.rules_file.fields import Choice
from meez.core.spec import GameSpec
from meez.core.user_input import brief, fold
from meez.games.parts import InstalledGame, log_failure
from meez.games.sheriff.spec import SPEC as SHERIFF
from meez.games.sheriff_box.spec import SPEC as SHERIFF_BOX
from meez.games.taverns.spec import SPEC as TAVERNS

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "meez.games"
BUILT_IN = {
    spec.game.name: InstalledGame(spec, built_in=True) for spec in (SHERIFF, TAVERNS, SHERIFF_BOX)
}

_NAME = re.compile("[a-z][a-z0-9_]{0,19}")  # it goes into addresses, file names and OpenSpiel


class NoGameError(RulesError):
    """No game of that name is installed, or it is broken."""


def installed(name: object) -> InstalledGame:
    """Looking for other packages takes time, so a built-in game's name never does."""
    if type(name) is str and name in BUILT_IN:
        return BUILT_IN[name]
    key = fold(name) if isinstance(name, str) else ""
    if key in BUILT_IN:
        return BUILT_IN[key]
    if key not in _entry_points():
        raise NoGameError(
            "unknown_game",
            "There is no game called “{name}”. The games are {games}.",
            name=brief(name),
            games=[game.name for game in installed_games()],
        )
    if (found := _from_entry_point(key)) is None:
        raise NoGameError(
            "broken_game", "The game “{name}” is installed, but cannot be loaded.", name=key
        )
    return found


def installed_games() -> list[InstalledGame]:
    """All that load, the built-in ones first."""
    return [*BUILT_IN.values(), *filter(None, map(_from_entry_point, _entry_points()))]


def main_game(game: InstalledGame) -> InstalledGame:
    """The one among whose ways the pages offer it: itself, unless its `way_of` has a cover."""
    for other in installed_games() if game.spec.way_of else ():
        if other.name == game.spec.way_of and not other.spec.way_of and other.board.offered:
            return other
    return game


def game_class(name: object) -> type[AnyGame]:
    return installed(name).spec.game


@cache
def _entry_points() -> dict[str, "EntryPoint"]:
    from importlib.metadata import entry_points

    points = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name)
    return {fold(point.name): point for point in points}


@cache
def _from_entry_point(name: str) -> InstalledGame | None:
    try:
        spec = _checked(_entry_points()[name].load(), name)
        game = InstalledGame(spec, built_in=False)
    except (Exception, SystemExit) as error:  # another package's code can fail in any way
        log_failure(f"The game {name}", error)
        return None
    try:
        if spec.locale:
            add_locale_folder(spec.locale)
    except Exception as error:
        log_failure(f"The translations of the game {name}", error)
    return game


def labels_of(kind: type[AnyGame]) -> Iterator[Text]:
    """The words that name a game, its scores, endings, presets and options."""
    yield from (kind.title, *kind.score_labels.values(), *kind.ending_labels.values())
    for preset in kind.rules_format.presets.values():
        yield from (preset.title, preset.blurb)
    for option in kind.rules_format.options.values():
        if option.label is not None:
            yield option.label
        if isinstance(option, Choice):
            yield from option.choices.values()


def _checked(spec: object, name: str) -> GameSpec[Any]:
    """Whatever lists the games may then rely on each one's title, presets and player counts."""
    if not isinstance(spec, GameSpec):
        raise TypeError("its entry point must name a GameSpec")
    kind: type[AnyGame] = spec.game
    rules_format, counts = kind.rules_format, kind.player_counts
    if name in BUILT_IN:
        raise ValueError("a built-in game has that name")
    if not (_NAME.fullmatch(name) and name == kind.name == rules_format.game):
        raise ValueError(
            "its entry point, class and rules format need one name, of up to 20 of a-z, 0-9 and _"
        )
    if not (isinstance(counts, range) and counts.step == 1 and counts):
        raise TypeError("its player_counts must be a range, such as range(2, 5)")
    if counts[0] < 1 or counts[-1] > MOST_PLAYERS:
        raise ValueError(f"its player_counts must be within 1 to {MOST_PLAYERS}")
    for words in (*labels_of(kind), *filter(None, [spec.no_printing])):
        if not isinstance(words, Text):
            raise TypeError(f"{words!r} must be written as Text({words!r})")
    for preset in rules_format.presets:
        rules_format.preset(preset)
    kind(rules_format.preset(rules_format.default_preset), kind.usual_players())
    return spec
