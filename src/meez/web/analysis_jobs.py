"""Hints and replays: slow work for worker processes, done once for all who ask."""

import asyncio
import hashlib
import logging
import pickle
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

from meez.core.errors import MeezError
from meez.core.language import Language
from meez.tables.errors import LimitError, UnavailableError
from meez.tables.live.bot_jobs import Advice, OpenDecision, advise
from meez.tables.live.workers import WorkerPool, WorkerPools
from meez.tables.model.table import Table
from meez.web.http.packed import Packed, pack
from meez.web.record_work import read_record
from meez.web.views.replays import replay_pieces

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_BACKLOG = 32
KEPT_RESULTS = 64  # reviews
KEPT_HINT_BYTES = 500_000
KEPT_REPLAY_BYTES = 32_000_000
# A reader keeps its replay in memory until it has read it all, so long ones share an allowance.
LONG_REPLAY_BYTES = 1_000_000
MOST_SENDING_BYTES = 32_000_000
_ENTRY_BYTES = 1000  # a kept result's key and objects


class AnalysisJobs:
    def __init__(self, workers: WorkerPools) -> None:
        self._workers = workers
        # Apart, so that many cheap hints do not push out one costly replay.
        self.hints = SharedResults[Advice](KEPT_HINT_BYTES, lambda hint: len(pickle.dumps(hint)))
        self.replays = SharedResults[Packed](KEPT_REPLAY_BYTES, lambda replay: len(replay.gzipped))
        self._sending: Counter[tuple[int, int]] = Counter()  # readers, by a replay's id and size

    async def hint(self, table: Table, seat: int) -> Advice:
        key = (table.id, table.current_match().decisions[seat].number)
        pool = self._workers.for_hints(table.game.name)
        return await self.hints.get(key, pool, advise, OpenDecision.at(table, seat))

    async def replay(self, record: bytes, language: Language, patches: bool) -> Packed:
        key = (hashlib.sha256(record).digest(), language, patches)
        pool = self._workers.replays
        return await self.replays.get(key, pool, _replay, record, language, patches)

    @property
    def sending_bytes(self) -> int:
        return sum(size for _, size in self._sending)

    @contextmanager
    def sending(self, replay: Packed) -> Iterator[None]:
        """Refuses a long replay while others that are being read leave no room for it."""
        size = len(replay.gzipped)
        key = (id(replay), size)
        adds_much = size > LONG_REPLAY_BYTES and key not in self._sending
        if adds_much and self._sending and self.sending_bytes + size > MOST_SENDING_BYTES:
            raise too_busy()
        self._sending[key] += 1
        try:
            yield
        finally:
            self._sending -= Counter([key])


class SharedResults(Generic[T]):
    """Work that is done once for all who wait for it. The latest results are kept, by size."""

    def __init__(self, most_bytes: int, size_of: Callable[[T], int]) -> None:
        self._working: dict[object, asyncio.Task[T]] = {}
        self._kept = LRUCache[object, T](most_bytes, lambda kept: size_of(kept) + _ENTRY_BYTES)

    @property
    def kept_bytes(self) -> float:
        return self._kept.currsize

    async def get(self, key: object, pool: WorkerPool, work: Callable[..., T], *args: Any) -> T:
        if key in self._kept:
            return self._kept[key]
        if key not in self._working:
            if pool.backlog >= MOST_BACKLOG:
                raise too_busy()
            self._working[key] = asyncio.create_task(answer(pool.run(work, *args), work))
            self._working[key].add_done_callback(lambda _: self._keep(key))
        return await asyncio.shield(self._working[key])

    def _keep(self, key: object) -> None:
        task = self._working.pop(key)
        if not task.cancelled() and task.exception() is None:
            with suppress(ValueError):  # it is larger than all that may be kept
                self._kept[key] = task.result()


def too_busy() -> LimitError:
    return LimitError("busy", "The server is too busy just now. Try again in a moment.")


async def answer(job: Awaitable[T], work: Callable[..., T]) -> T:
    """The result of a worker's job, or a `MeezError` that its reader may see."""
    try:
        return await job
    except Exception as error:  # a bot's code can fail in any way
        if isinstance(error, MeezError) and work is not advise:
            raise
        # Only the kind is logged: the error's own words could name a secret card.
        log.error("A worker failed in %s (%s)", work.__name__, type(error).__name__)
        raise UnavailableError("no_answer", "The server could not work that out.") from None


def _replay(content: bytes, language: Language, patches: bool) -> Packed:
    return pack(replay_pieces(read_record(content), language, patches))
