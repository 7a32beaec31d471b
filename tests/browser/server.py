"""`meez serve` as a process, and its tables as a program sees them."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from random import Random

import httpx

PATIENCE_SECONDS = 90


def wait_until(condition):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return value


class ApiTable:
    """A table made and played through the HTTP API."""

    def __init__(self, api, table_id, host_token=None):
        self.api = api
        self.id = table_id
        self.host_token = host_token
        self.path = f"t/{table_id}"
        self.tokens = {}

    def call(self, route="", body=None, token=None):
        reply = self.api.request(
            "GET" if body is None else "POST",
            f"api/tables/{self.id}{route}",
            json=body,
            headers={"Authorization": f"Bearer {token}"} if token else {},
        )
        assert reply.is_success, reply.text
        return reply.json()

    def sit(self, name):
        taken = self.call("/seats", {"name": name})
        self.tokens[taken["seat"]] = taken["token"]
        return taken["seat"]

    def read(self, seat=None):
        """The table object, as a seat or a spectator sees it."""
        return self.call(token=self.tokens.get(seat))

    def move(self, seat, move):
        body = {"decision": self.read(seat)["decision"], "move": move}
        return self.call("/moves", body, self.tokens[seat])

    def act(self, seat, **action):
        """Sends an action for a seat, or with None, for the host."""
        return self.call("/actions", action, self.tokens.get(seat, self.host_token))

    def play_until(self, reached=lambda table: False, seed=0):
        """Makes random moves for every seat that `sit` took, at most to the end of the game."""
        rng = Random(seed)

        def pending():
            table = self.read()
            waited_for = table["status"] == "over" or {*table["to_move"]} & {*self.tokens}
            return table if waited_for else None

        while (table := wait_until(pending))["status"] != "over" and not reached(table):
            seat = min({*table["to_move"]} & {*self.tokens})
            if moves := self.read(seat)["legal_moves"]:
                self.move(seat, rng.choice(moves))
        return table


class Server:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.api = httpx.Client(base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False)
        self._folder = folder

    def start(self):
        database = f"sqlite:///{self._folder / 'meez.db'}"
        flags = ["--port", str(self.port), "--database", database, "--no-rate-limits"]
        flags += ["--bot-pace", "0"]
        command = [sys.executable, "-c", "from meez.cli import main; main()", "serve", *flags]
        with (self._folder / "log.txt").open("ab") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log)
        wait_until(self._answers)

    def _answers(self):
        assert self._process.poll() is None, (self._folder / "log.txt").read_text("utf-8")
        with suppress(httpx.TransportError):
            return self.api.get("healthz").is_success

    def stop(self):
        self._process.terminate()
        self._process.wait(PATIENCE_SECONDS)

    def table(self, game, players, names=(), **settings):
        """A new table with these people seated. `settings` are those of `POST /api/tables`."""
        reply = self.api.post("api/tables", json={"game": game, "players": players, **settings})
        assert reply.is_success, reply.text
        table = ApiTable(self.api, reply.json()["id"], reply.json()["host_token"])
        for name in names:
            table.sit(name)
        return table


@contextmanager
def running_server(folder):
    server = Server(folder)
    try:
        server.start()
        yield server
    finally:
        server.stop()
        server.api.close()
