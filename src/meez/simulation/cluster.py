"""Batches on a Dask cluster. Its scheduler gives a dead worker's batches to another."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from meez.core.crashes import describe_crash
from meez.core.errors import MeezError
from meez.core.user_input import brief, fold
from meez.simulation.batches import Job, play_packed
from meez.simulation.errors import SimulationError
from meez.simulation.workers import BatchRunner

CONNECT_SECONDS = 10
WORKER_SECONDS = 30


@contextmanager
def dask_cluster(job: Job, address: str) -> Iterator[BatchRunner]:
    packed = job.packed()
    with _quiet_dask(), _connect(address) as client:
        try:
            _wait_for_a_worker(client, address)
            yield BatchRunner(
                lambda numbers: client.submit(play_packed, packed, numbers, pure=False).result,
                lambda: 4 * max(1, sum(client.nthreads().values())),
            )
        except MeezError:
            raise
        except Exception as error:
            raise SimulationError(
                "cluster_failed",
                "The cluster at {address} could not finish the games. {reason}",
                address=brief(address),
                reason=describe_crash(error),
            ) from error


@contextmanager
def _quiet_dask() -> Iterator[None]:
    """Dask logs failures that it recovers from, and tracebacks for those that are reported here."""

    def drop(_: logging.LogRecord) -> bool:
        return False

    loggers = [logging.getLogger(f"distributed.{part}") for part in ("client", "batched")]
    for logger in loggers:
        logger.addFilter(drop)
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeFilter(drop)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise SimulationError(
            "no_dask", 'A cluster needs Dask. Install Meez with its "cluster" extra.'
        ) from None
    try:
        return Client(fold(address), timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        raise SimulationError(
            "no_cluster",
            "No Dask scheduler answers at {address}. {reason}",
            address=brief(address),
            reason=describe_crash(error),
        ) from error


def _wait_for_a_worker(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise SimulationError(
            "no_workers",
            "The scheduler at {address} has no workers. Start one with “dask worker ADDRESS”.",
            address=brief(address),
        ) from None
