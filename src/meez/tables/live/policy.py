"""What the operator can set about tables."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Policy:
    away_after: float = 60  # seconds of silence
    bot_pace: float = 1  # multiplies the pauses that bots make for those who watch
    most_tables: int = 5000  # in one process's memory
    lobby_hours: float = 48  # how long a table that never started is kept
    keep_days: float | None = None  # how long any other is; None is for ever
    idle_after: float = 60  # seconds until an unused table leaves memory

    @property
    def heartbeat(self) -> float:
        """How often a page must be heard from."""
        return min(10, self.away_after / 6)

    @property
    def sweep_every(self) -> float:
        return min(2, self.heartbeat)
