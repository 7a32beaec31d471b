"""How `meez simulate` scales: two jobs against one, and memory against the number of games.

    python benchmarks/scaling.py [speed|memory] [GAME…]

The speed-up is in wall-clock time for the whole command, so it needs two idle cores. Memory is the
largest resident size of any one process of the command, sampled 20 times a second.
"""

import argparse
import json
import subprocess
import sys
import time
from contextlib import suppress
from statistics import median
from typing import NamedTuple

import psutil

from meez.games.registry import BUILT_IN

MEMORY_GAMES = (10_000, 100_000)


class Run(NamedTuple):
    seconds: float
    megabytes: float
    result: dict[str, float]


def simulate(game: str, games: int, jobs: int, watch_memory: bool = False) -> Run:
    flags = f"--bots random --games {games} --jobs {jobs} --seed 1 --json".split()
    began, peak = time.perf_counter(), 0
    with psutil.Popen(
        [sys.executable, "-m", "meez", "simulate", game, *flags], stdout=subprocess.PIPE
    ) as command:
        while watch_memory and command.poll() is None:
            with suppress(psutil.Error):
                family = [command, *command.children(recursive=True)]
                peak = max(peak, *(process.memory_info().rss for process in family))
            time.sleep(0.05)
        output, _ = command.communicate()
    return Run(time.perf_counter() - began, peak / 1e6, json.loads(output))


def speed(game: str, seconds: float, repeats: int) -> None:
    sample = simulate(game, 1000, jobs=1).result
    games = round(seconds * sample["games"] / sample["seconds"])
    pairs = [(simulate(game, games, 1), simulate(game, games, 2)) for _ in range(repeats)]
    ratios = [one.seconds / two.seconds for one, two in pairs]
    one, two = (median(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
    print(
        f"{game}: {games} games take {one:.1f} s with one job and {two:.1f} s with two: "
        f"{median(ratios):.2f} times as fast (from {min(ratios):.2f} to {max(ratios):.2f})"
    )


def memory(game: str, jobs: int) -> None:
    few, many = (simulate(game, games, jobs, watch_memory=True).megabytes for games in MEMORY_GAMES)
    print(
        f"{game}, --jobs {jobs}: {few:.0f} MB for {MEMORY_GAMES[0]} games and "
        f"{many:.0f} MB for {MEMORY_GAMES[1]}: {many / few:.2f} times as much"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="How `meez simulate` scales.")
    parser.add_argument("what", nargs="?", choices=["speed", "memory", "both"], default="both")
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(BUILT_IN))
    parser.add_argument("--seconds", type=float, default=10, help="of each run with one job")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=1, help="for the memory runs")
    arguments = parser.parse_args()
    for game in arguments.games:
        if arguments.what != "memory":
            speed(game, arguments.seconds, arguments.repeats)
        if arguments.what != "speed":
            memory(game, arguments.jobs)


if __name__ == "__main__":
    main()
