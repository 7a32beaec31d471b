"""What the operator can set about tables."""

from dataclasses import dataclass

MANY_TABLES = 250


@dataclass(frozen=True)
class Policy:
    away_after: float = 60  # seconds of silence
    bot_pace: float = 1  # multiplies the pauses that bots make for those who watch
    most_tables: int = 5000  # that someone is at, in one process
    lobby_hours: float = 48  # how long a table that never started is kept
    keep_days: float | None = None  # how long any other is; None is for ever
    idle_after: float = 60  # seconds until a table that no one is at leaves memory

    def idle_after_with(self, tables: int) -> float:
        """Sooner with many in memory, since Python gives little of a peak back to the system."""
        return self.idle_after if tables <= MANY_TABLES else min(4, self.idle_after)

    @property
    def heartbeat(self) -> float:
        """How often a page must be heard from."""
        return min(10, self.away_after / 6)

    @property
    def sweep_every(self) -> float:
        return min(2, self.heartbeat)
