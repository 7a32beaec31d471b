"""The rounds that keep a hall in order, whether or not anyone is asking for anything."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress

from meez.tables.errors import DamagedTableError, NotFoundError, UnavailableError
from meez.tables.hall import Hall
from meez.tables.storage import queries
from meez.tables.storage.gossip import Item

log = logging.getLogger(__name__)

_EXPIRE_EVERY = 600
_ROOMS_AT_A_TIME = 50


class Caretaker:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._store = hall.store
        self._policy = hall.policy

    def start(self) -> None:
        """The rounds end when the hall closes."""
        self._store.listen(self._hear_gossip)
        self._hall.spawn(self._store.uptime.keep_awake())
        self._hall.spawn(self._make_rounds())

    def _hear_gossip(self, topic: str, items: Sequence[Item]) -> None:
        hall = self._hall
        if hall.closing:
            return
        if topic == "gap":
            hall.spawn(self._reread_versions())
        for table_id, *news in items:
            room = hall.rooms.get(table_id)
            if room and topic == "changed":
                hall.spawn(room.refresh(news[0]))
            elif room and topic == "heard":
                room.presence.hear(news[0], news[1], time.time())

    async def _make_rounds(self) -> None:
        expired_at = 0.0
        while True:
            chores = [self._tend_rooms, self._tend_database, self._resume_overdue]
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
            await asyncio.sleep(self._policy.sweep_every)

    async def _tend_rooms(self) -> None:
        for count, table_id in enumerate(list(self._hall.rooms), 1):
            if count % _ROOMS_AT_A_TIME == 0:
                await asyncio.sleep(0)  # moves go first
            if table_id in self._hall.rooms:
                self._tend(table_id, time.time())

    def _tend(self, table_id: str, now: float) -> None:
        hall = self._hall
        room, steward = hall.rooms[table_id], hall.stewards[table_id]
        if not (room.visitors or steward.busy) and now - room.used_at > self._policy.idle_after:
            hall.evict(table_id)
            return
        if room.stale:
            hall.spawn(room.refresh(room.table.version + 1))
        if room.presence.is_watched(now):
            steward.plan()  # someone may have begun to wait for a player who is away
            if room.presence.roll_call(room.table, self._store.uptime.since(), now):
                hall.spawn(hall.call_roll(room))

    async def _tend_database(self) -> None:
        heard, self._hall.heard = self._hall.heard, set()
        if self._store.failing:
            await self._store.write(queries.try_writing)
        if self._store.shared:
            await self._store.tell("heard", list(heard))
            await self._reread_versions()

    async def _reread_versions(self) -> None:
        hall = self._hall
        ids = list(hall.rooms)
        latest = await self._store.read(queries.versions, ids)
        for table_id in ids:
            room = hall.rooms.get(table_id)
            if table_id not in latest:
                hall.evict(table_id)
            elif room and latest[table_id] > room.table.version:
                hall.spawn(room.refresh(latest[table_id]))

    async def _resume_overdue(self) -> None:
        """A table whose bot or timer is late has lost the process that was serving it."""
        hall = self._hall
        grace = 3 * self._policy.sweep_every if self._store.shared else 0
        for table_id in await self._store.read(queries.overdue, time.time() - grace):
            if table_id not in hall.rooms and table_id not in hall.damaged:
                with suppress(DamagedTableError, NotFoundError):
                    await hall.room(table_id)

    async def _expire(self) -> None:
        ages = {False: self._policy.lobby_hours * 3600}
        if self._policy.keep_days is not None:
            ages[True] = self._policy.keep_days * 86400
        for started, age in ages.items():
            since = time.time() - age
            while gone := await self._store.write(queries.delete_untouched, started, since):
                log.info("Deleted %d expired tables", len(gone))
                for table_id in gone:
                    self._hall.evict(table_id)
