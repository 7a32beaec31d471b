"""Since when players have been able to move without a break. Timers count no time before that."""

import asyncio
import time

_LONGEST_HICCUP = 5  # seconds


class Uptime:
    def __init__(self) -> None:
        self._since = self._awake_at = time.time()

    def since(self) -> float:
        # Checked here, since a timer that came due while the computer slept may be first to wake.
        now = time.time()
        if now - self._awake_at > _LONGEST_HICCUP:
            self._since = now
        self._awake_at = now
        return self._since

    def restart(self) -> None:
        self._since = time.time()

    async def keep_awake(self) -> None:
        """So that a long gap can only mean that the process was not running."""
        while True:
            self.since()
            await asyncio.sleep(1)
