"""A game's optional parts, each loaded when it is first needed."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from meez.core.errors import MeezError
from meez.core.language import Text
from meez.core.spec import GameSpec

T = TypeVar("T")


class MissingPartError(MeezError):
    """The game lacks the part that this feature needs."""


class Part(Generic[T]):
    """A part that fails to load is logged once, and then counts as left out."""

    def __init__(self, game: str, name: str, load: Callable[[], T] | None, lack: Text) -> None:
        self.name = name
        self._game, self._load, self._lack = game, load, lack

    @property
    def offered(self) -> bool:
        """Whether the game has it, as far as is known without loading it."""
        return self._load is not None

    @cached_property
    def loaded(self) -> T | None:
        try:
            return None if self._load is None else self._load()
        except (Exception, SystemExit) as error:  # another package's code can fail in any way
            log_failure(f"The {self.name} of the game {self._game}", error)
            self._load = None
            return None

    def require(self) -> T:
        if self.loaded is None:
            raise self.missing()
        return self.loaded

    def missing(self) -> MissingPartError:
        return MissingPartError(f"no_{self.name}", self._lack.template, **self._lack.params)


class InstalledGame:
    """A `GameSpec` in use."""

    def __init__(self, spec: GameSpec[Any], built_in: bool) -> None:
        self.spec = spec
        self.built_in = built_in
        self.name = spec.game.name

        def part(key: str, load: Callable[[], T] | None, lack: Text) -> Part[T]:
            return Part(self.name, key, load, Text(lack.template, game=spec.game.title))

        self.bots = part("bots", spec.bots, Text("{game} has no bots of its own."))
        self.coach = part("coach", spec.coach, Text("{game} has no hints."))
        self.analyst = part("analyst", spec.analyst, Text("{game} has no review."))
        self.statistics = part("statistics", spec.statistics, Text("{game} has no statistics."))
        self.encoding = part(
            "encoding", spec.encoding, Text("{game} has no encoding for PettingZoo or OpenSpiel.")
        )
        self.rulebook = part("rulebook", spec.rulebook, Text("{game} has no rules page."))
        self.board = part(
            "board", spec.board, Text("{game} has no board, so only programs can play it.")
        )
        self.lesson = part("lesson", spec.lesson, Text("{game} has no guided game."))

    @property
    def parts(self) -> list[Part[Any]]:
        return [part for part in vars(self).values() if isinstance(part, Part)]


def log_failure(what: str, error: BaseException) -> None:
    # Imported here, since a command that meets no failure starts sooner without them.
    import logging

    from meez.core.crashes import describe_crash

    logging.getLogger(__name__).warning("%s cannot be loaded: %s", what, describe_crash(error))
