"""The database as the event loop sees it: nothing blocks, and changes share their commits."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import inf
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError, OperationalError, SQLAlchemyError

from meez.tables.errors import UnavailableError
from meez.tables.storage import queries
from meez.tables.storage.database import cause_of, is_read_only, sqlite_file
from meez.tables.storage.notify import Item, Notifier
from meez.tables.storage.open_file import OpenFile
from meez.tables.storage.queries import Change

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_NEVER_SPLIT = 16  # changes; the loop is soon done with so few


class Store:
    def __init__(self, engine: sa.Engine, on_outage: Callable[[], None] = lambda: None) -> None:
        """`on_outage` is called whenever changes cannot be stored, and when they can again."""
        self._engine = engine
        self._file = OpenFile(file) if (file := sqlite_file(engine)) else None
        self._writer = ThreadPoolExecutor(1, "meez-write")
        self._readers = ThreadPoolExecutor(3, "meez-read")
        self._queue: list[tuple[Change, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._notifier = Notifier(engine) if engine.dialect.name == "postgresql" else None
        self.shared = self._notifier is not None  # whether other processes may change tables
        self.failing = False
        self.stored_at = -inf  # by `time.perf_counter`
        self._on_outage = on_outage
        self.entries: Counter[str] = Counter()  # stored, by kind
        self.commits = 0
        self.commit_seconds = 0.0
        self.failures = 0

    async def append(self, change: Change) -> bool:
        """True once the change is on disk; False if another got to that version first.

        Changes that arrive during one commit wait for the next, and share its sync.
        """
        stored = asyncio.get_running_loop().create_future()
        self._queue.append((change, stored))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_queue())
        result: bool = await stored
        return result

    async def read(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._readers, lambda c: query(c, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._writer, lambda c: query(c, *args, **kwargs))

    async def try_storing(self) -> None:
        """A synced commit that changes nothing. Raises `UnavailableError`."""
        await self.write(queries.try_writing)
        self._note_stored()

    async def publish(self, topic: str, items: Sequence[Item]) -> None:
        if self._notifier and items:
            await self.read(self._notifier.publish, topic, items)

    def listen(self, receive: Callable[[str, Sequence[Item]], None]) -> None:
        loop = asyncio.get_running_loop()

        def pass_on(topic: str, items: Sequence[Item]) -> None:
            loop.call_soon_threadsafe(receive, topic, items)

        if self._notifier:
            self._notifier.listen(pass_on)

    async def close(self) -> None:
        if self._notifier:
            await asyncio.to_thread(self._notifier.close)
        if self._committing:
            await self._committing
        self._writer.shutdown()
        self._readers.shutdown()
        if self._file:
            self._file.close()
        self._engine.dispose()

    async def _commit_queue(self) -> None:
        group: list[tuple[Change, asyncio.Future[bool]]] = []
        try:
            while self._queue:
                # A rush is split, so that the loop answers one half while the other is written.
                most = max(_NEVER_SPLIT, (len(group) + len(self._queue) + 1) // 2)
                group, self._queue = self._queue[:most], self._queue[most:]
                await self._commit(group)
        finally:
            self._committing = None

    async def _commit(self, group: Sequence[tuple[Change, asyncio.Future[bool]]]) -> None:
        began = time.perf_counter()
        outcome: bool | Exception = True
        try:
            await self.write(self._append, [change for change, _ in group])
            self.entries.update(row.kind for change, _ in group for row in change.rows)
            self.commits += 1
            self._note_stored()
            self.commit_seconds += self.stored_at - began
        except Exception as error:  # it belongs to those who wait
            if len(group) > 1 and not isinstance(error.__cause__, OperationalError):
                # Find the change that is at fault, so that the others are not refused with it.
                await self._commit(group[: len(group) // 2])
                await self._commit(group[len(group) // 2 :])
                return
            outcome = False if isinstance(error, IntegrityError) else error
        for _, stored in group:
            if stored.done():
                continue
            if isinstance(outcome, bool):
                stored.set_result(outcome)
            else:
                stored.set_exception(outcome)

    def _note_stored(self) -> None:
        """Only this ends an outage: other writes may succeed by having nothing to write."""
        self.stored_at = time.perf_counter()
        if self.failing:
            self.failing = False
            self._on_outage()
            log.warning("The database works again")

    def _append(self, connection: sa.Connection, changes: Sequence[Change]) -> None:
        queries.append(connection, changes)
        if self._notifier:
            news = [(change.table_id, change.rows[-1].version) for change in changes]
            self._notifier.publish(connection, "changed", news)

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Any], T]) -> T:
        def transact() -> T:
            try:
                if self._file:
                    self._file.check()
                with self._engine.begin() as connection:
                    return work(connection)
            except SQLAlchemyError as error:
                if is_read_only(error):  # a connection that began so would stay so
                    self._engine.pool.dispose()
                raise

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, transact)
        except IntegrityError:
            raise
        except SQLAlchemyError as error:
            self.failures += 1
            if not self.failing:
                log.error("The database failed: %s", cause_of(error))
            if threads is self._writer or self.shared:  # one unreadable page is no outage
                self.failing = True
                self._on_outage()
            raise storage_failed() from error


def storage_failed() -> UnavailableError:
    return UnavailableError(
        "storage_failed",
        "The server cannot use its database just now, so nothing was changed. "
        "Try again in a moment.",
    )
