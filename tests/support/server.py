"""A real server on loopback, in a thread of the test's process, and clients for it."""

import json
import threading
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from random import Random

import httpx
from websockets.sync.client import connect

from meez.tables.live.policy import Policy
from meez.web.server.addresses import listen, own_url
from meez.web.server.run import Server
from meez.web.services import Services
from meez.web.settings import ServerSettings
from tests.support.luck import luck_file, take_luck_from

PATIENCE = 60


def until(condition):
    """Wait for a condition, and give its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


def refusal(reply):
    """A refusal's status and code, once its shape has been checked."""
    body = reply.json()
    assert set(body) == {"error", "message"}, body
    assert body["message"]
    return reply.status_code, body["error"]


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


@contextmanager
def serving(database, **settings):
    take_luck_from(luck_file())
    settings = {"rate_limits": False, "policy": Policy(bot_pace=0), **settings}
    services = Services(ServerSettings(database, **settings))
    ready = threading.Event()
    server = Server(services, "127.0.0.1", ready.set)
    with listen("127.0.0.1", 0) as listener:
        url = own_url(listener)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            assert ready.wait(PATIENCE)
            with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as http:
                yield Site(http, services, server.server_state.connections)
        finally:
            server.should_exit = True
            thread.join()


class Site:
    def __init__(self, http, services=None, connections=()):
        self.http = http
        self.services = services
        self.connections = connections  # the server's ends

    def open(self, game="sheriff", players=3, **more):
        reply = self.http.post("api/tables", json={"game": game, "players": players, **more})
        assert reply.status_code == 201, reply.text
        return Party(self.http, reply.json()["id"], reply.json()["host_token"])

    def start(self, game="sheriff", players=3, **more):
        """A table in play, where seat 0 is the host's and comes first."""
        party = self.open(game, players, **{"first": 0, **more})
        for seat in range(players - len(more.get("bots", ()))):
            party.sit(f"P{seat}", token=None if seat else party.host)
        return party

    def join(self, party):
        """The same people, at this server."""
        return Party(self.http, party.id, party.host, party.tokens)


class Party:
    """The people of one table. `who` is a seat's number, a token, or None for a spectator."""

    def __init__(self, http, table_id, host, tokens=None):
        self.http = http
        self.id = table_id
        self.host = host
        self.tokens = {} if tokens is None else tokens

    def token(self, who):
        return self.tokens[who] if isinstance(who, int) else who

    def get(self, path="", who=None, **query):
        headers = bearer(self.token(who))
        return self.http.get(f"api/tables/{self.id}{path}", params=query, headers=headers)

    def post(self, path, who=None, /, **body):
        headers = bearer(self.token(who))
        return self.http.post(f"api/tables/{self.id}{path}", json=body, headers=headers)

    def upload_rules(self, who, content):
        route = f"api/tables/{self.id}/rules-file"
        return self.http.post(route, content=content, headers=bearer(self.token(who)))

    def sit(self, name, token=None, **more):
        reply = self.post("/seats", token, name=name, **more)
        assert reply.status_code == 201, reply.text
        self.tokens[reply.json()["seat"]] = reply.json()["token"]
        return reply.json()["seat"]

    def request_seat(self, name, **more):
        """“That is me”, from a new browser. Gives the request's number and its token."""
        reply = self.post("/seats/requests", name=name, **more)
        assert reply.status_code == 201, reply.text
        return reply.json()["request"], reply.json()["token"]

    def read(self, who=None, **query):
        return self.get("", who, **query).raise_for_status().json()

    def snapshot(self, who=None, **query):
        return self.get("/snapshot", who, **query).raise_for_status().json()

    def ask(self, who, action, /, **fields):
        return self.post("/actions", who, type=action, **fields)

    def act(self, who, action, /, **fields):
        reply = self.ask(who, action, **fields)
        assert reply.status_code == 200, reply.text

    def legal_move(self, seat, choose=lambda moves: moves[0]):
        """The body to send for one."""
        table = self.read(seat)
        return {"decision": table["decision"], "move": choose(table["legal_moves"])}

    def move(self, seat, choose=lambda moves: moves[0]):
        """Make a legal move, and give the body that was sent."""
        body = self.legal_move(seat, choose)
        reply = self.post("/moves", seat, **body)
        assert reply.status_code == 200, reply.text
        return body

    def play_out(self, seed=0):
        choose = Random(seed).choice
        while (table := self.read())["status"] == "playing":
            if people := [seat for seat in table["to_move"] if seat in self.tokens]:
                self.move(people[0], choose)
            else:
                self.read(after=table["version"])
        return table

    def logged(self, kind):
        return [event for event in self.snapshot()["events"] if event["type"] == kind]

    @contextmanager
    def long_poll(self, after):
        """A poll that has already been sent. Gives a function that waits for its answer."""
        address = self.http.base_url
        with closing(HTTPConnection(address.host, address.port, PATIENCE)) as connection:
            connection.request("GET", f"/api/tables/{self.id}?after={after}")
            yield lambda: json.load(connection.getresponse())

    def connect(self, **options):
        url = self.http.base_url.join(f"api/tables/{self.id}/socket").copy_with(scheme="ws")
        return connect(str(url), proxy=None, open_timeout=PATIENCE, **options)

    @contextmanager
    def page(self, who=None, **hello):
        with self.connect(max_queue=None) as socket:
            page = Page(socket)
            page.send(type="hello", token=self.token(who), **hello)
            yield page


class Page:
    """A socket that answers pings, as a page does, while it is being read."""

    def __init__(self, socket):
        self.socket = socket

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self, *kinds, where=lambda message: True):
        deadline = time.monotonic() + PATIENCE
        while True:
            message = json.loads(self.socket.recv(deadline - time.monotonic()))
            if message["type"] == "ping":
                self.send(type="pong")
            if message["type"] in (kinds or ["snapshot"]) and where(message):
                return message

    def told(self, kind):
        """The next event of this type."""
        events = self.next(where=lambda s: any(e["type"] == kind for e in s["events"]))["events"]
        return next(event for event in events if event["type"] == kind)
