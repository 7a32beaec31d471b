"""What the rest of the server's tuning buys: its HTTP parser, and its thread switch interval.

    python -m benchmarks.load.tuning [parser] [switch]

`switch` is in wall-clock time, so it needs two idle cores.
"""

import argparse
from contextlib import AsyncExitStack, ExitStack
from statistics import median

from benchmarks.load.bench import AT_ONCE, TURNS, Bench, Load, cpu_seconds, in_turns, run_on_bench
from benchmarks.load.clients import seated
from benchmarks.load.scripts import open_tables, store_copies
from meez.games.registry import BUILT_IN

PARSERS = ["meez", "httptools", "h11"]  # the first is httptools with Meez's limits on headers
INTERVALS = ["meez", "default-switch"]
REQUESTS_A_TURN = 250
BROWSER_HEADERS = {f"Header-{number}": "x" * 30 for number in range(10)}


def parsers(bench: Bench) -> None:
    print(f"\nThe server's CPU for a read of a table, over {TURNS * REQUESTS_A_TURN} requests")
    with ExitStack() as stack:
        servers = [stack.enter_context(bench.variant(name)) for name in PARSERS]
        tables = [open_tables(server, ["sheriff"], 1, bench.rng)[0] for server in servers]
        before = [cpu_seconds(server) for server in servers]
        for _ in range(TURNS):
            for server, table in zip(servers, tables, strict=True):
                for _ in range(REQUESTS_A_TURN):
                    route = f"api/tables/{table.table_id}"
                    server.http.get(route, headers=BROWSER_HEADERS).raise_for_status()
        for name, server, began in zip(PARSERS, servers, before, strict=True):
            each = (cpu_seconds(server) - began) / (TURNS * REQUESTS_A_TURN)
            print(f"{name:16}{1000 * each:6.2f} ms")


async def switch(bench: Bench, repeats: int) -> None:
    print(f"\n{AT_ONCE} tables play whole games flat out")
    print(f"{'':16}{'moves/s':>8}{'CPU ms/move':>13}")
    ratios = []
    for _ in range(repeats):
        with bench.meez() as server:
            scripts = open_tables(server, list(BUILT_IN), AT_ONCE, bench.rng)
        originals = [script.table_id for script in scripts]
        async with AsyncExitStack() as stack:
            loads = []
            for name in INTERVALS:
                database = bench.new_database()
                copies = store_copies(server.database, originals, database, AT_ONCE)
                variant = stack.enter_context(bench.variant(name, database))
                pairs = zip(scripts, copies.table_ids, strict=True)
                same = [script._replace(table_id=table_id) for script, table_id in pairs]
                parties = await stack.enter_async_context(seated(variant.url, same))
                loads.append(Load(variant, parties, [len(script.lines) for script in same]))
            costs = await in_turns(loads)
        for name, cost in zip(INTERVALS, costs, strict=True):
            print(f"{name:16}{cost.rate:8.0f}{cost.cpu_ms:13.2f}", flush=True)
        ratios.append(costs[0].rate / costs[1].rate)
    print(f"Meez's interval gives {median(ratios):.2f} times the moves of Python's")


async def run(bench: Bench, flags: argparse.Namespace) -> None:
    if "parser" in flags.parts:
        parsers(bench)
    if "switch" in flags.parts:
        await switch(bench, flags.repeats)


if __name__ == "__main__":
    parts = ["parser", "switch"]
    parser = argparse.ArgumentParser("python -m benchmarks.load.tuning")
    parser.add_argument("parts", nargs="*", metavar="parser|switch", default=parts)
    parser.add_argument("--repeats", type=int, default=3, help="of the switch runs")
    flags = parser.parse_args()
    if set(flags.parts) - set(parts):
        parser.error("the parts are parser and switch")
    run_on_bench(lambda bench: run(bench, flags))
