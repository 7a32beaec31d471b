"""What a game gives the pages: its board, its tips and its guided game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from meez.core.game import G
from meez.core.language import Language, Text
from meez.core.to_json import Json

BUILT_IN_BOARDS = Path(__file__).parents[1] / "web" / "static" / "boards"

E = TypeVar("E")


def _nothing_more(game: Any, view: Any, language: Language) -> Json:
    return {}


def _no_pause(event: Any) -> float:
    return 0


def _never(fact: Any) -> bool:
    return False


class Tip(NamedTuple):
    """One rule in one line. A browser shows it once, when it first applies."""

    key: str
    text: Text
    # It gets each event as a spectator sees it, so a tip can give no secret away.
    explains: Callable[[Any], bool] = _never
    own: bool = False  # only for the player who has the event's `seat`
    ruling: bool = False
    # For what no event tells. It gets a player's own view, on every change.
    holds: Callable[[Any], bool] = _never


def when(kind: type[E], holds: Callable[[E], object] = lambda _: True) -> Callable[[Any], bool]:
    """For `Tip.explains`: any event of this kind, or only those of which something holds."""
    return lambda event: isinstance(event, kind) and bool(holds(event))


def _no_tips(game: Any) -> Sequence[Tip]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Board(Generic[G]):
    """The server's side of a board. `web/static/js/board.d.ts` describes the browser's."""

    # Served as `static/boards/NAME/`, with all that it holds.
    folder: Path
    # A snapshot's `board`: what can be chosen, and why not. It gets a seat's view, a spectator's,
    # or a replay's open one, and runs for every reader on every change.
    present: Callable[[G, Any, Language], Json] = _nothing_more
    # The seconds that a page needs to show this event. A move, or each of its `Game.stages`, stays
    # on the board for the longest of its events. While someone watches, bots wait for them all.
    # A page gets the figure with each event, as its reader sees it, and reads it by `pauseMs`.
    pause_after: Callable[[Any], float] = _no_pause
    # With this game's own figures. Of several that fit one moment, the earliest is shown.
    tips: Callable[[G], Sequence[Tip]] = _no_tips

    def __post_init__(self) -> None:
        self.require_files("index.js", "board.css")

    def require_files(self, *names: str) -> None:
        for name in names:
            if not (self.folder / name).is_file():
                raise FileNotFoundError(f"a board's folder needs {name}")


class LessonStep(NamedTuple):
    """One idea. The learner reads `text` and makes `move`; then `replies` are played."""

    text: Text
    move: Json | None = None  # with None, the learner only reads on
    # (seat, move); formalities make themselves. With the learner's among them, the page jumps on.
    replies: tuple[tuple[int, Json], ...] = ()
    focus: str | None = None  # the board's own name for a part to point at
    teaches: tuple[str, ...] = ()  # the keys of the rulebook's sections
    ruling: Text | None = None  # follows `text`, marked as the rules page marks a ruling


class Lesson(NamedTuple):
    """A guided game. With `chapters`, it is the first run, and they teach the rest."""

    names: tuple[Text, ...]  # one for each seat
    learner: int
    rules: str | Mapping[str, object]  # a preset's name, or a rules file's contents
    options: Mapping[str, object]
    deal: Json  # as in a record
    steps: tuple[LessonStep, ...]
    opening: tuple[tuple[int, Json], ...] = ()  # played unseen before the first step
    chapters: tuple["Chapter", ...] = ()


class Chapter(NamedTuple):
    """A short lesson that opens alone."""

    key: str  # names it in addresses
    title: Text
    lesson: Lesson  # with no chapters of its own


def all_chapters(lesson: Lesson) -> tuple[Chapter, ...]:
    return (Chapter("first", Text("Your first game"), lesson), *lesson.chapters)
