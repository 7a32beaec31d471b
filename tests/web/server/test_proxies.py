"""Whose X-Forwarded-For is believed, when IPv4 addresses come in their IPv6 form."""

import socket
import threading
from contextlib import contextmanager

import httpx
import pytest

from meez.web.server.addresses import listen
from meez.web.server.proxies import in_both_forms
from meez.web.server.run import Server
from meez.web.services import Services
from meez.web.settings import ServerSettings
from tests.support.server import PATIENCE, Site, until

PLAYER = "192.0.2.7"


def listen_as_ipv6():
    """Its peers look as they do with `--host ::`, yet only this machine can reach it."""
    if not socket.has_dualstack_ipv6():
        pytest.skip("needs IPv6")
    address = ("::ffff:127.0.0.1", 0)
    return socket.create_server(address, family=socket.AF_INET6, dualstack_ipv6=True)


@contextmanager
def serving_on(listener, database, trusted):
    services, ready = Services(ServerSettings(database)), threading.Event()
    server = Server(services, trusted, ready.set)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        assert ready.wait(PATIENCE)
        with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as http:
            yield Site(http, services)
    finally:
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize(
    ("as_ipv6", "trusted", "forwarded", "counted_as"),
    [
        (True, "127.0.0.1,::1", PLAYER, PLAYER),
        (True, "127.0.0.0/8", f"::ffff:{PLAYER}", PLAYER),
        (True, "*", PLAYER, PLAYER),
        (True, "127.0.0.2,::1", PLAYER, "127.0.0.1"),
        (False, "::FFFF:7f00:1", PLAYER, PLAYER),
        (False, "::ffff:127.0.0.0/104", PLAYER, PLAYER),
        (False, "127.0.0.1, 10.0.0.0/8", f"192.0.2.1, {PLAYER}, ::ffff:10.1.2.3", PLAYER),
    ],
)
def test_both_forms_of_an_address_are_one(sqlite_url, as_ipv6, trusted, forwarded, counted_as):
    listener = listen_as_ipv6() if as_ipv6 else listen("127.0.0.1", 0)
    headers = {"X-Forwarded-For": forwarded, "X-Forwarded-Proto": "https"}
    with listener, serving_on(listener, sqlite_url, trusted) as site:
        page = site.http.get("", headers=headers).text
        assert ('content="https://127.0.0.1' in page) == (counted_as == PLAYER)
        with site.open().connect(additional_headers=headers):
            assert until(lambda: list(site.services.limiter.sockets)) == [counted_as]


def test_what_can_match_no_proxy_is_pointed_out(caplog):
    in_both_forms("localhost, 127.0.0.1,")
    [record] = caplog.records
    assert "'localhost' is not an IP address" in record.getMessage()
