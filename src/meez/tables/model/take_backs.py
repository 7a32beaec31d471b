"""What a seat may take back, and until when."""

from collections.abc import Sequence
from math import inf

from meez.core.game import Step
from meez.tables.model.auto_moves import deadline
from meez.tables.model.match import LoggedMove, Match
from meez.tables.model.table import Table

# With less time left than this, a bot would replace the move before the player could.
_LEAST_SECONDS_LEFT = 3


def offered_until(table: Table, moves: Sequence[LoggedMove], steady_since: float) -> float:
    """When the reopened decision would have too little of its time left."""
    timer = table.settings.timer
    if not timer or table.settings.paused:
        return inf
    ends = deadline(table, table.current_match().timed_from(moves[0]), steady_since)
    return ends - min(_LEAST_SECONDS_LEFT, timer / 4)


def retractable(match: Match, seat: int) -> Sequence[LoggedMove]:
    """The moves of the seat's last tap with the formalities that rest on them, if all may go."""
    start = None if match.outcome else _start_of_tap(match.moves, seat)
    if start is None:
        return ()
    gone: list[LoggedMove] = []
    # Each move that would go, with the later ones that would stay.
    cases: list[list[Step]] = []
    follows_gone = False
    for logged in match.moves[start:]:
        step = logged.step
        # A later formality of the seat's own would otherwise answer the reopened decision.
        follows_gone = step.seat == seat or (follows_gone and logged.by == "table")
        if follows_gone:
            gone.append(logged)
            cases.append([step])
        else:
            for case in cases:
                case.append(step)
    return gone if all(map(match.game.can_take_back, cases)) else ()


def _start_of_tap(moves: Sequence[LoggedMove], seat: int) -> int | None:
    start = None
    for index in reversed(range(len(moves))):
        logged = moves[index]
        if logged.step.seat != seat or logged.by == "table":
            continue
        if logged.by not in ("player", "plan"):
            break
        start = index
        if not logged.continues:
            break
    return start
