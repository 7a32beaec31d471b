"""Collecting a crowded server's garbage in steps too short for a player to notice.

Python's full collections stop every table, for longer the more there are. So memory is given back
to the system only when the crowd has gone.
`docs/performance.md` has the figures.
"""

import asyncio
import ctypes
import gc
import logging
import sys
import time
from collections.abc import Sized

from meez.core.caches import empty_caches

log = logging.getLogger(__name__)

CROWD = 50  # tables; with fewer, no one would notice Python's own pauses
_LOOK_EVERY = 5
_STEP_EVERY = 0.2

# Play leaves a full collection next to nothing to find, so one waits for memory to grow by more
# than the tables in use account for.
_GROWTH = 1.5
_BLOCKS_A_TABLE = 6000  # with four pages open, a table has about 3,000 in mid-game


async def collect_for_crowds(tables: Sized) -> None:
    """Take the job over from Python while there is a crowd, until half of it has gone."""
    most_tables = 0  # since memory was last given back
    while True:
        most_tables = max(most_tables, len(tables))
        if len(tables) >= CROWD:
            collector = Collector()
            gc.disable()
            try:
                while len(tables) >= CROWD / 2:
                    collector.step(len(tables))
                    await asyncio.sleep(_STEP_EVERY)
            finally:
                gc.enable()
        if len(tables) < most_tables / 2:
            give_memory_back()
            most_tables = len(tables)
        await asyncio.sleep(_LOOK_EVERY)


def give_memory_back() -> None:
    """A cache's few entries, strewn over what many tables used, would hold on to all of it."""
    empty_caches()
    # Python's own cache of attributes keeps a string from each `match` that it has seen lately.
    (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()
    gc.collect()
    # The GNU C library keeps what is freed in the middle of its heap, unless it is asked.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


class Collector:
    """Each step collects the young objects, and seldom the old."""

    def __init__(self) -> None:
        self._blocks_at_start = self._least_blocks = sys.getallocatedblocks()

    def step(self, tables: int) -> None:
        gc.collect(1)
        blocks = self._blocks_beside(tables)
        if blocks > _GROWTH * self._least_blocks:
            began = time.perf_counter()
            gc.collect()
            log.info("A full garbage collection took %.0f ms", 1000 * (time.perf_counter() - began))
            self._least_blocks = self._blocks_beside(tables)
        else:
            self._least_blocks = min(self._least_blocks, blocks)

    def _blocks_beside(self, tables: int) -> int:
        return max(self._blocks_at_start, sys.getallocatedblocks() - _BLOCKS_A_TABLE * tables)
