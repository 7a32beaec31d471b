"""Where batches are played: in this process, or in a pool of others."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from meez.simulation.batches import Batch, Job, play_packed
from meez.simulation.errors import SimulationError


class BatchRunner(NamedTuple):
    """`start(numbers)` begins a batch, and returns the function that waits for it."""

    start: Callable[[range], Callable[[], Batch]]
    capacity: Callable[[], int]  # how many batches to have under way


def free_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def this_process(job: Job) -> Iterator[BatchRunner]:
    yield BatchRunner(lambda numbers: partial(job.play, numbers), lambda: 1)


@contextmanager
def process_pool(job: Job, processes: int) -> Iterator[BatchRunner]:
    # These take longer to import than a short run takes to play.
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    packed, strangers = job.packed(), set(active_children())
    if sys.platform == "win32":
        processes = min(processes, 61)  # the most that Windows can wait for
    with ProcessPoolExecutor(processes, initializer=_become_worker) as pool:
        try:
            yield BatchRunner(
                lambda numbers: pool.submit(play_packed, packed, numbers).result,
                lambda: 4 * processes,
            )
        except BaseException as error:
            # A pool would wait for the batches under way, and a user's bot may never finish one.
            for worker in set(active_children()) - strangers:
                worker.terminate()
            if isinstance(error, BrokenProcessPool):
                raise SimulationError(
                    "worker_died",
                    "A worker process died: it ran out of memory, was killed, or a bot ended it.",
                ) from error
            raise


def _become_worker() -> None:
    from threading import Thread

    # A terminal sends Ctrl-C to every process of the command. The first one stops the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a bot prints must not end up in the JSON
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
