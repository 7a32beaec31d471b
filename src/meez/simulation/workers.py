"""Where batches are played: in this process, or in a pool of others."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from meez.core.processes import ProcessPool
from meez.simulation.batches import Batch, Job, play_packed
from meez.simulation.errors import SimulationError


class BatchRunner(NamedTuple):
    """`start(numbers)` begins a batch, and returns the function that waits for it."""

    start: Callable[[range], Callable[[], Batch]]
    capacity: Callable[[], int]  # how many batches to have under way


@contextmanager
def this_process(job: Job) -> Iterator[BatchRunner]:
    yield BatchRunner(lambda numbers: partial(job.play, numbers), lambda: 1)


@contextmanager
def process_pool(job: Job, processes: int) -> Iterator[BatchRunner]:
    from concurrent.futures import BrokenExecutor  # a run in one process starts faster without it

    packed, pool = job.packed(), ProcessPool(processes)
    try:
        yield BatchRunner(
            lambda numbers: pool.submit(partial(play_packed, packed, numbers)).result,
            lambda: 4 * pool.size,
        )
    except BaseException as error:
        pool.kill_workers()
        if isinstance(error, BrokenExecutor):
            raise SimulationError(
                "worker_died",
                "A worker process died: it ran out of memory, was killed, or a bot ended it.",
            ) from error
        raise
    finally:
        pool.close(wait=True)
