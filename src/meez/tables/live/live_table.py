"""A table that is in use: the one place where it changes, and those who wait for it to."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from meez.core.errors import MeezError
from meez.tables.errors import LimitError, UnavailableError, unknown_table
from meez.tables.live import full_log
from meez.tables.live.presence import Presence
from meez.tables.model.entries import Entry
from meez.tables.model.reducer import apply_with_formalities
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller, label
from meez.tables.storage import queries
from meez.tables.storage.rows import change_of, restore
from meez.tables.storage.store import Store

log = logging.getLogger(__name__)

Request = Callable[[Table], Sequence[Entry]]

MOST_LOG_BYTES = 4_000_000
MOST_SPECTATORS = 100
MOST_CONNECTIONS_A_TOKEN = 16
_MOST_TRIES = 20


class LiveTable:
    """`table` is only a cache of the log: it moves on once the database has, never before."""

    def __init__(self, store: Store, table: Table, size: int, presence: Presence) -> None:
        self.table = table
        self.presence = presence
        self.listeners: set[Callable[[], None]] = set()
        self.connections: Counter[str | None] = Counter()  # sockets and long polls, by token
        self.used_at = time.time()
        self.stale = False  # whether the database may know more
        self._store = store
        self._size = size
        self._lock = asyncio.Lock()

    async def change(self, request: Request) -> Table:
        """Store the entries that `request` gives for the latest table. It may be asked again."""
        async with self._lock:
            for _ in range(_MOST_TRIES):
                if self.stale:
                    await self._catch_up()
                try:
                    table, made = apply_with_formalities(
                        self.table, request(self.table), time.time()
                    )
                    if self._size > MOST_LOG_BYTES:
                        excess = self._size - MOST_LOG_BYTES
                        needed = full_log.admit(self.table, table, made, excess)
                        table, added = apply_with_formalities(table, needed, table.at)
                        made += added
                except MeezError:
                    # The request may answer a change that another process has only just made.
                    if self._store.shared and await self._catch_up():
                        continue
                    raise
                if not made or await self._commit(table, made):
                    return self.table
                if not await self._store.read(queries.versions, [table.id]):
                    raise unknown_table()
        raise UnavailableError("busy", "The server is too busy just now. Try again in a moment.")

    async def refresh(self, known_version: int | None = None) -> None:
        """Read what others have stored, unless the table has reached this version already."""
        async with self._lock:
            if known_version is None or known_version > self.table.version:
                await self._catch_up()

    async def wait_past(self, version: int, seconds: float) -> None:
        """Return once there is a later version, when the time is up, or when the server stops."""
        changed = asyncio.Event()
        self.listeners.add(changed.set)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    seen = None
                    while seen != self.table.version <= version:
                        seen = self.table.version
                        await changed.wait()
                        changed.clear()
        finally:
            self.listeners.discard(changed.set)

    @contextmanager
    def hold_connection(self, caller: Caller) -> Iterator[None]:
        """Hold one of the places for open connections. Spectators cannot crowd a player out."""
        who = next(filter(self.table.knows, caller.digests), None)
        if self.connections[who] >= (MOST_CONNECTIONS_A_TOKEN if who else MOST_SPECTATORS):
            raise LimitError(
                "too_many_watching", "Too many pages have this table open. Try again later."
            )
        self.connections[who] += 1
        try:
            yield
        finally:
            self.connections -= Counter([who])
            self.used_at = time.time()

    def wake(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    async def _commit(self, table: Table, made: Sequence[Entry]) -> bool:
        change = change_of(self.table, table, made)
        self.stale = True  # a commit that fails may have happened all the same
        if not await self._store.append(change):
            return False
        if table.status != self.table.status:
            log.info("Table %s is %s", label(table.id), table.status)
        self._arrive(table, change.rows)
        return True

    async def _catch_up(self) -> bool:
        self.stale = True
        rows = await self._store.read(queries.read_log, self.table.id, self.table.version)
        if rows:
            self._arrive(restore(self.table.id, rows, self.table), rows)
        self.stale = False
        return bool(rows)

    def _arrive(self, table: Table, rows: Sequence[queries.Row]) -> None:
        self.table = table
        self.stale = False
        self._size += size_of(rows)
        self.wake()


def size_of(rows: Sequence[queries.Row]) -> int:
    """About what these rows take on disk."""
    return sum(len(row.data) + 50 for row in rows)
