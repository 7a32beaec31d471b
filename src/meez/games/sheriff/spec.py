"""Sheriff's parts. Each is imported when it is first needed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from meez.core.board import Board, Lesson
from meez.core.bot import Analyst, Bots, Coach
from meez.core.components import Components
from meez.core.encoding import Encoding
from meez.core.rulebook import Section
from meez.core.score_pad import ScorePad
from meez.core.spec import GameSpec
from meez.core.statistics import Statistics
from meez.games.sheriff.game import Sheriff


def _bots() -> Bots[Sheriff]:
    from meez.games.sheriff.bots import BOTS

    return BOTS


def _coach() -> Callable[[Sheriff], Coach]:
    from meez.games.sheriff.bots.coach import SheriffCoach

    return SheriffCoach


def _analyst() -> Callable[[Sheriff], Analyst]:
    from meez.games.sheriff.bots.analyst import SheriffAnalyst

    return SheriffAnalyst


def _statistics() -> Statistics[Sheriff]:
    from meez.games.sheriff.statistics import STATISTICS

    return STATISTICS


def _encoding() -> Callable[[Sheriff], Encoding]:
    from meez.games.sheriff.encoding import encoding

    return encoding


def _rulebook() -> Callable[[Sheriff], Sequence[Section]]:
    from meez.games.sheriff.rulebook import rulebook

    return rulebook


def _board() -> Board[Sheriff]:
    from meez.games.sheriff.board.presenter import BOARD
    from meez.games.sheriff.board.tips import tips

    return replace(BOARD, tips=tips)


def _lesson() -> Lesson:
    from meez.games.sheriff.board.lesson import LESSON

    return LESSON


def _components() -> Callable[[Sheriff], Components]:
    from meez.games.sheriff.components import components

    return components


def _score_pad() -> Callable[[Sheriff], ScorePad]:
    from meez.games.sheriff.score_pad import score_pad

    return score_pad


SPEC = GameSpec(
    game=Sheriff,
    bots=_bots,
    coach=_coach,
    analyst=_analyst,
    statistics=_statistics,
    encoding=_encoding,
    rulebook=_rulebook,
    board=_board,
    lesson=_lesson,
    components=_components,
    score_pad=_score_pad,
)
