"""Background work: news from other processes, idle tables, overdue moves and expiry."""

import asyncio
import logging
import time
from collections.abc import Sequence

from meez.tables.errors import UnavailableError
from meez.tables.live.registry import TableRegistry
from meez.tables.storage import queries
from meez.tables.storage.notify import Item

log = logging.getLogger(__name__)

_EXPIRE_EVERY = 600
_TABLES_AT_A_TIME = 50


class Maintenance:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry
        self._store = registry.store
        self._policy = registry.policy

    def start(self) -> None:
        """It ends when the registry closes."""
        self._store.listen(self._receive_news)
        self._registry.spawn(self._registry.uptime.keep_awake())
        self._registry.spawn(self._sweep_for_ever())

    def _receive_news(self, topic: str, items: Sequence[Item]) -> None:
        registry = self._registry
        if registry.closing:
            return
        if topic == "gap":
            registry.spawn(self._reread_versions())
        for table_id, *news in items:
            live = registry.tables.get(table_id)
            if live and topic == "changed":
                registry.spawn(live.refresh(news[0]))
            elif live and topic == "heard":
                live.presence.mark_heard(news[0], news[1], time.time())

    async def _sweep_for_ever(self) -> None:
        expired_at = 0.0
        while True:
            chores = [self._sweep_tables, self._check_database, self._resume_overdue]
            if time.time() - expired_at > _EXPIRE_EVERY:
                expired_at = time.time()
                chores.append(self._expire)
            for chore in chores:
                try:
                    await chore()
                except UnavailableError:
                    pass  # the store has logged it
                except Exception:
                    log.exception("A sweep of the tables failed")
            await asyncio.sleep(self._policy.sweep_every)

    async def _sweep_tables(self) -> None:
        for count, table_id in enumerate(list(self._registry.tables), 1):
            if count % _TABLES_AT_A_TIME == 0:
                await asyncio.sleep(0)  # moves go first
            if table_id in self._registry.tables:
                self._registry.sweep(table_id, time.time())

    async def _check_database(self) -> None:
        if self._store.failing:
            await self._store.try_storing()
        if self._store.shared:
            await self._registry.publish_check_ins()
            await self._reread_versions()

    async def _reread_versions(self) -> None:
        registry = self._registry
        ids = list(registry.tables)
        latest = await self._store.read(queries.versions, ids)
        for table_id in ids:
            live = registry.tables.get(table_id)
            if table_id not in latest:
                registry.evict(table_id)
            elif live and latest[table_id] > live.table.version:
                registry.spawn(live.refresh(latest[table_id]))

    async def _resume_overdue(self) -> None:
        """A table whose bot or timer is late has lost the process that was serving it."""
        grace = 3 * self._policy.sweep_every if self._store.shared else 0
        for table_id in await self._store.read(queries.overdue, time.time() - grace):
            await self._registry.resume(table_id)

    async def _expire(self) -> None:
        ages = {False: self._policy.lobby_hours * 3600}
        if self._policy.keep_days is not None:
            ages[True] = self._policy.keep_days * 86400
        for started, age in ages.items():
            since = time.time() - age
            while gone := await self._store.write(queries.delete_untouched, started, since):
                log.info("Deleted %d expired tables", len(gone))
                for table_id in gone:
                    self._registry.evict(table_id)
