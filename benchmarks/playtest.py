"""The workshop's test with bots: how soon it has figures, how far it gets, what it costs a table.

python -m benchmarks.playtest [first] [whole] [table]
"""

import json
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from copy import deepcopy
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import httpx
import psutil

import meez
from benchmarks.load.process import ServerProcess
from benchmarks.load.scripts import CROWD
from meez.games.registry import BUILT_IN, game_class

TABLE_SECONDS = 8  # for each of the turns below
TESTS_IN_TURN = (0, 1, 6) * 3


@contextmanager
def playtest(http: httpx.Client, name: str, players: int) -> Iterator[Iterator[Any]]:
    """Of a preset with one more starting coin, so that both rule sets are played."""
    preset = "fair" if "fair" in game_class(name).rules_format.presets else "classic"
    rules = deepcopy(meez.new_game(name, players, preset).document)
    rules["options"]["starting_coins"] += 1
    variant = {"preset": preset, "rules": rules, "players": players}
    with http.stream("POST", f"api/games/{name}/playtest", json=variant) as reply:
        yield map(json.loads, reply.raise_for_status().iter_lines())


def first(http: httpx.Client) -> None:
    """Every test starts a process of its own, so each of these is from cold."""
    for name in BUILT_IN:
        for players in game_class(name).player_counts:
            seconds = []
            for _ in range(3):
                began = time.perf_counter()
                with playtest(http, name, players) as lines:
                    next(line for line in lines if line["games"])
                    seconds.append(time.perf_counter() - began)
            times = f"{median(seconds):.2f} s, at most {max(seconds):.2f} s"
            print(f"{name}, {players} players: first figures in {times}")


def whole(http: httpx.Client) -> None:
    for name in BUILT_IN:
        began = time.perf_counter()
        with playtest(http, name, 4) as lines:
            *_, last = lines
        print(f"{name}: {last['games']} games under each in {time.perf_counter() - began:.0f} s")
        for finding in last["verdict"]["findings"] + last["changes"]:
            print(" ", finding["text"])


def moves(http: httpx.Client) -> Iterator[tuple[str, float]]:
    """A person and a bot play as fast as they can. Gives the seconds that each move takes."""
    rng = Random(0)
    for name in cycle(CROWD):
        settings = {"game": name, "players": 2, "bots": ["normal"]}
        table = f"api/tables/{http.post('api/tables', json=settings).json()['id']}"
        token = http.post(f"{table}/seats", json={"name": "Ava"}).json()["token"]
        own = {"Authorization": f"Bearer {token}"}
        while (now := http.get(table, headers=own).json())["status"] != "over":
            began = time.perf_counter()
            if now["legal_moves"]:
                move = {"decision": now["decision"], "move": rng.choice(now["legal_moves"])}
                http.post(f"{table}/moves", json=move, headers=own).raise_for_status()
                yield "a person's move", time.perf_counter() - began
            else:
                http.get(table, params={"after": now["version"]})
                yield "a bot's move", time.perf_counter() - began


def table(http: httpx.Client) -> None:
    delays: dict[tuple[str, int], list[float]] = {}
    played = moves(http)
    for _ in range(100):  # the bots' worker starts
        next(played)
    for tests in TESTS_IN_TURN:
        with ExitStack() as stack:
            names = islice(cycle(CROWD), tests)
            running = [stack.enter_context(playtest(http, name, 4)) for name in names]
            until = time.monotonic() + TABLE_SECONDS
            while time.monotonic() < until:
                kind, seconds = next(played)
                delays.setdefault((kind, tests), []).append(1000 * seconds)
            for lines in running:
                assert any(line["games"] for line in lines)
    for (kind, tests), own in sorted(delays.items()):
        spread = f"median {median(own):.1f} ms, 99th percentile {quantiles(own, n=100)[-1]:.1f} ms"
        print(f"{kind}, beside {tests} tests: {spread}, of {len(own)}")


def main() -> None:
    parts = {part.__name__: part for part in (first, whole, table)}
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--no-rate-limits", "--bot-pace", "0")
        with ServerProcess(Path(folder), f"sqlite:///{folder}/meez.db", *flags) as server:
            for name in sys.argv[1:] or parts:
                print(f"The cores are {psutil.cpu_percent(1):.0f}% busy with other work.")
                parts[name](server.http)


if __name__ == "__main__":
    main()
