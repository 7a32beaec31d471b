"""Makes a table's own moves: those of bots, stand-ins and timers."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Iterator
from math import inf
from typing import Any, NamedTuple

from meez.bots import bots_of
from meez.core.errors import MeezError
from meez.tables.live.bot_jobs import OpenDecision, any_move, choose_move
from meez.tables.live.live_table import LiveTable
from meez.tables.live.uptime import Uptime
from meez.tables.live.workers import WorkerPools
from meez.tables.model.auto_moves import AutoMove, auto_moves
from meez.tables.model.entries import Entry, Moved
from meez.tables.model.moments import seconds_to_follow
from meez.tables.model.table import Table
from meez.tables.model.tokens import label

log = logging.getLogger(__name__)

_SHORTEST_PAUSE = 0.7
_RETRY_SECONDS = 1


class AutoplayShared(NamedTuple):
    """What the autoplayers of all tables share."""

    uptime: Uptime
    workers: WorkerPools
    pace: float  # multiplies the pauses
    spawn: Callable[[Coroutine[Any, Any, None]], None]


class Autoplayer:
    """Each process that has a table in memory runs one; the log's key lets one of them win."""

    __slots__ = ("_alarm", "_live", "_shared", "_under_way")

    def __init__(self, live: LiveTable, shared: AutoplayShared) -> None:
        self._live = live
        self._shared = shared
        self._alarm: asyncio.TimerHandle | None = None
        self._under_way: set[int] = set()
        self.start()

    @property
    def moving(self) -> bool:
        return bool(self._under_way)

    @property
    def next_due(self) -> float | None:
        """When the table has to make a move of its own, if no one else moves."""
        autos = self._auto_moves(self._live.table, time.time())
        return min((auto.due for auto in autos), default=None)

    def start(self) -> None:
        self._live.listeners.add(self.plan)
        self.plan()

    def plan(self) -> None:
        """Start on what is due, and set the alarm for the rest."""
        self._cancel_alarm()
        now = time.time()
        soonest = inf
        for auto in self._auto_moves(self._live.table, now):
            if auto.decision in self._under_way:
                continue
            # A bot thinks during its pause; a timer must run out first.
            if auto.by == "timer" and auto.due > now:
                soonest = min(soonest, auto.due)
            else:
                self._under_way.add(auto.decision)
                self._shared.spawn(self._perform(auto))
        if soonest < inf:
            self._alarm = asyncio.get_running_loop().call_later(soonest - now + 0.01, self.plan)

    def stop(self) -> None:
        """Begin no more moves. Those under way are still made."""
        self._live.listeners.discard(self.plan)
        self._cancel_alarm()

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def _auto_moves(self, table: Table, now: float) -> Iterator[AutoMove]:
        someone_waits = any(seat.away for seat in table.seats) and bool(
            self._live.presence.waiting_seats(table, now)
        )
        return auto_moves(table, self._shared.uptime.since(), someone_waits)

    def _pause(self, auto: AutoMove) -> float:
        """Long enough for those who watch to follow what has just happened."""
        if auto.by == "timer" or not self._live.presence.is_watched(time.time()):
            return 0
        seconds = seconds_to_follow(self._live.table.current_match())
        return self._shared.pace * max(_SHORTEST_PAUSE, seconds)

    async def _perform(self, auto: AutoMove) -> None:
        try:
            await self._move(auto)
        except Exception as error:  # the table must go on making its own moves
            if not isinstance(error, MeezError):
                log.exception("Table %s could not make its own move", label(self._live.table.id))
            await asyncio.sleep(_RETRY_SECONDS)
        self._under_way.discard(auto.decision)
        if self.plan in self._live.listeners:
            self.plan()

    async def _move(self, auto: AutoMove) -> None:
        if not self._stands(self._live.table, auto):
            return
        decision = OpenDecision.at(self._live.table, auto.seat)
        pause = self._pause(auto)
        game = decision.rule_set.name
        bots = bots_of(game)
        bot = auto.bot or bots.stand_in
        pool = self._shared.workers.for_bots(game, slow=bot in bots.slow)
        try:
            move = await pool.run(choose_move, decision, bot)
        except Exception as error:  # a bot can fail in any way, and the game must go on
            # Only the kind is logged: the error's own words could name a secret card.
            log.error(
                "Bot %s failed at table %s (%s), so a random legal move is made",
                bot,
                label(self._live.table.id),
                type(error).__name__,
            )
            move = any_move(decision)
        await asyncio.sleep(min(pause, auto.due + pause - time.time()))

        def request(table: Table) -> list[Entry]:
            return [Moved(auto.seat, move, auto.by)] if self._stands(table, auto) else []

        await self._live.change(request)

    def _stands(self, table: Table, auto: AutoMove) -> bool:
        """False once the player has moved or returned, or the host has paused."""
        return auto in self._auto_moves(table, time.time())
