"""The server under load: real games over WebSockets, against real processes on loopback.

    python -m benchmarks.load [speed] [crowd] [--postgresql]

Run it in the repository's root, with two idle cores: one for the server and one for its clients.
The databases go in the system's temporary folder, so set TMPDIR if that is not on a real disk.
"""

import argparse
import asyncio
import gc
import itertools
import os
import platform
import re
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import psutil
from uvicorn.loops.auto import auto_loop_factory

from benchmarks.load.clients import Party, play_flat_out, play_paced, seated
from benchmarks.load.postgres import find_programs, temporary_postgres
from benchmarks.load.process import ServerProcess
from benchmarks.load.scripts import SEATS, Script, open_tables, store_copies
from meez.games.registry import BUILT_IN
from meez.web.server.addresses import allow_many_sockets

AT_ONCE = 50
TURNS = 8
MOVE_EVERY = 5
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

    def meez(self, database: str | None = None) -> ServerProcess:
        return ServerProcess(self.folder, database or self.new_database(), "--no-rate-limits")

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


async def speed(bench: Bench, repeats: int) -> None:
    print(f"\n{AT_ONCE} tables of {SEATS} play whole games flat out; median of {repeats} runs")
    print(f"{'':34}{'moves/s':>8}{'CPU ms/move':>13}   Meez ÷ this (least to most)")
    with bench.meez() as meez, bench.bare() as bare, bench.bare("--share-commits") as sharing:
        servers = {"Meez": meez, "bare": bare, "bare, sharing commits": sharing}
        for game in BUILT_IN:
            costs: dict[str, list[Cost]] = {name: [] for name in servers}
            for _ in range(repeats):
                scripts = open_tables(meez, [game], AT_ONCE, bench.rng)
                run = await whole_games(list(servers.values()), scripts)
                for name, cost in zip(servers, run, strict=True):
                    costs[name].append(cost)
            for name, runs in costs.items():
                shares = [own.rate / run.rate for own, run in zip(costs["Meez"], runs, strict=True)]
                share = f"{median(shares):.2f} ({min(shares):.2f} to {max(shares):.2f})"
                print(
                    f"{game:10}{name:24}{median(run.rate for run in runs):8.0f}"
                    f"{median(run.cpu_ms for run in runs):13.2f}   {share * (name != 'Meez')}"
                )


async def crowd(bench: Bench, tables: int, paced_moves: int) -> None:
    with bench.meez() as server:
        samples = open_tables(server, list(BUILT_IN), max(2, tables // 50), bench.rng)
        await whole_games([server], samples)
    originals = [each.table_id for each in samples]
    sizes = (tables // 10, tables), (tables // 10, tables * 10), (tables, tables)
    async with AsyncExitStack() as stack:
        plans, loads, rows = [], [], []
        for in_play, stored in sizes:
            database = bench.new_database()
            size = store_copies(server.database, originals, database, stored)
            crowded = stack.enter_context(bench.meez(database))
            rows.append(f"{in_play:8}{stored:8}{size / 1000:9.0f}{megabytes(crowded):9.0f}")
            plans.append((crowded, open_tables(crowded, list(BUILT_IN), in_play, bench.rng)))
        for crowded, scripts in plans:
            goals = [bench.rng.randint(0, len(each.lines) - 2 * paced_moves) for each in scripts]
            parties = await stack.enter_async_context(seated(crowded.url, scripts))
            loads.append(Load(crowded, parties, goals))
        costs = await in_turns(loads)

        print(f"\nTables of {SEATS}, half of each game, play up to a random point")
        print(" in play  stored  kB each  MB idle    MB  moves/s  CPU ms/move")
        for row, load, cost in zip(rows, loads, costs, strict=True):
            print(f"{row}{megabytes(load.server):6.0f}{cost.rate:9.0f}{cost.cpu_ms:13.2f}")
        largest = loads[-1]
        print(f"\n{tables} tables, {tables * SEATS} sockets, a move every {MOVE_EVERY} s")
        for by_post in (False, True):
            await paced(largest.server, largest.parties, paced_moves, bench.rng, by_post)
        pauses = re.findall(r"garbage collection took (\d+) ms", largest.server.log)
        print(f"Full garbage collections, in ms: {' '.join(pauses) or 'none'}")


async def paced(
    server: ServerProcess, parties: Sequence[Party], moves: int, rng: Random, by_post: bool
) -> None:
    began, cpu_before = time.perf_counter(), cpu_seconds(server)
    bytes_before = sum(party.received_bytes for party in parties)
    peak = megabytes(server)
    playing = asyncio.create_task(play_paced(parties, moves, MOVE_EVERY, rng, by_post))
    while not playing.done():
        await asyncio.wait([playing], timeout=0.25)
        peak = max(peak, megabytes(server))
    delays = [1000 * delay for delay in playing.result()]
    high = quantiles(delays, n=100, method="inclusive")[-1]
    core = (cpu_seconds(server) - cpu_before) / (time.perf_counter() - began)
    sent = sum(party.received_bytes for party in parties) - bytes_before
    print(
        f"{len(delays)} moves {'by POST' if by_post else 'over the socket'}\n"
        f"  until all four seats have a move: median {median(delays):.1f} ms, "
        f"99 in 100 within {high:.1f} ms, slowest {max(delays):.1f} ms\n"
        f"  the server: {peak:.0f} MB at most, {core:.0%} of a core, "
        f"{sent / len(delays) / 1000:.1f} kB sent for each move"
    )


async def run(bench: Bench, flags: argparse.Namespace) -> None:
    async with asyncio.timeout(MOST_SECONDS):
        if "speed" in flags.parts:
            await speed(bench, flags.repeats)
        if "crowd" in flags.parts:
            await crowd(bench, flags.tables, flags.paced_moves)


def main() -> None:
    parts = ["speed", "crowd"]
    parser = argparse.ArgumentParser("python -m benchmarks.load", description="Load the server.")
    parser.add_argument("parts", nargs="*", metavar="speed|crowd", default=parts)
    parser.add_argument("--postgresql", action="store_true", help="start one, and use it")
    parser.add_argument("--repeats", type=int, default=3, help="of the speed runs")
    parser.add_argument("--tables", type=int, default=1000, help="in the crowd")
    parser.add_argument("--paced-moves", type=int, default=12, help="for each table, each way")
    flags = parser.parse_args()
    if set(flags.parts) - set(parts):
        parser.error("the parts are speed and crowd")
    allow_many_sockets()
    gc.disable()  # a pause in the clients would be counted as the server's
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="meez-load-")))
        new_database = (f"sqlite:///{folder / f'{n}.db'}" for n in itertools.count()).__next__
        if flags.postgresql:
            programs = find_programs() or parser.error("PostgreSQL is not installed")
            new_database = stack.enter_context(temporary_postgres(programs)).new_database
        runner = stack.enter_context(asyncio.Runner(loop_factory=auto_loop_factory()))
        runner.run(run(Bench(folder, new_database), flags))


if __name__ == "__main__":
    main()
