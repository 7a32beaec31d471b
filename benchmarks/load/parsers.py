"""What the choice of HTTP parser buys: `python -m benchmarks.load.parsers`."""

from contextlib import ExitStack

from benchmarks.load.bench import TURNS, Bench, cpu_seconds, run_on_bench
from benchmarks.load.scripts import open_tables

PARSERS = ["meez", "httptools", "h11"]  # the first is httptools with Meez's limits on headers
REQUESTS_A_TURN = 250
BROWSER_HEADERS = {f"Header-{number}": "x" * 30 for number in range(10)}


async def parsers(bench: Bench) -> None:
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


if __name__ == "__main__":
    run_on_bench(parsers)
