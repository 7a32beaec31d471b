"""The boxed Sheriff's parts. Each is imported when it is first needed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from meez.core.board import Board, Lesson
from meez.core.bot import Analyst, Bots, Coach
from meez.core.encoding import Encoding
from meez.core.language import Text
from meez.core.rulebook import Section
from meez.core.score_pad import ScorePad
from meez.core.spec import GameSpec
from meez.core.statistics import Statistics
from meez.games.sheriff_box.game import SheriffBox


def _bots() -> Bots[SheriffBox]:
    from meez.games.sheriff_box.bots import BOTS

    return BOTS


def _coach() -> Callable[[SheriffBox], Coach]:
    from meez.games.sheriff_box.bots.coach import BoxCoach

    return BoxCoach


def _analyst() -> Callable[[SheriffBox], Analyst]:
    from meez.games.sheriff_box.bots.analyst import BoxAnalyst

    return BoxAnalyst


def _statistics() -> Statistics[SheriffBox]:
    from meez.games.sheriff_box.statistics import STATISTICS

    return STATISTICS


def _encoding() -> Callable[[SheriffBox], Encoding]:
    from meez.games.sheriff_box.encoding import encoding

    return encoding


def _rulebook() -> Callable[[SheriffBox], Sequence[Section]]:
    from meez.games.sheriff_box.rulebook import rulebook

    return rulebook


def _board() -> Board[SheriffBox]:
    from meez.games.sheriff_box.board.presenter import BOARD
    from meez.games.sheriff_box.board.tips import tips

    return replace(BOARD, tips=tips)


def _lesson() -> Lesson:
    from meez.games.sheriff_box.board.lesson import LESSON

    return LESSON


def _score_pad() -> Callable[[SheriffBox], ScorePad]:
    from meez.games.sheriff_box.score_pad import score_pad

    return score_pad


SPEC = GameSpec(
    game=SheriffBox,
    bots=_bots,
    coach=_coach,
    analyst=_analyst,
    statistics=_statistics,
    encoding=_encoding,
    rulebook=_rulebook,
    board=_board,
    lesson=_lesson,
    score_pad=_score_pad,
    way_of="sheriff",
    no_printing=Text(
        "This game's box is on sale, so Meez does not print it. It is worth buying, "
        "and its score pad is on the home page."
    ),
)
