"""`meez serve` as a process, and its tables as a program sees them."""

from contextlib import contextmanager
from random import Random

from tests.hosting.process import meez_serve
from tests.web.serving import bearer
from tests.web.serving import until as wait_until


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
            headers=bearer(token),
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
    def __init__(self, process):
        self.process = process
        self.url = process.url
        self.api = process.site.http

    def table(self, game, players, names=(), **settings):
        """A new table with these people seated. `settings` are those of `POST /api/tables`."""
        opened = self.process.site.open(game, players, **settings)
        table = ApiTable(self.api, opened.id, opened.host)
        for name in names:
            table.sit(name)
        return table


@contextmanager
def running_server(folder, *flags):
    with meez_serve(folder, f"sqlite:///{folder / 'meez.db'}", *flags) as process:
        yield Server(process)
