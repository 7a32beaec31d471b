"""Worker processes, so that no table waits while a bot thinks."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import ParamSpec, TypeVar

from meez.core.processes import ProcessPool, usable_cores
from meez.games.registry import installed
from meez.tables.errors import UnavailableError

P = ParamSpec("P")
T = TypeVar("T")

# A worker cannot tell when a table has gone, so what it has cached goes when it does.
IDLE_SECONDS = 300


def stopping() -> UnavailableError:
    return UnavailableError("stopping", "The server is restarting. Try again in a moment.")


class WorkerPool:
    """A pool that starts when it is first needed, and again after a worker dies, hangs or idles."""

    def __init__(self, size: int, niceness: int, time_limit: float) -> None:
        self.size = size
        self._niceness = niceness
        self._time_limit = time_limit
        self._pool: ProcessPool | None = None
        # Jobs wait here rather than in the pool, so that the time limit is on the work alone.
        self._places = asyncio.Semaphore(size)
        self._closed = False
        self._idle_alarm: asyncio.TimerHandle | None = None
        self.backlog = 0

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        self.backlog += 1
        if self._idle_alarm:
            self._idle_alarm.cancel()
        try:
            async with self._places:
                job = partial(work, *args, **kwargs)
                with suppress(BrokenExecutor):  # the pool may have died of something else
                    return await self._attempt(job)
                return await self._attempt(job)
        finally:
            self.backlog -= 1
            if not self.backlog:
                loop = asyncio.get_running_loop()
                self._idle_alarm = loop.call_later(IDLE_SECONDS, self._end_pool)

    async def _attempt(self, job: Callable[[], T]) -> T:
        if self._closed:
            raise stopping()
        pool = self._pool = self._pool or self._new_pool()
        try:
            async with asyncio.timeout(self._time_limit):
                return await asyncio.wrap_future(pool.submit(job))
        except (BrokenExecutor, TimeoutError):
            if self._pool is pool:
                self._end_pool()
            raise

    def _new_pool(self) -> ProcessPool:
        # A forked child would inherit the server's sockets and its database connections.
        return ProcessPool(self.size, self._niceness, start_method="spawn")

    def close(self) -> None:
        self._closed = True
        self._end_pool()

    def _end_pool(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            pool.kill_workers()
            pool.close(wait=False)


class WorkerPools:
    """Separate pools, so that quick work never queues behind slow work."""

    def __init__(self) -> None:
        spare_cores = max(1, min(8, usable_cores() - 1))
        self.quick = WorkerPool(1, niceness=0, time_limit=30)
        self.search = WorkerPool(max(2, spare_cores), niceness=5, time_limit=60)
        self.hints = WorkerPool(max(1, spare_cores // 2), niceness=0, time_limit=60)
        self.replays = WorkerPool(1, niceness=5, time_limit=60)
        self.reviews = WorkerPool(max(1, spare_cores // 2), niceness=5, time_limit=60)
        self._by_game: dict[tuple[str, str], WorkerPool] = {}
        self._playtests: set[WorkerPool] = set()
        self._spare_cores = spare_cores

    @property
    def pools(self) -> list[WorkerPool]:
        shared = self.quick, self.search, self.hints, self.replays, self.reviews
        return [*shared, *self._by_game.values(), *self._playtests]

    @property
    def tables_need_the_cores(self) -> bool:
        """For their bots and hints. An added game's do not count, since they may be hanging."""
        return self.quick.backlog + self.search.backlog + self.hints.backlog >= self._spare_cores

    @contextmanager
    def for_playtest(self, time_limit: float) -> Iterator[WorkerPool]:
        """One process, which is ended afterwards whatever it is doing."""
        pool = WorkerPool(1, niceness=10, time_limit=time_limit)
        self._playtests.add(pool)
        try:
            yield pool
        finally:
            self._playtests.remove(pool)
            pool.close()

    def for_bots(self, game: str, slow: bool) -> WorkerPool:
        return self._own(game, "bots") or (self.search if slow else self.quick)

    def for_hints(self, game: str) -> WorkerPool:
        """No bot moves here, so however many are thinking, a person does not wait for them."""
        return self._own(game, "hints") or self.hints

    def _own(self, game: str, use: str) -> WorkerPool | None:
        """Another package's game has pools to itself, so a bot that hangs holds up no other."""
        if installed(game).built_in:
            return None
        if (game, use) not in self._by_game:
            self._by_game[game, use] = WorkerPool(2, niceness=5, time_limit=60)
        return self._by_game[game, use]

    def close(self) -> None:
        for pool in self.pools:
            pool.close()
