"""The tests that are running. Each has a process to itself, which ends with it.

So Stop frees the processor at once, slow rules or a hanging bot hold up no other test, and the
system shares out the time that live tables leave.
"""

import asyncio
import logging
import pickle
from collections import Counter
from collections.abc import AsyncGenerator, Sequence
from time import monotonic
from typing import NamedTuple

from meez.core.game import AnyGame
from meez.tables.errors import LimitError, UnavailableError
from meez.tables.live.registry import TableRegistry
from meez.tables.live.workers import WorkerPool, stopping
from meez.web.workshop.playtest_work import Tally, no_games, play_sitting

log = logging.getLogger(__name__)

MOST_GAMES = 3000  # under each rule set
MOST_SECONDS = 90
MOST_AT_ONCE = 3  # for each game, so that one game's tests leave room for another's
SITTING_SECONDS = 0.5
LONGEST_SITTING = 20  # seconds
_LONGEST_GIVING_WAY = 1.5  # seconds before each sitting, or a busy server would give no figures
_LONGEST_SILENCE = 2  # seconds
_TICK = 0.1


class SoFar(NamedTuple):
    tallies: Sequence[Tally]
    progress: float  # 1 only at the end


class Playtests:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry
        self.running = Counter[str]()  # by game

    async def follow(self, games: Sequence[AnyGame]) -> AsyncGenerator[SoFar]:
        """The figures at once, and then as they grow. Close this to stop the test."""
        name = games[0].name
        if self.running[name] >= MOST_AT_ONCE:
            raise LimitError("busy", "Other people's tests are running. Try again in a minute.")
        self.running[name] += 1
        try:
            with self._registry.workers.for_playtest(LONGEST_SITTING) as pool:
                pickled, began = pickle.dumps(games), monotonic()
                so_far = SoFar([no_games() for _ in games], 0)
                yield so_far
                while so_far.progress < 1:
                    sitting = asyncio.create_task(self._sit(pool, pickled, so_far.tallies))
                    # One that is left behind fails when its process ends, which is no news.
                    sitting.add_done_callback(lambda done: done.cancelled() or done.exception())
                    while not await self._finishes_soon(sitting):
                        yield so_far  # so that a page can tell slow rules from a lost connection
                    tallies = sitting.result()
                    spent = (
                        tallies[0].alike.games / MOST_GAMES,
                        (monotonic() - began) / MOST_SECONDS,
                    )
                    yield (so_far := SoFar(tallies, min(1, max(spent))))
        finally:
            self.running[name] -= 1

    async def _finishes_soon(self, sitting: asyncio.Task[list[Tally]]) -> bool:
        for _ in range(round(_LONGEST_SILENCE / _TICK)):
            await asyncio.wait([sitting], timeout=_TICK)
            if self._registry.closing:
                raise stopping()
            if sitting.done():
                return True
        return False

    async def _sit(self, pool: WorkerPool, games: bytes, tallies: Sequence[Tally]) -> list[Tally]:
        for _ in range(round(_LONGEST_GIVING_WAY / _TICK)):
            if not self._registry.workers.tables_need_the_cores:
                break
            await asyncio.sleep(_TICK)
        numbers = range(tallies[0].alike.games, MOST_GAMES)
        try:
            more = await pool.run(play_sitting, games, numbers, SITTING_SECONDS)
        except TimeoutError:
            raise LimitError(
                "too_slow",
                "The bots played on for {seconds} seconds with no result: these rules are too "
                "slow, or the server is too busy. “meez simulate” can test them on your computer.",
                seconds=LONGEST_SITTING,
            ) from None
        except UnavailableError:
            raise
        except Exception as error:  # an added game's code can fail in any way
            log.error("A test failed (%s)", getattr(error, "code", type(error).__name__))
            raise UnavailableError(
                "playtest_failed", "The bots could not finish a game under these rules."
            ) from None
        return [old.plus(new) for old, new in zip(tallies, more, strict=True)]
