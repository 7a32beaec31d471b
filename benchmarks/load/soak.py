"""Whether a server's memory returns to its warm level once many tables have come and gone.

    python -m benchmarks.load.soak [--tables N] [--warm-up N]

The server runs as it is shipped, but for its rate limits. It is measured at rest: with no table in
memory, which takes a minute after the last visit. It is warm at the first rest, after 400 tables
of the same mix as the crowd's. Then come sixty tables with huge lists of
moves, and then the crowd. Each table has rules of its own. The run fails if the server's resident
memory ends more than a fifth above the warm level.
"""

import argparse
import re
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import httpx
import orjson
import psutil
from websockets.sync.client import connect

from benchmarks.load.bench import cpu_seconds, megabytes
from benchmarks.load.process import PATIENCE, ServerProcess

MOST_GROWTH = 1.2
CLIENTS = 4
QUIET_SECONDS = 12  # with no table: longer than the server takes to notice
MOST_SECONDS_TO_REST = 600
HUGE = {"hand_size": 15, "max_load": 11, "max_bribe": 100, "opening_hand": "random"}


class Visit:
    """People who open one table, and go without a word."""

    def __init__(self, http: httpx.Client, number: int) -> None:
        self.http, self.number, self.rng = http, number, Random(number)
        self.tokens: list[str] = []

    def open(self, game: str | None = None, bots: Sequence[str] = (), **body: Any) -> None:
        self.game = game or self.rng.choice(["sheriff", "taverns"])
        self.players = body.pop("players", None) or self.rng.randint(max(2, len(bots) + 1), 4)
        options = self._own_options() | body.pop("options", {})
        body |= {"game": self.game, "players": self.players, "options": options, "bots": bots}
        reply = self.http.post("api/tables", json=body)
        self.route = f"api/tables/{reply.raise_for_status().json()['id']}"
        for seat in range(self.players - len(bots)):
            self.tokens.append(self.ask("POST", "/seats", name=f"{self.number} {seat}")["token"])

    def _own_options(self) -> dict[str, int]:
        thousands, coins = divmod(self.number, 1000)
        if self.game == "sheriff":
            return {
                "starting_coins": coins,
                "sheriff_income": thousands % 100,
                "hand_size": self.rng.randint(6, 10),
                "max_bribe": self.rng.choice([0, 0, 3, 10]),
            }
        return {
            "starting_coins": coins,
            "target_points": 7 + thousands,
            "white_dice": self.rng.randint(2, 5),
        }

    def ask(self, method: str, path: str = "", seat: int | None = None, **body: Any) -> Any:
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        reply = self.http.request(method, self.route + path, json=body or None, headers=headers)
        return orjson.loads(reply.raise_for_status().content)

    def play(self, moves: int, choose: Callable[[list[Any]], Any] | None = None) -> int:
        """Gives the seat of a person who is then to move, or -1 if the game is over."""
        table = self.ask("GET", seat=0)
        while table["status"] == "playing":
            people = [seat for seat in table["to_move"] if seat < len(self.tokens)]
            if not people:
                table = self.ask("GET", f"?after={table['version']}", 0)
            elif table["seat"] not in people:
                table = self.ask("GET", seat=people[0])
            elif moves:
                body = {"decision": table["decision"]}
                body["move"] = (choose or self.rng.choice)(table["legal_moves"])
                table, moves = self.ask("POST", "/moves", table["seat"], **body), moves - 1
            else:
                return table["seat"]
        return -1


def by_requests(visit: Visit) -> None:
    visit.open()
    visit.play(2)


def on_a_page(visit: Visit) -> None:
    visit.open()
    address = str(visit.http.base_url.join(f"{visit.route}/socket").copy_with(scheme="ws"))
    with connect(address, proxy=None, open_timeout=PATIENCE, max_queue=None) as socket:
        hello = {"type": "hello", "token": visit.tokens[0], "lang": visit.rng.choice(["en", "fa"])}
        socket.send(orjson.dumps(hello).decode())
        socket.recv(PATIENCE)
        visit.play(3)


def with_a_long_timer(visit: Visit) -> None:
    visit.open(timer=86_400)
    visit.ask("GET", "/snapshot", 0)


def never_started(visit: Visit) -> None:
    visit.open(host_starts=True)
    visit.ask("GET", "/snapshot", 0)


def with_a_bot(visit: Visit) -> None:
    visit.open(bots=[visit.rng.choice(["random", "easy", "normal"])])
    visit.play(3)


def with_a_short_timer(visit: Visit) -> None:
    """It plays on after it has left memory."""
    visit.open("sheriff", players=2, timer=25, options={"rounds": 1})


def of_bots_alone(visit: Visit) -> None:
    visit.open("sheriff", ["easy", "random"], players=2, options={"rounds": 2})


def to_the_end(visit: Visit) -> None:
    visit.open("taverns", options={"max_rounds": 2})
    visit.play(1000)
    visit.ask("GET", "/record")


def with_help(visit: Visit) -> None:
    visit.open(("sheriff", "taverns")[visit.number // len(VISITS) % 2], ["hard"])
    visit.ask("POST", "/hint", visit.play(1))
    visit.ask("GET", "/rulebook")


def with_huge_lists(visit: Visit) -> None:
    """A full suitcase can be declared in 36,764 ways."""
    visit.open("sheriff", players=3, options=HUGE | {"starting_coins": 41 + visit.number % 900})
    visit.play(1, lambda loads: max(loads, key=lambda load: sum(load["cards"].values())))


SHARES = {
    by_requests: 60,
    on_a_page: 50,
    with_a_long_timer: 50,
    never_started: 21,
    with_a_bot: 12,
    with_a_short_timer: 2,
    of_bots_alone: 2,
    to_the_end: 1,
    with_help: 1,
    with_huge_lists: 1,
}
VISITS = [visit for visit, share in SHARES.items() for _ in range(share)]
Random(1).shuffle(VISITS)


class Level(NamedTuple):
    server: float
    workers: float


def level(server: ServerProcess) -> Level:
    workers = 0.0
    for worker in psutil.Process(server.child.pid).children():
        with suppress(psutil.NoSuchProcess):
            workers += worker.memory_info().rss / 1e6
    return Level(megabytes(server), workers)


def tables_in_memory(server: ServerProcess) -> int:
    metrics = server.http.get("metrics").raise_for_status().text
    return int(float(re.findall(r"^meez_tables (\S+)", metrics, re.MULTILINE)[0]))


def come_and_go(
    server: ServerProcess, label: str, numbers: range, kinds: Sequence[Callable[[Visit], None]]
) -> Level:
    """Gives the level at rest afterwards."""
    levels, counts = [], []

    def sample() -> None:
        levels.append(level(server))
        counts.append(tables_in_memory(server))

    def client(first: int) -> None:
        with httpx.Client(base_url=server.url, timeout=10 * PATIENCE, trust_env=False) as http:
            for number in numbers[first::CLIENTS]:
                kinds[number % len(kinds)](Visit(http, number))

    with ThreadPoolExecutor(CLIENTS) as threads:
        clients = [threads.submit(client, first) for first in range(CLIENTS)]
        while wait(clients, timeout=1).not_done:
            sample()
    for each in clients:
        each.result()
    sample()
    for _ in range(MOST_SECONDS_TO_REST):
        time.sleep(1)
        sample()
        if len(counts) > QUIET_SECONDS and not any(counts[-QUIET_SECONDS:]):
            break
    peak, rest = Level(*map(max, zip(*levels, strict=True))), levels[-1]
    figures = len(numbers), max(counts), counts[-1], *peak, *rest
    print(f"{label:12}" + "".join(f"{figure:10,.0f}" for figure in figures), flush=True)
    return rest


def soak(server: ServerProcess, warm_up: int, tables: int) -> bool:
    print(f"At its start the server takes {megabytes(server):.0f} MB.")
    print(f"{'':22}{'in memory':>20}{'MB at the peak':>20}{'MB at rest':>20}")
    heads = "tables", "at most", "at rest", *["server", "workers"] * 2
    print(f"{'':12}" + "".join(f"{head:>10}" for head in heads), flush=True)
    warm = come_and_go(server, "warm-up", range(warm_up), VISITS)
    sixty = come_and_go(server, "huge lists", range(60), [with_huge_lists])
    crowd = come_and_go(server, "the crowd", range(warm_up, warm_up + tables), VISITS)
    growths = [rest.server / warm.server for rest in (sixty, crowd)]
    print("Against its warm level, the server rests at {:.2f} and {:.2f}.".format(*growths))
    print(f"With its workers, it ends at {sum(crowd) / sum(warm):.2f}.")
    print(f"It used {cpu_seconds(server):.0f} s of CPU.")
    return max(growths) <= MOST_GROWTH and not tables_in_memory(server)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--warm-up", type=int, default=2 * len(VISITS))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="meez-soak-") as folder:
        database = f"sqlite:///{Path(folder) / 'meez.db'}"
        with ServerProcess(Path(folder), database, "--no-rate-limits", "--metrics") as server:
            if not soak(server, arguments.warm_up, arguments.tables):
                sys.exit("Memory did not return.")


if __name__ == "__main__":
    main()
