"""Worker processes that can be stopped in mid-job, and that never outlive their parent.

`multiprocessing` takes longer to import than a short run takes to play, so it waits for a pool.
"""

import os
import signal
import sys
from collections.abc import Callable
from copy import copy
from typing import TYPE_CHECKING, Any, Literal, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

_MOST_ON_WINDOWS = 61  # it can wait for no more


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class ProcessPool:
    """Once a worker dies, every job raises `concurrent.futures.BrokenExecutor`."""

    def __init__(
        self, size: int, niceness: int = 0, start_method: Literal["spawn"] | None = None
    ) -> None:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        self.size = min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size
        workers: list[BaseProcess] = []
        context: Any = copy(get_context(start_method))
        make_process = context.Process

        def make_worker(*args: Any, **kwargs: Any) -> "BaseProcess":
            workers.append(make_process(*args, **kwargs))
            return workers[-1]

        # Before Python 3.14 an executor cannot stop a busy worker, so note each that it makes.
        context.Process = make_worker
        self._workers = workers
        self._executor = ProcessPoolExecutor(self.size, context, _start_worker, (niceness,))

    def submit(self, job: Callable[[], T]) -> "Future[T]":
        return self._executor.submit(job)

    def kill_workers(self) -> None:
        """Whatever they are doing: a user's bot may never finish."""
        for worker in self._workers:
            if worker.pid is not None:  # None if it could not be started
                worker.kill()

    def close(self, wait: bool) -> None:
        """Take no more jobs. The workers leave when they have done those that they were given."""
        self._executor.shutdown(wait)


def _start_worker(niceness: int) -> None:
    from threading import Thread

    # A terminal sends Ctrl-C to every process of the command. It is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # what a bot prints must not end up in a command's JSON
    if sys.platform != "win32":
        os.nice(niceness)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed cannot stop its workers, so they watch for its end."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
