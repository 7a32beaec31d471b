"""What the server asks of a game's board. Each game has a package here, under its name."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from meez.core.game import AnyGame
from meez.core.language import Language, Text
from meez.core.plain import Json

_SHORTEST_PAUSE = 0.7


class Presenter(Protocol):
    """The functions of `boards/<game>/__init__.py`."""

    def present(self, game: Any, view: Any, language: Language) -> Json:
        """A snapshot's `board`: what can be chosen, and why not.

        `view` is a seat's, a spectator's or the open view of a replay. This runs for every
        reader on every push. Named tuples in the result become objects.
        """

    def pause_after(self, event: Any) -> float:
        """The seconds that a page takes to stage an event, as a spectator sees it.

        While someone watches a page, a bot waits for the longest of the last move's events.
        """


class LessonStep(NamedTuple):
    """One idea. The learner reads `text` and makes `move`; then `replies` are played."""

    text: Text
    move: Json | None = None  # with None, the learner only reads on
    replies: tuple[tuple[int, Json], ...] = ()  # (seat, move); formalities make themselves
    focus: str | None = None  # the board's own name for a part to point at


class Lesson(NamedTuple):
    """A guided game: `LESSON` in `boards/<game>/lesson.py`."""

    names: tuple[Text, ...]  # one for each seat
    learner: int
    rules: str | Mapping[str, object]  # a preset's name, or a rules file's contents
    options: Mapping[str, object]
    deal: Json  # as in a record
    steps: tuple[LessonStep, ...]


@cache
def _package(game_name: str) -> Any:
    return import_module(f"{__name__}.{game_name}")


def presenter(game: AnyGame) -> Presenter:
    return cast(Presenter, _package(game.name))


def lesson(game_name: str) -> Lesson:
    return cast(Lesson, import_module(f"{__name__}.{game_name}.lesson").LESSON)


def pause_for(game: AnyGame, events: Sequence[Any]) -> float:
    """How long a bot waits after these events, while someone watches."""
    return max([_SHORTEST_PAUSE, *map(presenter(game).pause_after, events)])
