"""Players and pages that keep going whatever befalls the servers, and remember what they saw."""

import itertools
import json
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from tests.support.audit import audit, stored_moves
from tests.support.server import bearer, refusal, until

MOST_SECONDS = 1200


class Crowd:
    """Tables of both games: people alone, people with bots, and one person who never moves.

    A table's seats are spread over the servers, and each turns to the next when its own fails.
    Odd seats move over a socket, and even ones by POST.
    """

    def __init__(self, *servers):
        self._servers = servers
        site = servers[0].site
        self.tables = [
            site.start("sheriff", 3),
            site.start("taverns", 3),
            site.start("sheriff", 4, bots=["easy", "random"]),
            site.start("taverns", 3, bots=["easy"]),
        ]
        self.timed = site.start("sheriff", 2, bots=["random"], timer=1, stand_ins=False)
        self.acknowledged = {(party, seat): [] for party in self.tables for seat in party.tokens}
        self.refusals = Counter()
        self._pages = {party: {"version": None} for party in [*self.tables, self.timed]}
        self._deadline = time.monotonic() + MOST_SECONDS
        self._stopped = threading.Event()
        self._abandoned = threading.Event()

    def __enter__(self):
        self._threads = ThreadPoolExecutor(len(self.acknowledged) + len(self._pages))
        self._players = [self._threads.submit(self._play, *who) for who in self.acknowledged]
        self._watchers = [self._threads.submit(self._watch, party) for party in self._pages]
        return self

    def __exit__(self, *_):
        self._stopped.set()
        self._abandoned.set()
        self._threads.shutdown()

    def moves(self):
        """Raises whatever has gone wrong for a player or a page."""
        for future in (*self._players, *self._watchers):
            if future.done():
                future.result()
        return sum(map(len, self.acknowledged.values()))

    def wait_for_moves(self, count):
        goal = self.moves() + count
        until(lambda: self.moves() >= goal)

    def wait_for_everyone(self):
        """Until each person, each table's bots and the timer have moved again."""
        database = self._servers[0].database
        movers = [(party, seat, "player") for party, seat in self.acknowledged]
        movers += [(self.tables[2], 2, "bot"), (self.tables[3], 2, "bot"), (self.timed, 0, "timer")]
        before = [len(stored_moves(database, *mover)) for mover in movers]
        for mover, count in zip(movers, before, strict=True):
            until(lambda m=mover, c=count: self.moves() and len(stored_moves(database, *m)) > c)

    def settle(self, server):
        """Stop playing, and hold all that the crowd was told against what is stored."""
        self._stopped.set()
        for player in self._players:
            player.result()
        server.site.join(self.timed).act(0, "pause", paused=True)
        for (party, seat), moves in self.acknowledged.items():
            assert stored_moves(server.database, party, seat, "player") == moves
        for party, page in self._pages.items():
            until(lambda party=party, page=page: self._has_caught_up(page, server, party))
            assert page["events"] == server.site.join(party).snapshot(0)["events"]
            assert audit(server.database, party).version == page["version"]

    def _has_caught_up(self, page, server, party):
        self.moves()
        table = server.site.join(party).read()
        bots_are_done = set(table["to_move"]) <= set(party.tokens)
        return bots_are_done and page["version"] == table["version"]

    def _in_turn(self, first):
        """The servers to try, for as long as the test lasts."""
        for server in itertools.islice(itertools.cycle(self._servers), first, None):
            assert time.monotonic() < self._deadline
            if self._abandoned.is_set():
                return
            yield server
            time.sleep(0.05)

    def _send(self, party, seat, route, body=None, **query):
        """Send again until there is an answer, as a page does."""
        for server in self._in_turn(seat):
            try:
                reply = server.site.http.request(
                    "GET" if body is None else "POST",
                    f"api/tables/{party.id}{route}",
                    json=body,
                    params=query,
                    headers=bearer(party.tokens[seat]),
                    timeout=1 if query else httpx.USE_CLIENT_DEFAULT,
                )
            except httpx.TransportError:
                if query:  # a long poll, which may have run out of time
                    return None
                continue
            if reply.status_code != 503:
                return reply
            self.refusals[refusal(reply)] += 1
        return None

    def _stored_by_socket(self, party, seat, body):
        """One try, as a page makes before it posts."""
        server = self._servers[seat % len(self._servers)]
        with suppress(OSError, WebSocketException), server.site.join(party).page(seat) as page:
            page.send(type="move", id=1, **body)
            return page.next("ok", "refused")["type"] == "ok"
        return False

    def _play(self, party, seat):
        rng = Random(seat)
        while not self._stopped.is_set():
            table = self._send(party, seat, "").raise_for_status().json()
            if table["legal_moves"]:
                body = {"decision": table["decision"], "move": rng.choice(table["legal_moves"])}
                if not (seat % 2 and self._stored_by_socket(party, seat, body)):
                    reply = self._send(party, seat, "/moves", body)
                    assert reply.status_code == 200, reply.text
                self.acknowledged[party, seat].append(body["move"])
            elif table["status"] == "over" and seat == 0:
                self._send(party, seat, "/actions", {"type": "again"})
            else:
                self._send(party, seat, "", after=table["version"])

    def _watch(self, party):
        """A page of seat 0, which asks only for what it has missed when it connects again."""
        shown = self._pages[party]
        for server in self._in_turn(0):
            with (
                suppress(OSError, WebSocketException),
                server.site.join(party).page(0, after=shown["version"]) as page,
            ):
                while not self._abandoned.is_set():
                    with suppress(TimeoutError):
                        self._take(json.loads(page.socket.recv(0.5)), party, page)

    def _take(self, message, party, page):
        shown = self._pages[party]
        if message["type"] == "ping":
            page.send(type="pong")
        elif message["type"] == "snapshot":
            assert message["version"] >= (shown["version"] or 0), "a shown move was lost"
            earlier = [] if message["fresh"] else shown["events"]
            shown.update(events=earlier + message["events"], version=message["version"])
            if party is self.timed and message["status"] == "over":
                page.send(type="again")
