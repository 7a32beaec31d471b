"""Collecting garbage in steps too short for a player to notice.

Python collects when so many more objects have been made than freed. Tables replace their values
as fast as they make them, so that comes seldom, and then has seconds of new objects to scan.
"""

import gc
import logging
import sys
import time

log = logging.getLogger(__name__)

# A full collection stops every table, for two seconds if there are a thousand. Play leaves it
# nothing to find, so it waits for memory to grow by more than the tables in use account for.
_GROWTH = 1.5
_BLOCKS_A_TABLE = 6000  # with four pages open, a table has about 3,000 in mid-game


class Collector:
    """Takes the job over from Python. Call `step` about ten times a second."""

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()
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
