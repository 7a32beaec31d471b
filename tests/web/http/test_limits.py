"""Origins, limits and headers."""

import json
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from meez.core.record import MOST_RECORD_BYTES
from meez.tables.live.live_table import MOST_SPECTATORS
from meez.tables.live.policy import Policy
from meez.web.http import limits
from tests.support.server import PATIENCE, Page, refusal, serving, until

TABLE = {"game": "sheriff", "players": 2}


@pytest.mark.parametrize("path", ["", "t/none", "api/games", "static/img/logo.svg"])
def test_every_document_has_a_strict_content_security_policy(site, path):
    headers = site.http.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'none'")
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert not any(word in headers["content-security-policy"] for word in ("unsafe", "*", "http"))
    assert not {"set-cookie", "access-control-allow-origin"} & set(headers)


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1"])
def test_another_site_s_page_can_neither_act_nor_open_a_socket(site, origin):
    reply = site.http.post("api/tables", json=TABLE, headers={"Origin": origin})
    assert refusal(reply) == (403, "other_site")
    with pytest.raises(InvalidStatus), site.open().connect(origin=origin):
        pass


def test_the_server_s_own_pages_can(site):
    origin = str(site.http.base_url).rstrip("/")
    assert site.http.post("api/tables", json=TABLE, headers={"Origin": origin}).status_code == 201
    proxied = {"Origin": "https://meez.example:8443", "Host": "meez.example"}
    assert site.http.post("api/tables", json=TABLE, headers=proxied).status_code == 201


def test_a_reply_with_secrets_is_never_cached_or_compressed(site):
    party = site.start()
    for path in ("", "/snapshot"):
        headers = party.get(path, 1).headers
        assert (headers["cache-control"], headers.get("content-encoding")) == ("no-store", None)


def test_a_body_past_its_limit_is_refused_whether_or_not_it_says_its_length(site):
    content = b" " * (limits.MOST_BODY_BYTES + 1)
    for body in (content, iter([content])):
        assert refusal(site.http.post("api/tables", content=body)) == (413, "too_large")
    reply = site.http.post("api/replay", content=b" " * (MOST_RECORD_BYTES + 1))
    assert refusal(reply) == (413, "too_large")


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("[" * limits.MOST_NESTING + "]" * limits.MOST_NESTING, "bad_request"),
        ("[" * (limits.MOST_NESTING + 1) + "]" * (limits.MOST_NESTING + 1), "too_deep"),
        ("[" * 30_000 + "]" * 30_000, "bad_json"),
        ('{"game": "\\ud800", "players": 2}', "bad_json"),
        ('{"game": "sheriff", "players": NaN}', "bad_json"),
        ('{"game": "sheriff", "players": ' + "9" * 5000 + "}", "bad_json"),
        (b"\xff\xfe", "bad_json"),
    ],
    ids=["at the limit", "past it", "far past it", "surrogate", "nan", "huge number", "bytes"],
)
def test_odd_json_is_refused(site, content, code):
    assert refusal(site.http.post("api/tables", content=content))[1] == code


def test_a_header_that_does_not_end_is_cut_off(site):
    address = (site.http.base_url.host, site.http.base_url.port)
    with socket.create_connection(address, PATIENCE) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nLong: ".ljust(limits.MOST_HEADER_BYTES + 1, b"x"))
        assert connection.recv(12) == b"HTTP/1.1 400"


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost:", b"\r\n"])
@pytest.mark.parametrize("answered_before", [False, True])
def test_headers_that_never_come_are_not_waited_for(sqlite_url, monkeypatch, sent, answered_before):
    monkeypatch.setattr("meez.web.server.run.MOST_IDLE_SECONDS", 0.5)
    with serving(sqlite_url) as site:
        client = HTTPConnection(site.http.base_url.host, site.http.base_url.port, PATIENCE)
        with closing(client):
            client.connect()
            if answered_before:
                client.request("GET", "/healthz")
                assert client.getresponse().read()
            client.sock.sendall(sent)
            assert client.sock.recv(1) == b""


def test_a_long_poll_and_a_socket_outlast_the_wait_for_headers(sqlite_url, monkeypatch):
    monkeypatch.setattr("meez.web.server.run.MOST_IDLE_SECONDS", 0.5)
    monkeypatch.setattr("meez.web.routes.tables.LONG_POLL_SECONDS", 1.5)
    with serving(sqlite_url) as site:
        site.http.headers["Connection"] = "close"  # a kept one could be closed just as it is used
        party = site.start()
        with party.page(0) as page:
            version = page.next()["version"]
            assert party.read(after=version)["events"] == []
            party.move(1)
            assert page.next()["version"] > version


def test_an_address_has_only_so_many_sockets_and_gets_them_back(sqlite_url, monkeypatch):
    monkeypatch.setattr("meez.web.http.limits.MOST_SOCKETS_AN_ADDRESS", 1)
    with serving(sqlite_url, rate_limits=True) as site:
        party = site.start()
        with party.page(0) as first:
            first.next()
            with party.connect() as second:
                assert Page(second).next("refused")["error"] == "rate_limited"
        until(lambda: not site.services.limiter.sockets)
        with party.page(1) as later:
            assert later.next()["seat"] == 1


def test_spectators_are_limited_and_cannot_crowd_out_a_player(site):
    party = site.start()
    with ExitStack() as pages:
        for _ in range(MOST_SPECTATORS):
            pages.enter_context(party.page()).next()
        with party.page("a made-up token") as late, party.page(1) as player:
            assert late.next("refused")["error"] == "too_many_watching"
            assert player.next()["seat"] == 1
    until(lambda: not site.services.registry.tables[party.id].connections)


def test_a_long_poll_that_is_given_up_frees_its_place(site, monkeypatch):
    monkeypatch.setattr("meez.web.routes.tables.LONG_POLL_SECONDS", 3600)
    party = site.start()
    with pytest.raises(httpx.ReadTimeout):
        site.http.get(f"api/tables/{party.id}?after=999", timeout=httpx.Timeout(60, read=0.5))
    until(lambda: not site.services.registry.tables[party.id].connections)


def test_a_full_server_opens_no_more_tables_and_serves_those_it_has(sqlite_url):
    with serving(sqlite_url, policy=Policy(most_tables=1)) as site:
        party = site.start()
        assert refusal(site.http.post("api/tables", json=TABLE)) == (429, "too_many_tables")
        party.move(1)


def test_a_table_whose_log_is_full_can_only_finish_its_game(site, monkeypatch):
    party = site.start()
    monkeypatch.setattr("meez.tables.live.live_table.MOST_LOG_BYTES", 100)
    assert refusal(party.ask(0, "chat", text="Hi")) == (429, "table_worn_out")
    party.move(1)


def test_guessing_codes_is_cut_off_for_that_address_alone(sqlite_url):
    with serving(sqlite_url, rate_limits=True) as site:
        code = site.open().snapshot()["code"]

        def look_up(code, address):
            return site.http.get(f"api/codes/{code}", headers={"X-Forwarded-For": address})

        for guess in range(limits.WRONG_CODES.most):
            assert look_up(guess, f"2001:db8::{guess}").status_code == 404
        assert refusal(look_up(code, "2001:db8::ffff")) == (429, "rate_limited")
        assert look_up(code, "2001:db8:1::1").status_code == 200


@pytest.mark.parametrize(
    ("rate", "path"),
    [
        ("http.middleware.REQUESTS", "api/tables/{}/seats"),
        ("http.middleware.UPLOADS", "api/replay"),
        ("routes.reviews.UPLOADED_REVIEWS", "api/review"),
        ("routes.tables.NEW_TABLES", "api/tables"),
        ("routes.tables.HINTS", "api/tables/{}/hint"),
    ],
)
def test_past_a_rate_the_refusal_says_so(sqlite_url, monkeypatch, rate, path):
    with serving(sqlite_url, rate_limits=True) as site:
        party = site.start()
        monkeypatch.setattr(f"meez.web.{rate}", limits.Rate("test", 2, 3600))
        site.http.headers["Authorization"] = f"Bearer {party.tokens[1]}"
        replies = [site.http.post(path.format(party.id), content=json.dumps(TABLE)) for _ in "123"]
        assert replies[1].status_code != 429
        assert refusal(replies[2]) == (429, "rate_limited")
        assert replies[2].headers["retry-after"]


def test_whole_snapshots_have_one_allowance_by_socket_and_by_polling(sqlite_url, monkeypatch):
    for module in ("socket", "tables"):
        rate = limits.Rate("test", 1, 3600)
        monkeypatch.setattr(f"meez.web.routes.{module}.WHOLE_SNAPSHOTS", rate)
    with serving(sqlite_url, rate_limits=True) as site:
        party = site.open()
        party.snapshot()
        assert refusal(party.get("/snapshot")) == (429, "rate_limited")
        with party.page() as page:
            assert page.next("refused")["error"] == "rate_limited"


@pytest.mark.slow
def test_a_party_of_twelve_behind_one_address_meets_no_limit(sqlite_url):
    with serving(sqlite_url, rate_limits=True) as site, ExitStack() as pages:
        for party in [site.start(players=6, options={"rounds": 1}) for _ in range(2)]:
            for seat in range(6):
                pages.enter_context(party.page(seat)).next()
                for _file in range(100):
                    site.http.head("static/js/main.js").raise_for_status()
            party.play_out()
            for _seat in range(6):
                party.get("/replay").raise_for_status()
