"""`meez serve` with one piece of its tuning changed, printing each pause for garbage.

python -m benchmarks.load.variants VARIANT [the flags of meez serve]
"""

import gc
import math
import os
import sys
import time
from unittest.mock import patch

from meez.cli import main
from meez.web.server import garbage_collection, run

_NEVER = patch.object(garbage_collection, "CROWD", math.inf)
VARIANTS = {
    "meez": [],
    "python": [_NEVER, patch.object(gc, "freeze")],
    "frozen": [_NEVER],
    "thresholds": [_NEVER],
    "steps": [patch.object(garbage_collection, "CROWD", 0)],
    "h11": [patch.object(run, "BoundedHttp", "h11")],
    "httptools": [patch.object(run, "BoundedHttp", "httptools")],
}


class PausePrinter:
    """In the thread's CPU time, which other work on the machine does not lengthen."""

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        if phase == "start":
            self._began = time.thread_time()
        else:
            milliseconds = 1000 * (time.thread_time() - self._began)
            # Not print, which the collection may have interrupted.
            os.write(1, f"pause {info['generation']} {milliseconds:.3f}\n".encode())


if __name__ == "__main__":
    variant, sys.argv[1] = sys.argv[1], "serve"
    for change in VARIANTS[variant]:
        change.start()
    if variant == "thresholds":
        gc.set_threshold(100, 10, 10**9)  # young objects early, and old ones never
    gc.callbacks.append(PausePrinter())
    main()
