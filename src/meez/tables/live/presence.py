"""Who is at a table now, and what follows when someone leaves or returns."""

from math import inf

from meez.tables.model.entries import Attendance, Deputised, Entry
from meez.tables.model.table import Table


class Presence:
    """When each token was last heard from. Only its consequences go into the log."""

    __slots__ = ("_heard", "_on_page", "_patience", "_since", "_watched_at")

    def __init__(self, patience: float, now: float) -> None:
        self._patience = patience
        self._since = now
        self._watched_at = -inf
        self._heard: dict[str, float] = {}
        self._on_page: dict[str, float] = {}

    def mark_heard(self, digests: list[str], on_page: bool, now: float) -> None:
        for digest in digests:
            if digest not in self._heard:
                self._forget_before(now - self._patience)
            self._heard[digest] = now
            if on_page:
                self._on_page[digest] = now
        if on_page:
            self._watched_at = now

    def _forget_before(self, moment: float) -> None:
        """A token that has been silent for so long counts the same as one never heard."""
        for digest in [digest for digest, at in self._heard.items() if at < moment]:
            del self._heard[digest]
            self._on_page.pop(digest, None)

    def is_watched(self, now: float) -> bool:
        """Whether anyone, a spectator included, has the table's page open."""
        return now - self._watched_at < self._patience / 2

    def waiting_seats(self, table: Table, now: float) -> list[int]:
        """The seats whose player has the page open, and so is kept waiting by an absent one."""
        return [
            number
            for number, seat in enumerate(table.seats)
            if now - self._on_page.get(seat.digest or "", -inf) < self._patience / 2
        ]

    def attendance_changes(self, table: Table, steady_since: float, now: float) -> list[Entry]:
        """The entries for whoever has left or returned since the last one."""
        waiting = self.waiting_seats(table, now)
        # Silence counts only while this process and its database were there to hear.
        may_judge = now - max(self._since, steady_since, table.settled_at) > self._patience

        def silence(digest: str | None) -> float:
            return now - self._heard.get(digest or "", -inf)

        def is_gone(*digests: str | None) -> bool:
            return may_judge and bool(waiting) and min(map(silence, digests)) > self._patience

        made: list[Entry] = []
        for number, seat in enumerate(table.seats):
            if seat.away and silence(seat.digest) < self._patience / 2:
                made.append(Attendance(number, away=False))
            elif seat.digest and not seat.away and is_gone(seat.digest):
                made.append(Attendance(number, away=True))

        host = [table.host, *(seat.digest for seat in table.seats if seat.host)]
        deputy = [seat.digest for seat in table.seats if seat.deputy]
        if deputy and min(map(silence, host)) < self._patience / 2:
            made.append(Deputised(None))
        elif is_gone(*host, *deputy):
            made.append(Deputised(waiting[0]))
        return made
