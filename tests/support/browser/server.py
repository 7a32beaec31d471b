"""`meez serve` as a process, and its tables as a program sees them."""

from contextlib import contextmanager
from random import Random

from tests.support.process import meez_serve
from tests.support.server import Party
from tests.support.server import until as wait_until


class ApiTable(Party):
    """A table that a test brings to the position that it wants to see on a page."""

    @property
    def path(self):
        return f"t/{self.id}"

    def make(self, seat, move):
        self.move(seat, lambda _: move)

    def use_rules(self, content):
        reply = self.upload_rules(self.host, content)
        assert reply.is_success, reply.text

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
                self.make(seat, rng.choice(moves))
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
