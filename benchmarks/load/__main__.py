"""The server under load: real games over WebSockets, against real processes on loopback.

    python -m benchmarks.load [speed] [crowd] [--postgresql]

Run it in the repository's root, with two idle cores: one for the server and one for its clients.
The databases go in the system's temporary folder, so set TMPDIR if that is not on a real disk.
"""

import argparse
import asyncio
import re
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from random import Random
from statistics import median, quantiles

from benchmarks.load.bench import (
    AT_ONCE,
    Bench,
    Cost,
    Load,
    cpu_seconds,
    in_turns,
    megabytes,
    run_on_bench,
    whole_games,
)
from benchmarks.load.clients import Party, play_paced, seated
from benchmarks.load.process import ServerProcess
from benchmarks.load.scripts import CROWD, SEATS, open_tables, store_copies
from meez.games.registry import BUILT_IN

MOVE_EVERY = 5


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
                    f"{game:12}{name:22}{median(run.rate for run in runs):8.0f}"
                    f"{median(run.cpu_ms for run in runs):13.2f}   {share * (name != 'Meez')}"
                )


async def crowd(bench: Bench, tables: int, paced_moves: int) -> None:
    with bench.meez() as server:
        samples = open_tables(server, CROWD, max(2, tables // 50), bench.rng)
        await whole_games([server], samples)
    originals = [each.table_id for each in samples]
    sizes = (tables // 10, tables), (tables // 10, tables * 10), (tables, tables)
    async with AsyncExitStack() as stack:
        plans, loads, rows = [], [], []
        for in_play, stored in sizes:
            database = bench.new_database()
            size = store_copies(server.database, originals, database, stored).bytes_each
            crowded = stack.enter_context(bench.meez(database))
            rows.append(f"{in_play:8}{stored:8}{size / 1000:9.0f}{megabytes(crowded):9.0f}")
            plans.append((crowded, open_tables(crowded, CROWD, in_play, bench.rng)))
        for crowded, scripts in plans:
            goals = [bench.rng.randint(0, len(each.lines) - 2 * paced_moves) for each in scripts]
            parties = await stack.enter_async_context(seated(crowded.url, scripts))
            loads.append(Load(crowded, parties, goals))
        costs = await in_turns(loads)

        print(f"\nTables of {SEATS}, half Sheriff and half Taverns, play up to a random point")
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
    run_on_bench(lambda bench: run(bench, flags), flags.postgresql)


if __name__ == "__main__":
    main()
