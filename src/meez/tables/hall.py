"""All the tables that one process has in use."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any

from meez.core.errors import MeezError
from meez.core.typed_text import fold
from meez.tables import tokens
from meez.tables.entries import Entry, Laid, Opened
from meez.tables.errors import (
    DamagedTableError,
    LimitError,
    NotFoundError,
    UnavailableError,
    unknown_table,
)
from meez.tables.history import advance, found
from meez.tables.policy import Policy
from meez.tables.presence import Presence
from meez.tables.room import Request, Room, size_of
from meez.tables.steward import Pace, Staff, Steward
from meez.tables.storage import queries
from meez.tables.storage.store import Store
from meez.tables.stored import change_of, restore, versions_of
from meez.tables.table import Table
from meez.tables.tokens import Caller
from meez.tables.workers import Workers

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, policy: Policy, pace: Pace) -> None:
        self.store = store
        self.policy = policy
        self.workers = Workers()
        self.rooms: dict[str, Room] = {}
        self.closing = False
        self._staff = Staff(store, self.workers, pace, self.spawn)
        self.stewards: dict[str, Steward] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self.damaged: set[str] = set()
        self.heard: set[tuple[str, tuple[str, ...], bool]] = set()  # for the other processes
        self._tasks: set[asyncio.Task[None]] = set()

    def stop_waiting(self) -> None:
        """Answer every long request now, so that the server can stop."""
        self.closing = True
        self.workers.replays.close()
        self.workers.reviews.close()
        for room in self.rooms.values():
            room.wake()

    async def close(self) -> None:
        self.closing = True
        for table_id in list(self.rooms):
            self.evict(table_id)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.workers.close()
        await self.store.close()

    async def new_table(self, laid: Laid, furnish: Request) -> tuple[Table, str]:
        """A stored table, and its host's token."""
        if len(self.rooms) >= self.policy.most_tables:
            raise LimitError("too_many_tables", "This server is full just now. Try again later.")
        token = tokens.new_token()
        while True:  # until the short code is one that no other table has
            opened = Opened(tokens.new_token(), tokens.digest(token), tokens.new_code())
            bare = found(tokens.new_table_id(), opened, laid, time.time())
            table, made = advance(bare, furnish(bare), bare.at)
            change = change_of(None, table, [opened, laid, *made])
            if await self.store.append(change):
                log.info("Table %s is open, for %s", tokens.label(table.id), laid.game)
                self._admit(table, size_of(change.rows))
                return table, token

    async def room(self, table_id: str) -> Room:
        """The table's room, as up to date as the database."""
        room = self.rooms.get(table_id)
        if room is None:
            if not tokens.is_table_id(table_id):
                raise unknown_table()
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        room.used_at = time.time()
        if self.store.shared or room.stale:
            with suppress(UnavailableError):  # what is in memory can still be shown
                await room.refresh()
        return room

    async def table_with_code(self, typed: str) -> str:
        code = "".join(letter for letter in fold(typed) if letter.isalnum())
        table_id = await self.store.read(queries.table_with_code, code)
        if table_id is None:
            raise NotFoundError(
                "unknown_code", "No table has that code. A code ends when its game starts."
            )
        return table_id

    async def finished(self, table_id: str, number: int | None) -> Table:
        """The table as it stood when this game of it was over. None is the current game."""
        table = (await self.room(table_id)).table
        if number is None or number == table.number:
            table.finished_play()
            return table
        rows = await self.store.read(queries.read_log, table_id, 0)
        ends = (t for t in versions_of(table_id, rows) if (t.number, t.status) == (number, "over"))
        ended = await asyncio.to_thread(next, ends, None)
        if ended is None:
            raise NotFoundError("unknown_number", "This table has had no game of that number.")
        return ended

    async def hear(self, room: Room, caller: Caller, on_page: bool) -> None:
        """Note that this device is at the table, and welcome it back if it was away."""
        table = room.table
        digests = [digest for digest in caller.digests if table.knows(digest)]
        room.used_at = now = time.time()
        room.presence.hear(digests, on_page, now)
        if self.store.shared:
            self.heard.add((table.id, tuple(digests), on_page))
        if digests and any(seat.away or seat.deputy for seat in table.seats):
            await self.call_roll(room)

    async def call_roll(self, room: Room) -> None:
        """Log who has left or returned."""

        def request(table: Table) -> Sequence[Entry]:
            return room.presence.roll_call(table, self.store.uptime.since(), time.time())

        if request(room.table):
            with suppress(MeezError):  # the next round tries again
                await room.change(request)

    async def _load(self, table_id: str) -> Room:
        try:
            rows = await self.store.read(queries.read_log, table_id, 0)
            if not rows:
                raise unknown_table()
            return self._admit(await asyncio.to_thread(restore, table_id, rows), size_of(rows))
        except DamagedTableError:
            self.damaged.add(table_id)
            raise
        finally:
            del self._loading[table_id]

    def _admit(self, table: Table, size: int) -> Room:
        if table.id not in self.rooms:
            room = Room(self.store, table, size, Presence(self.policy.away_after, time.time()))
            self.rooms[table.id] = room
            self.stewards[table.id] = Steward(room, self._staff)
        return self.rooms[table.id]

    def evict(self, table_id: str) -> None:
        if self.rooms.pop(table_id, None):
            self.stewards.pop(table_id).dismiss()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, MeezError):  # those have been logged where they arose
            log.error("Background work failed", exc_info=error)
