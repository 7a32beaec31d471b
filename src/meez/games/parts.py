"""A game's optional parts, each loaded when it is first needed."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, Generic, TypeVar

from meez.core.board import Board, Lesson
from meez.core.bot import Bots
from meez.core.errors import MeezError
from meez.core.language import Text
from meez.core.spec import GameSpec
from meez.core.statistics import Statistics

T = TypeVar("T")
R = TypeVar("R")


class MissingPartError(MeezError):
    """The game lacks the part that this feature needs."""


class Part(Generic[T]):
    """A part that fails to load is logged once, and then counts as left out."""

    def __init__(
        self, spec: GameSpec[Any], name: str, load: Callable[[], T] | None, kind: type, lack: Text
    ) -> None:
        """`load` must return a `kind`. `lack` refuses the feature, and may name the `{game}`."""
        self.name = name
        self._what = f"The {name} of the game {spec.game.name}"
        self._load, self._kind = load, kind
        self._lack, self._title = lack, spec.game.title

    @property
    def offered(self) -> bool:
        """Whether the game has it, as far as is known without loading it."""
        return self._load is not None

    @cached_property
    def loaded(self) -> T | None:
        if self._load is None:
            return None
        try:
            part = self._load()
            if not isinstance(part, self._kind):
                raise TypeError(f"it must be a {self._kind.__name__}, not a {type(part).__name__}")
        except (Exception, SystemExit) as error:  # another package's code can fail in any way
            log_failure(self._what, error)
            self._load = None
            return None
        return part

    def require(self) -> T:
        if self.loaded is None:
            raise self.missing()
        return self.loaded

    def attempt(self, use: Callable[[T], R]) -> R | None:
        """None if the part is left out or crashes, where a game can go on without the result."""
        try:
            return None if self.loaded is None else use(self.loaded)
        except Exception as error:
            import logging
            import traceback

            # Only the kind and the place: the error's own words could name a secret card.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
            logging.getLogger(__name__).error("%s crashed: %s", self._what, place)
            return None

    def missing(self) -> MissingPartError:
        return MissingPartError(f"no_{self.name}", self._lack.template, game=self._title)


class InstalledGame:
    """A `GameSpec` in use."""

    def __init__(self, spec: GameSpec[Any], built_in: bool) -> None:
        self.spec = spec
        self.built_in = built_in
        self.name = spec.game.name

        def part(name: str, load: Callable[[], T] | None, kind: Any, lack: Text) -> Part[T]:
            return Part(spec, name, load, kind, lack)

        self.bots = part("bots", spec.bots, Bots, Text("{game} has no bots of its own."))
        self.coach = part("coach", spec.coach, Callable, Text("{game} has no hints."))
        self.analyst = part("analyst", spec.analyst, Callable, Text("{game} has no review."))
        self.statistics = part(
            "statistics", spec.statistics, Statistics, Text("{game} has no statistics.")
        )
        self.encoding = part(
            "encoding",
            spec.encoding,
            Callable,
            Text("{game} has no encoding for PettingZoo or OpenSpiel."),
        )
        self.rulebook = part("rulebook", spec.rulebook, Callable, Text("{game} has no rules page."))
        self.board = part(
            "board",
            spec.board and partial(_board_with_cover, spec.board, spec.way_of),
            Board,
            Text("{game} has no board, so only programs can play it."),
        )
        self.lesson = part("lesson", spec.lesson, Lesson, Text("{game} has no guided game."))
        self.components = part(
            "components", spec.components, Callable, Text("{game} has no list of components.")
        )
        self.score_pad = part(
            "score_pad", spec.score_pad, Callable, Text("{game} has no score pad.")
        )

    def pause_after(self, event: Any) -> float:
        return self.board.attempt(lambda board: float(board.pause_after(event))) or 0

    def require_printing(self) -> None:
        if (reason := self.spec.no_printing) is not None:
            raise MissingPartError("no_printing", reason.template, **reason.params)

    @property
    def parts(self) -> list[Part[Any]]:
        return [part for part in vars(self).values() if isinstance(part, Part)]


def _board_with_cover(load: Callable[[], Board[Any]], way_of: str | None) -> Board[Any]:
    board = load()
    if way_of is None and isinstance(board, Board):
        board.require_files("cover.js", "cover.svg")
    return board


def log_failure(what: str, error: BaseException) -> None:
    # Imported here, since a command that meets no failure starts sooner without them.
    import logging

    from meez.core.crashes import describe_crash

    logging.getLogger(__name__).warning("%s cannot be loaded: %s", what, describe_crash(error))
