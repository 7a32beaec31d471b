"""All the tables that one process has in use."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from meez.core.caches import empty_caches
from meez.core.errors import MeezError
from meez.core.user_input import fold
from meez.tables.errors import LimitError, NotFoundError, UnavailableError, unknown_table
from meez.tables.live.autoplay import Autoplayer, AutoplayShared
from meez.tables.live.live_table import LiveTable, Request, size_of
from meez.tables.live.overdue import OverdueTables
from meez.tables.live.policy import Policy
from meez.tables.live.presence import Presence
from meez.tables.live.uptime import Uptime
from meez.tables.live.workers import WorkerPools
from meez.tables.model import chance, tokens
from meez.tables.model.entries import Entry, Laid, Opened
from meez.tables.model.reducer import apply_with_formalities, first_version
from meez.tables.model.rule_sets import drop_unused_games
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller
from meez.tables.storage import queries
from meez.tables.storage.rows import change_of, restore
from meez.tables.storage.store import Store

log = logging.getLogger(__name__)

# Shared caches cannot tell whose their entries are, and by then most are those of tables long gone.
EMPTY_CACHES_EVERY = 200  # tables that leave memory


class TableRegistry:
    def __init__(self, engine: sa.Engine, policy: Policy) -> None:
        self.uptime = Uptime()
        self.store = Store(engine, on_outage=self.uptime.restart)
        self.policy = policy
        self.workers = WorkerPools()
        self._tables: dict[str, LiveTable] = {}
        self.closing = False
        self._shared = AutoplayShared(self.uptime, self.workers, policy.bot_pace, self.spawn)
        self._autoplayers: dict[str, Autoplayer] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._unattended: set[str] = set()  # in memory only for their own moves
        self._evicted = 0
        self._overdue = OverdueTables(self)
        self._check_ins: set[tuple[str, tuple[str, ...], bool]] = set()  # for the other processes
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def tables(self) -> Mapping[str, LiveTable]:
        """Those in memory, by id."""
        return self._tables

    def stop_waiting(self) -> None:
        """Answer every long request now, so that the server can stop."""
        self.closing = True
        self.workers.replays.close()
        self.workers.reviews.close()
        for live in self._tables.values():
            live.wake()

    async def close(self) -> None:
        self.closing = True
        for table_id in list(self._tables):
            self.evict(table_id)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.workers.close()
        await self.store.close()

    async def new_table(self, laid: Laid, initial_entries: Request) -> tuple[Table, str]:
        """A stored table, and its host's token."""
        if len(self._tables) - len(self._unattended) >= self.policy.most_tables:
            raise LimitError("too_many_tables", "This server is full just now. Try again later.")
        token = tokens.new_token()
        while True:  # until the short code is one that no other table has
            opened = Opened(chance.new_secret(), tokens.digest(token), tokens.new_code())
            bare = first_version(tokens.new_table_id(), opened, laid, time.time())
            table, made = apply_with_formalities(bare, initial_entries(bare), bare.at)
            change = change_of(None, table, [opened, laid, *made])
            if await self.store.append(change):
                log.info("Table %s is open, for %s", tokens.label(table.id), laid.game)
                self._admit(table, size_of(change.rows))
                return table, token

    async def get(self, table_id: str) -> LiveTable:
        """The table, as up to date as the database."""
        live = self._tables.get(table_id)
        if live is None:
            if not tokens.is_table_id(table_id):
                raise unknown_table()
            live = await self._load_once(table_id)
        if table_id in self._unattended:
            self._unattended.remove(table_id)
            self._autoplayers[table_id].start()
        live.used_at = time.time()
        if self.store.shared or live.stale:
            with suppress(UnavailableError):  # what is in memory can still be shown
                await live.refresh()
        return live

    async def table_with_code(self, typed: str) -> str:
        code = "".join(letter for letter in fold(typed) if letter.isalnum())
        table_id = await self.store.read(queries.table_with_code, code)
        if table_id is None:
            raise NotFoundError(
                "unknown_code", "No table has that code. A code ends when its game starts."
            )
        return table_id

    async def check_in(self, live: LiveTable, caller: Caller, on_page: bool) -> None:
        """Note that this device is at the table, and welcome it back if it was away."""
        table = live.table
        digests = [digest for digest in caller.digests if table.knows(digest)]
        live.used_at = now = time.time()
        live.presence.mark_heard(digests, on_page, now)
        if self.store.shared:
            self._check_ins.add((table.id, tuple(digests), on_page))
        if digests and any(seat.away or seat.deputy for seat in table.seats):
            await self.log_attendance(live)

    async def log_attendance(self, live: LiveTable) -> None:
        """Log who has left or returned."""

        def request(table: Table) -> Sequence[Entry]:
            return live.presence.attendance_changes(table, self.uptime.since(), time.time())

        if request(live.table):
            with suppress(MeezError):  # the next sweep tries again
                await live.change(request)

    async def publish_check_ins(self) -> None:
        """So that the other processes take no one for away who is connected to this one."""
        check_ins, self._check_ins = self._check_ins, set()
        await self.store.publish("heard", list(check_ins))

    def sweep(self, table_id: str, now: float) -> None:
        """Drop the table from memory if it is idle, or else catch up with it and its players."""
        live, autoplayer = self._tables[table_id], self._autoplayers[table_id]
        if table_id in self._unattended and self._overdue.has_turn(table_id):
            return
        idle = now - live.used_at > self.policy.idle_after_with(len(self._tables))
        if idle and not live.connections and not live.stale:  # stale, it may be in mid-commit
            self._unattended.add(table_id)
        if table_id in self._unattended:
            self.put_away(table_id)
            return
        if live.stale:
            self.spawn(live.refresh(live.table.version + 1))
        if live.presence.is_watched(now):
            autoplayer.plan()  # someone may have begun to wait for a player who is away
            if live.presence.attendance_changes(live.table, self.uptime.since(), now):
                self.spawn(self.log_attendance(live))

    async def resume(self, table_id: str) -> None:
        """Line a table up to make its overdue moves, unless it is in memory and makes them."""
        if table_id not in self._tables:
            self._overdue.add(table_id)

    async def load_unattended(self, table_id: str) -> Autoplayer | None:
        """Bring a table into memory for its own moves. None if someone else has brought it."""
        if table_id in self._tables or table_id in self._loading:
            return None
        await self._load_once(table_id, unattended=True)
        return self._autoplayers.get(table_id)

    def is_unattended(self, table_id: str) -> bool:
        return table_id in self._unattended

    def put_away(self, table_id: str) -> None:
        """Drop an unattended table once no move is under way. `resume` brings it back for more."""
        autoplayer = self._autoplayers[table_id]
        autoplayer.stop()
        if not autoplayer.moving:
            self.evict(table_id)

    async def _load_once(self, table_id: str, unattended: bool = False) -> LiveTable:
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id, unattended))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str, unattended: bool) -> LiveTable:
        try:
            rows = await self.store.read(queries.read_log, table_id, 0)
            if not rows:
                raise unknown_table()
            table = await asyncio.to_thread(restore, table_id, rows)
            if unattended and table_id not in self._tables:
                self._unattended.add(table_id)
            return self._admit(table, size_of(rows))
        finally:
            del self._loading[table_id]

    def _admit(self, table: Table, size: int) -> LiveTable:
        if table.id not in self._tables:
            live = LiveTable(self.store, table, size, Presence(self.policy.away_after, time.time()))
            self._tables[table.id] = live
            self._autoplayers[table.id] = Autoplayer(live, self._shared)
        return self._tables[table.id]

    def evict(self, table_id: str) -> None:
        if self._tables.pop(table_id, None):
            self._autoplayers.pop(table_id).stop()
            self._unattended.discard(table_id)
            drop_unused_games()
            self._evicted += 1
            if self._evicted % EMPTY_CACHES_EVERY == 0:
                empty_caches()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, MeezError):  # those have been logged where they arose
            log.error("Background work failed", exc_info=error)
