"""A game's latest moves, cut into the moments that a page shows one at a time."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from meez.games.registry import installed
from meez.tables.model.match import Match, Position


class Moment(NamedTuple):
    version: int  # the move's
    shown: int  # how many of the move's events have happened
    events: tuple[Any, ...]  # since the moment before; they hold every secret
    position: Position


def moments_after(match: Match, version: int) -> list[Moment] | None:
    """Oldest first, up to the present. None if that version is too long ago."""
    moves = match.moves_after(version)
    if len(moves) > len(match.recent):
        return None
    present = Position(match.state, match.decisions)
    positions = (*match.recent[len(match.recent) - len(moves) :], present)
    moments = []
    for logged, before, after in zip(moves, positions, positions[1:], strict=False):
        seat, move, events = logged.step
        start = 0
        for shown, state in match.game.stages(before.state, seat, move) if events[1:] else ():
            # Within a move, only the decisions that outlast it are open.
            lasting = dict(sorted(before.decisions.items() & after.decisions.items()))
            moments.append(
                Moment(logged.version, shown, events[start:shown], Position(state, lasting))
            )
            start = shown
        moments.append(Moment(logged.version, len(events), events[start:], after))
    return moments


def are_public(match: Match, events: Iterable[Any]) -> bool:
    """Whether a spectator sees them whole. Then everyone does, for anyone may be a spectator."""
    return all(match.game.seen(event, None) is event for event in events)


def seconds_shown(match: Match, events: Iterable[Any], seat: int | None) -> float:
    """How long a moment stays on this reader's board."""
    pause_after = installed(match.game.name).pause_after
    return max((pause_after(match.game.seen(event, seat)) for event in events), default=0)


def seconds_to_follow(match: Match) -> float:
    """What a spectator needs for the last move that someone made, and for all that it set off."""
    made = (
        logged.version for logged in reversed(match.moves) if logged.by not in ("table", "plan")
    )
    version = next(made, None)
    opening = seconds_shown(match, match.opening, None) if version is None else 0
    moments = moments_after(match, (version or match.began) - 1) or ()
    return opening + sum(seconds_shown(match, moment.events, None) for moment in moments)
