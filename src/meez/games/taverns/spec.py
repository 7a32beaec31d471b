"""Taverns's parts. Each is imported when it is first needed."""

from collections.abc import Callable, Sequence

from meez.core.board import Board, Lesson
from meez.core.bot import Analyst, Bots, Coach
from meez.core.components import Components
from meez.core.encoding import Encoding
from meez.core.rulebook import Section
from meez.core.score_pad import ScorePad
from meez.core.spec import GameSpec
from meez.core.statistics import Statistics
from meez.games.taverns.game import Taverns


def _bots() -> Bots[Taverns]:
    from meez.games.taverns.bots import BOTS

    return BOTS


def _coach() -> Callable[[Taverns], Coach]:
    from meez.games.taverns.bots.coach import TavernsCoach

    return TavernsCoach


def _analyst() -> Callable[[Taverns], Analyst]:
    from meez.games.taverns.bots.analyst import TavernsAnalyst

    return TavernsAnalyst


def _statistics() -> Statistics[Taverns]:
    from meez.games.taverns.statistics import STATISTICS

    return STATISTICS


def _encoding() -> Callable[[Taverns], Encoding]:
    from meez.games.taverns.encoding import encoding

    return encoding


def _rulebook() -> Callable[[Taverns], Sequence[Section]]:
    from meez.games.taverns.rulebook import rulebook

    return rulebook


def _board() -> Board[Taverns]:
    from meez.games.taverns.board.presenter import BOARD

    return BOARD


def _lesson() -> Lesson:
    from meez.games.taverns.board.lesson import LESSON

    return LESSON


def _components() -> Callable[[Taverns], Components]:
    from meez.games.taverns.components import components

    return components


def _score_pad() -> Callable[[Taverns], ScorePad]:
    from meez.games.taverns.score_pad import score_pad

    return score_pad


SPEC = GameSpec(
    game=Taverns,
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
