"""How long garbage collection stops the server, by collector and by the number of tables.

    python -m benchmarks.load.collector [--tables N…] [--collectors NAME…]

Copies of games in progress are stored. Four sockets arrive at each, and then they play.
The collectors: `python` as it comes; `frozen`, the same after `gc.freeze()`; `thresholds`, which
collects young objects early and old ones never; `steps` at every size; and `meez` as it is shipped.
"""

import argparse
import re
from collections.abc import Sequence

from benchmarks.load.bench import Bench, megabytes, run_on_bench
from benchmarks.load.clients import play_flat_out, play_paced, seated
from benchmarks.load.scripts import CROWD, Script, open_tables, store_copies

COLLECTORS = ["python", "frozen", "thresholds", "steps", "meez"]
SAMPLES = 20
MOVES_A_SECOND = 200  # at any size; for 1,000 tables it is a move each 5 s
MOST_MOVES = 30  # at a table; a random game of Sheriff has about 60
NOTICEABLE_MS = 50


async def games_in_progress(bench: Bench) -> tuple[str, list[Script]]:
    """A database, and what is left to play at its tables."""
    with bench.meez() as server:
        scripts = open_tables(server, CROWD, SAMPLES, bench.rng)
        goals = [bench.rng.randint(0, len(script.lines) - MOST_MOVES) for script in scripts]
        async with seated(server.url, scripts) as parties:
            await play_flat_out(parties, goals, SAMPLES)
    pairs = zip(scripts, goals, strict=True)
    return server.database, [each._replace(lines=each.lines[goal:]) for each, goal in pairs]


def summary(log: str) -> str:
    pauses = [float(ms) for ms in re.findall(r"^pause \d (\S+)$", log, re.MULTILINE)]
    noticeable = sum(ms > NOTICEABLE_MS for ms in pauses)
    return f"{max(pauses, default=0):9.1f}{noticeable:6}{sum(pauses):8.0f}"


async def measure(
    bench: Bench, source: str, samples: Sequence[Script], tables: int, collector: str
) -> None:
    database = bench.new_database()
    copies = store_copies(source, [each.table_id for each in samples[:tables]], database, tables)
    scripts = [
        samples[number % SAMPLES]._replace(table_id=table_id)
        for number, table_id in enumerate(copies.table_ids)
    ]
    moves = min(MOST_MOVES, max(12, 6000 // tables))
    with bench.variant(collector, database) as server:
        started = len(server.log)
        async with seated(server.url, scripts) as parties:
            arrived = len(server.log)
            await play_paced(parties, moves, tables / MOVES_A_SECOND, bench.rng, by_post=False)
            log, memory = server.log, megabytes(server)
    figures = f"{summary(log[started:arrived])}{summary(log[arrived:])}{memory:6.0f}"
    print(f"{tables:6}{moves * tables:7} {collector:11}{figures}", flush=True)


async def compare(bench: Bench, flags: argparse.Namespace) -> None:
    source, samples = await games_in_progress(bench)
    print(f"{'Pauses, in ms of CPU':25}{'while they arrive':>23}{'while they play':>23}")
    print(f"tables  moves {'collector':11}{f'  longest   >{NOTICEABLE_MS}  in all' * 2}    MB")
    for tables in flags.tables:
        for collector in flags.collectors:
            await measure(bench, source, samples, tables, collector)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.load.collector")
    parser.add_argument("--tables", nargs="+", type=int, default=[1, 30, 100, 1000])
    parser.add_argument("--collectors", nargs="+", choices=COLLECTORS, default=COLLECTORS)
    flags = parser.parse_args()
    run_on_bench(lambda bench: compare(bench, flags))
