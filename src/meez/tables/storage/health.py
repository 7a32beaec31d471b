"""Whether a move could be stored now. Anyone may ask, as often as they like."""

import asyncio
import time
from contextlib import suppress

from meez.tables.errors import UnavailableError
from meez.tables.storage import queries
from meez.tables.storage.database import LOCK_WAIT_SECONDS
from meez.tables.storage.store import Store, storage_failed

SYNC_EVERY = 2  # seconds; a full disk shows only in a real commit
PATIENCE = LOCK_WAIT_SECONDS


class Health:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._trial: asyncio.Task[bool] | None = None
        self._deadline = 0.0

    async def check(self) -> None:
        """Raises `UnavailableError`. Those who ask together share one trial, and its deadline."""
        if self._trial is None or self._trial.done():
            self._trial = asyncio.create_task(self._try())
            self._deadline = time.monotonic() + PATIENCE
        trial = self._trial
        await asyncio.wait([trial], timeout=max(0, self._deadline - time.monotonic()))
        if not (trial.done() and trial.result()):
            raise storage_failed()

    async def _try(self) -> bool:
        store = self._store
        with suppress(UnavailableError):
            if store.failing or time.perf_counter() - store.stored_at > SYNC_EVERY:
                await store.try_storing()
            else:
                await store.write(queries.write_nothing)
        return not store.failing
