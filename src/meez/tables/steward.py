"""Makes a table's own moves: those of bots, stand-ins and timers."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from meez.core.errors import MeezError
from meez.core.game import AnyGame
from meez.tables.duties import Duty, duties
from meez.tables.entries import Entry, Moved
from meez.tables.room import Room
from meez.tables.storage.store import Store
from meez.tables.table import Table
from meez.tables.thinking import Position, any_move, choose_move
from meez.tables.tokens import label
from meez.tables.workers import Workers

log = logging.getLogger(__name__)

# The seconds that a page takes to show these events, as a spectator sees them.
Pace = Callable[[AnyGame, Sequence[Any]], float]
_RETRY_SECONDS = 1


class Staff(NamedTuple):
    """What all stewards share."""

    store: Store
    workers: Workers
    pace: Pace
    spawn: Callable[[Coroutine[Any, Any, None]], None]


class Steward:
    """Each process that has a table in memory runs one; the log's key lets one of them win."""

    __slots__ = ("_alarm", "_room", "_staff", "_under_way")

    def __init__(self, room: Room, staff: Staff) -> None:
        self._room = room
        self._staff = staff
        self._alarm: asyncio.TimerHandle | None = None
        self._under_way: set[int] = set()
        room.listeners.add(self.plan)
        self.plan()

    @property
    def busy(self) -> bool:
        return bool(self._alarm or self._under_way)

    def plan(self) -> None:
        """Start on what is due, and set the alarm for the rest."""
        self._silence_alarm()
        now = time.time()
        soonest = inf
        for duty in self._duties(self._room.table, now):
            if duty.decision in self._under_way:
                continue
            # A bot thinks during its pause; a timer must run out first.
            if duty.by == "timer" and duty.due > now:
                soonest = min(soonest, duty.due)
            else:
                self._under_way.add(duty.decision)
                self._staff.spawn(self._perform(duty))
        if soonest < inf:
            self._alarm = asyncio.get_running_loop().call_later(soonest - now + 0.01, self.plan)

    def dismiss(self) -> None:
        self._room.listeners.discard(self.plan)
        self._silence_alarm()

    def _silence_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _duties(self, table: Table, now: float) -> Iterator[Duty]:
        someone_waits = any(seat.away for seat in table.seats) and bool(
            self._room.presence.waiting_seats(table, now)
        )
        return duties(table, self._staff.store.uptime.since(), someone_waits)

    def _pause(self, duty: Duty) -> float:
        """Long enough for those who watch to follow what has just happened."""
        if duty.by == "timer" or not self._room.presence.is_watched(time.time()):
            return 0
        play = self._room.table.current_play()
        seen = [play.game.seen(event, None) for event in play.latest_events()]
        return self._staff.pace(play.game, seen)

    async def _perform(self, duty: Duty) -> None:
        try:
            await self._move(duty)
        except Exception as error:  # the table must not be left without its steward
            if not isinstance(error, MeezError):
                log.exception("Table %s could not make its own move", label(self._room.table.id))
            await asyncio.sleep(_RETRY_SECONDS)
        self._under_way.discard(duty.decision)
        if self.plan in self._room.listeners:
            self.plan()

    async def _move(self, duty: Duty) -> None:
        if not self._stands(self._room.table, duty):
            return
        position = Position.at(self._room.table, duty.seat)
        pause = self._pause(duty)
        try:
            move = await self._staff.workers.for_bot(duty.bot).run(choose_move, position, duty.bot)
        except Exception as error:  # a bot can fail in any way, and the game must go on
            # Only the kind is logged: the error's own words could name a secret card.
            log.error(
                "Bot %s failed at table %s (%s), so a random legal move is made",
                duty.bot,
                label(self._room.table.id),
                type(error).__name__,
            )
            move = any_move(position)
        await asyncio.sleep(min(pause, duty.due + pause - time.time()))

        def request(table: Table) -> list[Entry]:
            return [Moved(duty.seat, move, duty.by)] if self._stands(table, duty) else []

        await self._room.change(request)

    def _stands(self, table: Table, duty: Duty) -> bool:
        """False once the player has moved or returned, or the host has paused."""
        return duty in self._duties(table, time.time())
