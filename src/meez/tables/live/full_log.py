"""What a table still takes once its log is full: all that its game needs to end, within a bound.

Moves are always taken, since a game has only so many and none can be taken back any more. Changes
of seats and settings can be repeated for ever. So they have a reserve, and past it a ration for
each move. Whoever uses the ration up starts a timer, which makes sure that another move comes.
"""

from collections.abc import Sequence

from meez.tables.errors import LimitError
from meez.tables.model import entries
from meez.tables.model.entries import Entry
from meez.tables.model.table import Table

RESERVE_BYTES = 250_000
RATION = 20  # entries after each move
TIMER_SECONDS = 300

_WHO_IS_THERE = (
    entries.Attendance,
    entries.Deputised,
    entries.Freed,
    entries.Transferred,
    entries.SeatRequested,
    entries.RequestAnswered,
)
_IN_A_GAME = (*_WHO_IS_THERE, entries.Seated, entries.Settings)


def admit(before: Table, after: Table, made: Sequence[Entry], excess: int) -> list[Entry]:
    """Refuse a change to a log that is `excess` bytes too long, or give what must go with it."""
    playing = before.status == "playing"
    if all(_is_finite(entry, playing) for entry in made):
        return []
    if not playing:
        if excess < RESERVE_BYTES and all(isinstance(entry, _WHO_IS_THERE) for entry in made):
            return []
        raise LimitError(
            "table_worn_out", "This table's history is full. Open a new table to play on."
        )
    if not all(isinstance(entry, _IN_A_GAME) for entry in made):
        raise LimitError(
            "table_worn_out",
            "This table's history is full, so chat, take-backs and lining up moves have stopped. "
            "You can still finish this game.",
        )
    match = before.current_match()
    last_move = match.moves[-1].version if match.moves else match.began
    if excess < RESERVE_BYTES or before.version - last_move < RATION:
        return []
    if before.settings == _timed(before.settings):
        raise LimitError(
            "table_worn_out",
            "This table's history is full, so that must wait until after the next move. "
            "The turn timer is running.",
        )
    timed = _timed(after.settings)
    return [] if timed == after.settings else [timed]


def _is_finite(entry: Entry, playing: bool) -> bool:
    """A seat can be given up or left only once, until a change that is rationed undoes it."""
    if isinstance(entry, entries.Attendance):
        return playing and entry.away
    return isinstance(entry, (entries.Moved, entries.Freed))


def _timed(settings: entries.Settings) -> entries.Settings:
    return settings._replace(paused=False, timer=settings.timer or TIMER_SECONDS)
