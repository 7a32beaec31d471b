"""Collecting garbage in steps too short for a player to notice.

Python collects when so many more objects have been made than freed. Tables replace their values
as fast as they make them, so that comes seldom, and then has seconds of new objects to scan.
"""

import gc
import sys

_GROWTH = 1.5  # a full collection stops every table, so it waits until memory has grown this much


class Collector:
    """Takes the job over from Python. Call `step` about ten times a second."""

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()
        self._least_blocks = sys.getallocatedblocks()

    def step(self) -> None:
        gc.collect(1)
        blocks = sys.getallocatedblocks()
        if blocks > _GROWTH * self._least_blocks:
            gc.collect()
            self._least_blocks = sys.getallocatedblocks()
        else:
            self._least_blocks = min(self._least_blocks, blocks)
