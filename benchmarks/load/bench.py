"""What the load benchmarks share: their servers, and the cost of playing on them."""

import asyncio
import gc
import itertools
import os
import platform
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil
from uvicorn.loops.auto import auto_loop_factory

from benchmarks.load.clients import Party, play_flat_out, seated
from benchmarks.load.postgres import find_programs, temporary_postgres
from benchmarks.load.process import ServerProcess
from benchmarks.load.scripts import Script
from meez.web.server.addresses import allow_many_sockets

AT_ONCE = 50
TURNS = 8
MOST_SECONDS = 1800


class Cost(NamedTuple):
    moves: int
    seconds: float
    cpu_seconds: float  # the server's

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu_seconds / self.moves


class Load(NamedTuple):
    server: ServerProcess
    parties: Sequence[Party]
    goals: Sequence[int]  # the moves to be made at each table


class Bench:
    def __init__(self, folder: Path, new_database: Callable[[], str]) -> None:
        self.folder = folder
        self.new_database = new_database
        self.rng = Random(1)

    def meez(self, database: str | None = None, *flags: str) -> ServerProcess:
        return ServerProcess(self.folder, database or self.new_database(), *flags)

    def variant(self, name: str, database: str | None = None) -> ServerProcess:
        database, program = database or self.new_database(), ["benchmarks.load.variants", name]
        return ServerProcess(self.folder, database, program=program)

    def bare(self, *flags: str) -> ServerProcess:
        return ServerProcess(
            self.folder, self.new_database(), *flags, program=["benchmarks.load.bare"]
        )


def cpu_seconds(server: ServerProcess) -> float:
    return sum(psutil.Process(server.child.pid).cpu_times()[:2])


def megabytes(server: ServerProcess) -> float:
    return psutil.Process(server.child.pid).memory_info().rss / 1e6


async def timed(load: Load, share: float) -> Cost:
    """Play on flat out, until each table has come this share of the way to its goal."""
    server, parties, goals = load
    began, cpu_before = time.perf_counter(), cpu_seconds(server)
    played_before = sum(party.played for party in parties)
    await play_flat_out(parties, [round(share * goal) for goal in goals], AT_ONCE)
    moves = sum(party.played for party in parties) - played_before
    return Cost(moves, time.perf_counter() - began, cpu_seconds(server) - cpu_before)


async def in_turns(loads: Sequence[Load]) -> list[Cost]:
    """The servers take short turns, so that a slow spell of the machine hits them alike."""
    stretches: list[list[Cost]] = [[] for _ in loads]
    for turn in range(1, TURNS + 1):
        for load, costs in zip(loads, stretches, strict=True):
            costs.append(await timed(load, turn / TURNS))
    return [Cost(*map(sum, zip(*costs, strict=True))) for costs in stretches]


async def whole_games(servers: Sequence[ServerProcess], scripts: Sequence[Script]) -> list[Cost]:
    goals = [len(script.lines) for script in scripts]
    async with AsyncExitStack() as stack:
        loads = []
        for server in servers:
            parties = await stack.enter_async_context(seated(server.url, scripts))
            loads.append(Load(server, parties, goals))
        return await in_turns(loads)


def run_on_bench(work: Callable[[Bench], Awaitable[None]], postgresql: bool = False) -> None:
    allow_many_sockets()
    gc.disable()  # a pause in the clients would be counted as the server's
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="meez-load-")))
        new_database = (f"sqlite:///{folder / f'{n}.db'}" for n in itertools.count()).__next__
        if postgresql:
            programs = find_programs() or sys.exit("PostgreSQL is not installed.")
            new_database = stack.enter_context(temporary_postgres(programs)).new_database
        runner = stack.enter_context(asyncio.Runner(loop_factory=auto_loop_factory()))
        runner.run(asyncio.wait_for(work(Bench(folder, new_database)), MOST_SECONDS))
