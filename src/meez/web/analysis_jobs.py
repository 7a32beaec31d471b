"""Hints and replays: slow work for worker processes, done once for all who ask."""

import asyncio
import gzip
import hashlib
import logging
from collections import OrderedDict, defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from meez.core.errors import MeezError
from meez.core.language import Language
from meez.tables.errors import LimitError, UnavailableError
from meez.tables.live.bot_jobs import Advice, OpenDecision, advise
from meez.tables.live.workers import WorkerPool, WorkerPools
from meez.tables.model.table import Table
from meez.web.http.json_io import encode
from meez.web.record_work import read_record
from meez.web.views.replays import replay_frames

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_BACKLOG = 32
KEPT_RESULTS = 64


class AnalysisJobs:
    """Replays come back as gzipped JSON, which is also how they are kept."""

    def __init__(self, workers: WorkerPools) -> None:
        self._workers = workers
        # By pool, so that many cheap hints do not push out one costly replay.
        self._results: dict[WorkerPool, OrderedDict[object, asyncio.Task[Any]]] = defaultdict(
            OrderedDict
        )

    async def hint(self, table: Table, seat: int) -> Advice:
        key = (table.id, table.current_match().decisions[seat].number)
        pool = self._workers.for_hints(table.game.name)
        return await self._once(key, pool, advise, OpenDecision.at(table, seat))

    async def replay(self, record: bytes, language: Language) -> bytes:
        key = (hashlib.sha256(record).digest(), language)
        return await self._once(key, self._workers.replays, _replay, record, language)

    async def _once(
        self, key: object, pool: WorkerPool, work: Callable[..., T], *args: object
    ) -> T:
        results = self._results[pool]
        task = results.get(key)
        if task is None:
            if pool.backlog >= MOST_BACKLOG:
                raise too_busy()
            task = results[key] = asyncio.create_task(pool.run(work, *args))
            if len(results) > KEPT_RESULTS:
                results.popitem(last=False)
        try:
            result: T = await answer(asyncio.shield(task), work)
        except MeezError:
            results.pop(key, None)
            raise
        return result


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


def _replay(content: bytes, language: Language) -> bytes:
    return gzip.compress(encode(replay_frames(read_record(content), language)), 6)
