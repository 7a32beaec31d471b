"""Reviews: worked out in short sittings while someone waits for them, and then kept."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError

from meez.core.errors import MeezError
from meez.core.language import LANGUAGES
from meez.tables.errors import UnavailableError
from meez.tables.live.registry import TableRegistry
from meez.tables.storage import queries
from meez.web.analysis_jobs import KEPT_RESULTS, MOST_BACKLOG, answer, too_busy
from meez.web.http.json_io import decode, encode
from meez.web.record_work import ReviewSoFar, review_further

_NOT_BEGUN = ReviewSoFar({}, 0, charted=False, notes={})


class ReviewRequest(NamedTuple):
    record: bytes
    table_id: str | None = None  # None for an upload, whose review is kept only in memory
    seats: Sequence[int] = ()  # the reader's own


@dataclass(eq=False)
class _Job:
    digest: str
    so_far: ReviewSoFar = _NOT_BEGUN
    error: MeezError | None = None
    readers: list[ReviewRequest] = field(default_factory=list)
    at_work: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def wanted(self) -> bool:
        return bool(self.readers) and self.so_far.progress < 1 and not self.error

    @property
    def seats(self) -> list[int]:
        return [seat for reader in self.readers for seat in reader.seats]

    def stage(self) -> int:
        """Every chart begins, then is whole, then each reader has their own seat; then the rest."""
        if not self.so_far.charted:
            return 1 if self.so_far.told else 0
        mistakes = self.so_far.told["en"]["mistakes"]
        return 2 if any(mistakes[seat] is None for seat in self.seats) else 3


class ReviewJobs:
    def __init__(self, registry: TableRegistry) -> None:
        self._store, self._spawn = registry.store, registry.spawn
        self._pool = registry.workers.reviews
        self._free_workers = self._pool.size
        # The one that was last asked for comes last.
        self._jobs: OrderedDict[tuple[str | None, str], _Job] = OrderedDict()

    @property
    def waited_for(self) -> int:
        return sum(job.wanted for job in self._jobs.values())

    async def follow(self, request: ReviewRequest) -> AsyncGenerator[ReviewSoFar]:
        """The review each time that it has grown, until it is whole. Close this to stop waiting."""
        job = await self._job_for(request)
        job.readers.append(request)
        try:
            self._hand_out()
            sent = _NOT_BEGUN
            while sent.progress < 1:
                if job.error:
                    raise job.error
                if job.so_far is sent:
                    await job.changed.wait()
                else:
                    yield (sent := job.so_far)
        finally:
            job.readers.remove(request)
            # An error's traceback holds the whole record, and the next reader starts afresh anyway.
            if job.error and self._jobs.get(key := (request.table_id, job.digest)) is job:
                del self._jobs[key]

    async def _job_for(self, request: ReviewRequest) -> _Job:
        key = (request.table_id, hashlib.sha256(request.record).hexdigest())
        kept = None if key in self._jobs else await self._kept(*key)
        job = self._jobs.get(key)
        if job is None or job.error:
            job = _Job(key[1], kept or _NOT_BEGUN)
        if not job.readers:
            if job.so_far.progress < 1 and self.waited_for >= MOST_BACKLOG:
                raise too_busy()
            self._jobs.pop(key, None)
            idle = [old for old, own in self._jobs.items() if not (own.readers or own.at_work)]
            for old in idle[:-KEPT_RESULTS]:
                del self._jobs[old]
            self._jobs[key] = job
        return job

    def _hand_out(self) -> None:
        waiting = [job for job in self._jobs.values() if job.wanted and not job.at_work]
        for job in sorted(waiting, key=_Job.stage)[: self._free_workers]:
            job.at_work = True
            self._free_workers -= 1
            self._spawn(self._sit(job, job.readers[0], job.seats))

    async def _sit(self, job: _Job, request: ReviewRequest, seats: list[int]) -> None:
        try:
            work = self._pool.run(review_further, request.record, job.so_far.notes, seats)
            so_far = await answer(work, review_further)
            if so_far.progress == 1:
                so_far = so_far._replace(notes={})
                await self._keep(request.table_id, job.digest, so_far)
            job.so_far = so_far
        except MeezError as error:
            job.error = error
        finally:
            job.at_work = False
            self._free_workers += 1
        job.changed.set()
        job.changed.clear()
        self._hand_out()

    async def _kept(self, table_id: str | None, digest: str) -> ReviewSoFar | None:
        if table_id:
            with suppress(UnavailableError):  # it can be worked out again
                data = await self._store.read(queries.read_review, table_id, digest)
                if data and (told := decode(data.encode())).keys() >= {*LANGUAGES}:
                    return ReviewSoFar(told, 1, charted=True, notes={})
        return None

    async def _keep(self, table_id: str | None, digest: str, whole: ReviewSoFar) -> None:
        if table_id:
            # Another process may have been first, or the table may be gone.
            with suppress(UnavailableError, IntegrityError):
                data = encode(whole.told).decode()
                await self._store.write(queries.keep_review, table_id, digest, data)
