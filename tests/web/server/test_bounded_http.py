"""Upgrades, pipelining and the limit on headers, however the bytes are split over reads."""

import asyncio
import json
import re
import socket
from contextlib import suppress
from random import Random

import pytest
import uvicorn
from uvicorn.server import ServerState

from meez.web.http.limits import MOST_HEADER_BYTES
from meez.web.server.bounded_http import BoundedHttp
from tests.support.server import PATIENCE

H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
WEBSOCKET = (
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
LONG = b"x" * 100_000


def get(headers=b"", path=b"/"):
    return b"GET %b HTTP/1.1\r\nHost: a\r\n%b\r\n" % (path, headers)


def post(body, headers=b"", path=b"/"):
    head = b"POST %b HTTP/1.1\r\nHost: a\r\n%bContent-Length: %d\r\n\r\n"
    return head % (path, headers, len(body)) + body


def chunked(chunks, headers=b"", path=b"/", extension=b"", trailers=b""):
    head = b"POST %b HTTP/1.1\r\nHost: a\r\n%bTransfer-Encoding: chunked\r\n\r\n" % (path, headers)
    body = b"".join(b"%x%b\r\n%b\r\n" % (len(chunk), extension, chunk) for chunk in chunks)
    return b"%b%b0\r\n%b\r\n" % (head, body, trailers)


def get_of_size(size):
    return get(b"A: %b\r\n" % LONG[: size - len(get(b"A: \r\n"))])


def reads_of(size, sent):
    return [sent[start : start + size] for start in range(0, len(sent), size)]


class Connection(asyncio.Transport):
    """Unlike a socket, it lets a test choose what each read holds."""

    def __init__(self, reads):
        super().__init__()
        self.unread = list(reversed(reads))
        self.written = b""
        self.bodies, self.headers = [], []  # of the requests that the application got whole
        self.reads_left = []  # as each of them did
        self.paused = self.closed = False
        asyncio.run(self._run())
        self.statuses = [int(found) for found in re.findall(rb"HTTP/1.1 (\d+)", self.written)]

    async def _run(self):
        config = uvicorn.Config(self._app, interface="asgi3", log_config=None, access_log=False)
        state = ServerState()
        self.protocol = BoundedHttp(config, state, {})
        self.protocol.connection_made(self)
        while self.unread and not self.closed:
            if not self.paused:
                self.protocol.data_received(self.unread.pop())
            else:
                assert state.tasks, "it would never read again"
            await asyncio.sleep(0)
        while state.tasks:
            await asyncio.wait_for(asyncio.gather(*state.tasks), PATIENCE)
            await asyncio.sleep(0)

    async def _app(self, scope, receive, send):
        if scope["type"] == "websocket":
            await receive()
            await send({"type": "websocket.close"})
            return
        body, more = b"", scope["path"] != "/early"
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body, more = body + message["body"], message["more_body"]
        self.bodies.append(body)
        self.headers.append(dict(scope["headers"]))
        self.reads_left.append(len(self.unread))
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    def write(self, data):
        self.written += data

    def close(self):
        if not self.closed:
            self.closed = True
            asyncio.get_running_loop().call_soon(self.protocol.connection_lost, None)

    def is_closing(self):
        return self.closed

    def pause_reading(self):
        self.paused = True

    def resume_reading(self):
        self.paused = False

    def set_protocol(self, protocol):
        self.protocol = protocol


@pytest.mark.parametrize(
    "offer", [H2C, b"Connection: upgrade\r\nUpgrade: TLS/1.0\r\nUPGRADE: websocket2\r\n", b""]
)
def test_an_upgrade_is_ignored_wherever_a_read_ends(offer, caplog):
    bodies = [b"one\r\n\r\n", b"", b"two\r\n\r\n0\r\n\r\n", b"three"]
    sent = post(bodies[0], offer) + get(offer) + b"\r\n"
    sent += chunked([b"two\r\n\r\n", b"0\r\n\r\n"], offer) + post(bodies[3])
    for reads in [reads_of(1, sent), *([sent[:at], sent[at:]] for at in range(len(sent)))]:
        connection = Connection(reads)
        assert (connection.bodies, connection.statuses) == (bodies, [204] * 4)
        assert not connection.closed
    assert not caplog.records


def test_an_ignored_upgrade_keeps_the_rest_of_its_request():
    sent = post(b"one", H2C + b"Connection: close\r\nExpect: 100-continue\r\nEmpty:\r\n")
    connection = Connection([sent[:-3], sent[-3:] + get()])
    assert (connection.bodies, connection.statuses) == ([b"one"], [100, 204])
    assert connection.headers[0][b"empty"] == b""
    assert connection.closed


@pytest.mark.parametrize(
    "sent",
    [
        b"CONNECT / HTTP/1.1\r\nUpgrade: h2c\r\n\r\n",
        get(b"Connection: upgrade\r\nUpgrade : h2c\r\n"),
        post(b"one", H2C + b"Transfer-Encoding: chunked\r\n"),
        get(b"Content-Length: %b1\r\n" % (b"0" * 5000)) + b"x",
        chunked([b"one"], H2C).replace(b"\n3\r", b"\nz\r"),
    ],
    ids=["connect", "a space", "two lengths", "a long length", "a bad chunk"],
)
def test_a_malformed_request_is_refused_after_the_one_before_it_is_answered(sent):
    connection = Connection([get() + sent])
    assert (connection.bodies, connection.statuses, connection.closed) == ([b""], [204, 400], True)


TOO_LARGE = {
    "one header": get(b"A: %b\r\n" % LONG),
    "many headers": get(b"A: b\r\n" * 20_000),
    "spaces": get(b"A:%bb\r\n" % (b" " * 100_000)),
    "blank lines": b"\r\n" * 50_000 + get(),
    "an address": get(path=b"/" + LONG),
    "by one byte": get_of_size(MOST_HEADER_BYTES + 1),
    "an upgrade": post(b"one", H2C + b"A: %b\r\n" % LONG),
    "a handshake": get(WEBSOCKET + b"A: %b\r\n" % LONG[:1000] * 100),
    "one trailer": chunked([b"one"], trailers=b"A: %b\r\n" % LONG),
    "many trailers": chunked([b"one"], trailers=b"A: b\r\n" * 20_000),
    "trailers after an upgrade": chunked([b"one"], H2C, trailers=b"A: %b\r\n" % LONG),
    "one extension": chunked([b"one"], extension=b";" + LONG),
    "many extensions": chunked([b"one"] * 100, extension=b";" + LONG[:1000]),
}


@pytest.mark.parametrize("sent", TOO_LARGE.values(), ids=TOO_LARGE)
@pytest.mark.parametrize("read_size", [1000, 1_000_000])
@pytest.mark.parametrize("before", [[], [post(b"a"), chunked([b"a"])]], ids=["alone", "pipelined"])
def test_too_much_that_is_not_body_is_refused_and_not_acted_on(sent, read_size, before, caplog):
    connection = Connection(reads_of(read_size, b"".join([*before, sent, get()])))
    assert connection.statuses == [204] * len(before) + [400]
    assert connection.written.endswith(b"headers are too large.")
    assert (connection.bodies, connection.closed) == ([b"a"] * len(before), True)
    assert not caplog.records


@pytest.mark.parametrize("path", [b"/", b"/early"])
def test_endless_trailers_are_cut_off_at_the_limit_with_one_reply(path):
    trailers = [b"A: %b\r\n" % LONG[:995]] * 1000
    connection = Connection([chunked([b"one"], path=path)[:-2], *trailers])
    assert connection.statuses == [400 if path == b"/" else 204]
    assert len(trailers) - len(connection.unread) == MOST_HEADER_BYTES // 1000


@pytest.mark.parametrize("seed", range(5))
def test_the_limit_is_for_each_request_and_counts_no_body(seed):
    rng = Random(seed)
    largest = (get_of_size(MOST_HEADER_BYTES), b"")
    requests = [largest] * 4 + [
        (post(LONG), LONG),
        (post(LONG, H2C), LONG),
        (chunked([LONG, LONG]), LONG * 2),
        (chunked([b"x"] * 20_000), LONG[:20_000]),
    ]
    rng.shuffle(requests)
    sent = b"".join(request for request, _ in requests)
    connection = Connection(reads_of(rng.randint(100, 10_000) if seed else len(sent), sent))
    assert connection.bodies == [body for _, body in requests]


def test_a_trailer_does_not_pass_for_a_header():
    connection = Connection([chunked([b"one"], trailers=b"X-Forwarded-For: 192.0.2.1\r\n")])
    assert connection.bodies == [b"one"]
    assert b"x-forwarded-for" not in connection.headers[0]


def test_pipelined_requests_are_read_no_faster_than_they_are_answered():
    connection = Connection([post(b"one") * 20] * 10)
    assert connection.statuses == [204] * 200
    assert connection.reads_left[18] == 9


def test_a_handshake_waits_for_the_reply_before_it():
    connection = Connection([post(b"one") + get(WEBSOCKET)])
    assert connection.statuses == [204, 403]


def replies_to(site, sent):
    address = (site.http.base_url.host, site.http.base_url.port)
    with socket.create_connection(address, PATIENCE) as connection:
        connection.sendall(sent)
        received = b""
        with suppress(ConnectionResetError):  # after a refusal, for what was left unread
            while more := connection.recv(65536):
                received += more
    return [int(status) for status in re.findall(rb"HTTP/1.1 (\d+)", received)]


def test_the_server_opens_tables_for_a_client_that_offers_h2c(site, caplog):
    table, path = json.dumps({"game": "sheriff", "players": 2}).encode(), b"/api/tables"
    sent = post(table, H2C, path) + chunked([table[:5], table[5:]], H2C, path)
    assert replies_to(site, sent + get(H2C + b"Connection: close\r\n")) == [201, 201, 200]
    assert not caplog.records


@pytest.mark.parametrize("case", ["one header", "a handshake", "one trailer"])
def test_the_server_refuses_large_headers(site, case):
    assert replies_to(site, TOO_LARGE[case]) == [400]
