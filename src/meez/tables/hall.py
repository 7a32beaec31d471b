"""All the tables that one process has in use, and the rounds that keep them in order."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any

from meez.core.errors import MeezError
from meez.core.typed_text import fold
from meez.tables import tokens
from meez.tables.entries import Laid, Opened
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
from meez.tables.storage.gossip import Item
from meez.tables.storage.store import Store
from meez.tables.stored import change_of, restore, versions_of
from meez.tables.table import Table
from meez.tables.tokens import Caller
from meez.tables.workers import Workers

log = logging.getLogger(__name__)

_EXPIRE_EVERY = 600


class Hall:
    def __init__(self, store: Store, policy: Policy, pace: Pace) -> None:
        self.store = store
        self.policy = policy
        self.workers = Workers()
        self.rooms: dict[str, Room] = {}
        self.closing = False
        self._staff = Staff(store, self.workers, pace, self._spawn)
        self._stewards: dict[str, Steward] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._damaged: set[str] = set()
        self._heard: set[tuple[str, tuple[str, ...], bool]] = set()  # for the other processes
        self._tasks: set[asyncio.Task[None]] = set()

    def open(self) -> None:
        self.store.listen(self._hear_gossip)
        self._spawn(self._make_rounds())

    def stop_waiting(self) -> None:
        """Answer every long poll now, so that the server can stop."""
        self.closing = True
        for room in self.rooms.values():
            room.wake()

    async def close(self) -> None:
        self.closing = True
        for table_id in list(self.rooms):
            self._evict(table_id)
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
                log.info("Opened a table of %s for %d", laid.game, len(laid.order))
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
            self._heard.add((table.id, tuple(digests), on_page))
        if digests and any(seat.away or seat.deputy for seat in table.seats):
            await self._call_roll(room)

    async def _call_roll(self, room: Room) -> None:
        """Log who has left or returned."""

        def request(table: Table) -> Sequence[Any]:
            return room.presence.roll_call(table, self.store.steady_since, time.time())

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
            self._damaged.add(table_id)
            raise
        finally:
            del self._loading[table_id]

    def _admit(self, table: Table, size: int) -> Room:
        if table.id not in self.rooms:
            room = Room(self.store, table, size, Presence(self.policy.away_after, time.time()))
            self.rooms[table.id] = room
            self._stewards[table.id] = Steward(room, self._staff)
        return self.rooms[table.id]

    def _evict(self, table_id: str) -> None:
        if self.rooms.pop(table_id, None):
            self._stewards.pop(table_id).dismiss()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, MeezError):  # those have been logged where they arose
            log.error("Background work failed", exc_info=error)

    def _hear_gossip(self, topic: str, items: Sequence[Item]) -> None:
        if self.closing:
            return
        if topic == "gap":
            self._spawn(self._reread_versions())
        for table_id, *news in items:
            room = self.rooms.get(table_id)
            if room and topic == "changed":
                self._spawn(room.refresh(news[0]))
            elif room and topic == "heard":
                room.presence.hear(news[0], news[1], time.time())

    async def _make_rounds(self) -> None:
        expired_at = 0.0
        while True:
            chores = [self._tend_rooms, self._tend_database]
            if time.time() - expired_at > _EXPIRE_EVERY:
                expired_at = time.time()
                chores.append(self._expire)
            for chore in chores:
                try:
                    await chore()
                except UnavailableError:
                    pass  # the store has logged it
                except Exception:
                    log.exception("A round of the tables failed")
            await asyncio.sleep(self.policy.sweep_every)

    async def _tend_rooms(self) -> None:
        for count, room in enumerate(list(self.rooms.values())):
            if count % 50 == 49:
                await asyncio.sleep(0)  # moves go first
            steward = self._stewards.get(room.table.id)
            now = time.time()
            if steward is None:
                continue
            if not (room.visitors or steward.busy) and now - room.used_at > self.policy.idle_after:
                self._evict(room.table.id)
            elif room.presence.is_watched(now):
                steward.plan()  # someone may have begun to wait for a player who is away
                if room.presence.roll_call(room.table, self.store.steady_since, now):
                    self._spawn(self._call_roll(room))
            if room.stale:
                self._spawn(room.refresh(room.table.version + 1))

    async def _tend_database(self) -> None:
        if self.store.failing:
            await self.store.write(queries.try_writing)
        if self.store.shared:
            heard, self._heard = self._heard, set()
            await self.store.tell("heard", list(heard))
            await self._reread_versions()
        # A table whose bot or timer is overdue has lost the process that was serving it.
        for table_id in await self.store.read(queries.overdue, time.time() - self._grace()):
            if table_id not in self.rooms and table_id not in self._damaged:
                with suppress(DamagedTableError, NotFoundError):
                    await self.room(table_id)

    def _grace(self) -> float:
        """How late a move may be before this process takes on another's table."""
        return 3 * self.policy.sweep_every if self.store.shared else 0

    async def _reread_versions(self) -> None:
        ids = list(self.rooms)
        latest = await self.store.read(queries.versions, ids)
        for table_id in ids:
            room = self.rooms.get(table_id)
            if table_id not in latest:
                self._evict(table_id)
            elif room and latest[table_id] > room.table.version:
                self._spawn(room.refresh(latest[table_id]))

    async def _expire(self) -> None:
        ages = {False: self.policy.lobby_hours * 3600}
        if self.policy.keep_days is not None:
            ages[True] = self.policy.keep_days * 86400
        for started, age in ages.items():
            since = time.time() - age
            while gone := await self.store.write(queries.delete_untouched, started, since):
                log.info("Deleted %d expired tables", len(gone))
                for table_id in gone:
                    self._evict(table_id)
