"""Tables that no one is at come back into memory for their bots and timers, a few at a time."""

import asyncio
import time
from collections import OrderedDict
from typing import TYPE_CHECKING

from meez.tables.errors import DamagedTableError, NotFoundError
from meez.tables.live.autoplay import Autoplayer
from meez.tables.storage import due_times

if TYPE_CHECKING:
    from meez.tables.live.registry import TableRegistry

# So few that a bot at someone's table never queues behind many of theirs.
AT_ONCE = 4
_TURN_SECONDS = 5  # while others wait
_LOOK_EVERY = 0.05
_RETRY_DAMAGED_AFTER = 3600


class OverdueTables:
    """They take turns, in the order in which they were found."""

    def __init__(self, registry: "TableRegistry") -> None:
        self._registry = registry
        self._store = registry.store
        self._waiting: OrderedDict[str, None] = OrderedDict()
        self._in_turn: set[str] = set()
        self._loading = asyncio.Lock()

    def add(self, table_id: str) -> None:
        if table_id not in self._in_turn:
            self._waiting[table_id] = None
            self._call_next()

    def has_turn(self, table_id: str) -> bool:
        return table_id in self._in_turn

    def _call_next(self) -> None:
        if self._waiting and len(self._in_turn) < AT_ONCE and not self._registry.closing:
            table_id, _ = self._waiting.popitem(last=False)
            self._in_turn.add(table_id)
            self._registry.spawn(self._take_turn(table_id))

    async def _take_turn(self, table_id: str) -> None:
        try:
            due_at = await self._store.read(due_times.read, table_id)
            if due_at is not None and due_at < time.time() and not self._store.failing:
                await self._resume(table_id, due_at)
        finally:
            self._in_turn.remove(table_id)
            self._call_next()

    async def _resume(self, table_id: str, due_at: float) -> None:
        try:
            async with self._loading:  # replaying a log slows the event loop, even from a thread
                autoplayer = await self._registry.load_unattended(table_id)
        except (DamagedTableError, NotFoundError):
            later = time.time() + _RETRY_DAMAGED_AFTER
            await self._store.write(due_times.postpone, table_id, due_at, later)
            return
        if autoplayer is None:
            return
        if not autoplayer.moving:
            # A restart has given its timer more time. The index must know, or it would call again.
            await self._store.write(due_times.postpone, table_id, due_at, autoplayer.next_due)
        await self._let_play(table_id, autoplayer)

    async def _let_play(self, table_id: str, autoplayer: Autoplayer) -> None:
        """Until the table has left memory, or someone has come to it."""
        began, leaving = time.monotonic(), False
        while self._registry.is_unattended(table_id):
            leaving = leaving or not self._may_stay(autoplayer, time.monotonic() - began)
            if leaving:
                self._registry.put_away(table_id)
            if self._registry.is_unattended(table_id):
                await asyncio.sleep(_LOOK_EVERY)

    def _may_stay(self, autoplayer: Autoplayer, seconds: float) -> bool:
        if self._waiting:
            return autoplayer.moving and seconds < _TURN_SECONDS
        due = autoplayer.next_due
        return due is not None and due < time.time() + self._registry.policy.idle_after
