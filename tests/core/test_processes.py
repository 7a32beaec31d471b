import os
import signal
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from functools import partial

import pytest

from meez.core.processes import ProcessPool
from tests.support.server import PATIENCE, until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX's processes.")


@contextmanager
def one_worker(**options):
    pool = ProcessPool(1, start_method="spawn", **options)
    try:
        yield pool
    finally:
        pool.kill_workers()
        pool.close(wait=True)


def worker_id(pool):
    return pool.submit(os.getpid).result(PATIENCE)


def test_killing_stops_a_busy_worker_and_spares_another_pool():
    with one_worker() as doomed, one_worker() as spared:
        survivor = worker_id(spared)
        job = doomed.submit(partial(time.sleep, 2 * PATIENCE))
        until(job.running)
        doomed.kill_workers()
        with pytest.raises(BrokenExecutor):
            job.result(PATIENCE)
        assert worker_id(spared) == survivor


@posix_only
def test_a_worker_leaves_ctrl_c_to_its_parent():
    with one_worker() as pool:
        worker = worker_id(pool)
        os.kill(worker, signal.SIGINT)
        assert worker_id(pool) == worker


@posix_only
def test_a_worker_is_as_much_nicer_than_its_parent_as_it_is_asked():
    with one_worker(niceness=3) as pool:
        assert os.getpriority(os.PRIO_PROCESS, worker_id(pool)) == min(19, os.nice(0) + 3)
