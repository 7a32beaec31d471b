"""All that Meez knows of a game. `docs/adding-a-game.md` builds one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from meez.core.board import Board, Lesson
from meez.core.bot import Analyst, Bots, Coach
from meez.core.components import Components
from meez.core.encoding import Encoding
from meez.core.game import G
from meez.core.language import Text
from meez.core.rulebook import Section
from meez.core.score_pad import ScorePad
from meez.core.statistics import Statistics


@dataclass(frozen=True, kw_only=True)
class GameSpec(Generic[G]):
    """A game's class, and its optional parts. A part that is left out turns its feature off.

    Each part is given as a function that returns it, and that is called when the part is first
    needed. Import inside the function, and no command pays for a part that it does not use.
    """

    game: type[G]
    # Every game has `random`. With no others, that one also plays for someone who is away.
    bots: Callable[[], Bots[G]] | None = None
    # Hints at a table.
    coach: Callable[[], Callable[[G], Coach]] | None = None
    # The review after a game.
    analyst: Callable[[], Callable[[G], Analyst]] | None = None
    # Rounds, cards and the game's own measures in a simulation. Wins and scores need none.
    statistics: Callable[[], Statistics[G]] | None = None
    # PettingZoo and OpenSpiel.
    encoding: Callable[[], Callable[[G], Encoding]] | None = None
    # The rules page, and `meez rules`.
    rulebook: Callable[[], Callable[[G], Sequence[Section]]] | None = None
    # Playing in a browser. Programs and bots play through the HTTP API without it.
    board: Callable[[], Board[G]] | None = None
    # Learn to play. It needs the board.
    lesson: Callable[[], Lesson] | None = None
    # What to print and to bring. Without it, the rules file's cards and the rulebook are printed.
    components: Callable[[], Callable[[G], Components]] | None = None
    # Scoring a game that was played with real cards. It needs the board.
    score_pad: Callable[[], Callable[[G], ScorePad]] | None = None
    # The package's own catalogues: `fa/*.po` for Python, and `fa/browser/*.po` for the board.
    locale: Path | None = None
    # Another game's name. The pages offer this one among its ways to play, under its cover.
    way_of: str | None = None
    # Why the game is not to be printed. The pages then offer no printing, and a request gets this.
    no_printing: Text | None = None
