"""Ways for a bot to fail. A worker imports this file each time it starts, so it imports little."""

import os
import time


def crash(decision, bot):
    raise RuntimeError(f"a secret: {decision.state}")


def die(decision, bot):
    os._exit(1)


def hang(decision, bot):
    time.sleep(3600)
