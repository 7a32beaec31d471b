"""The public server's recipe: HTTPS, under a sub-path."""

import ssl
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from meez.core.record import MOST_RECORD_BYTES
from tests.support.browser.server import ApiTable
from tests.support.browser.sheriff import play_to_the_end
from tests.support.browser.visitors import Visitors, sit_down
from tests.support.nginx import PREFIX, running_nginx
from tests.support.process import Process, free_port, meez_serve
from tests.support.server import PATIENCE, Site, refusal

pytestmark = pytest.mark.nginx


@pytest.fixture
def port():
    return free_port()


@contextmanager
def proxied(port, *servers):
    with ExitStack() as stack:
        for server in servers:
            stack.enter_context(server)
        certificate = stack.enter_context(running_nginx(port, *servers))
        yield stack.enter_context(
            httpx.Client(
                base_url=f"https://127.0.0.1:{port}{PREFIX}",
                verify=ssl.create_default_context(cafile=certificate),
                timeout=PATIENCE,
                trust_env=False,
            )
        )


@pytest.mark.parametrize("told", [True, False], ids=["with --public-url", "without"])
def test_a_whole_game_keeps_the_prefix_and_the_scheme(browser, tmp_path, sqlite_url, port, told):
    public = f"https://meez.test:{port}{PREFIX}"
    flags = ["--public-url", public] if told else []
    replies, sockets, pushes = [], [], []

    def watch(page):
        page.on("response", replies.append)
        page.on("websocket", lambda socket: sockets.append(socket.url))
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: pushes.append(f)))

    with proxied(port, meez_serve(tmp_path, sqlite_url, *flags)) as api:
        visit = Visitors(browser, public)
        host = visit(public.rstrip("/"), prepare=watch, ignore_https_errors=True)
        host.locator("[data-game=sheriff]").get_by_role("button", name="Play with friends").click()
        host.get_by_label("Your name").fill("Ann")
        host.get_by_role("radio", name="2", exact=True).check()
        host.get_by_role("radio", name="Quick").check()
        host.get_by_role("button", name="Get the invite link").click()
        invite = host.get_by_label("Invite link").input_value()
        table = ApiTable(api, invite.removeprefix(f"{public}t/"), host=None)
        assert invite == public + table.path

        by_code = f"c/{table.snapshot()['code']}"
        friend = visit(by_code, language="fa", prepare=watch, ignore_https_errors=True)
        assert friend.url == invite
        expect(friend.locator('[property="og:url"]')).to_have_attribute("content", invite)
        picture = friend.locator('[property="og:image"]').get_attribute("content")
        assert api.get(picture.removeprefix(public)).headers["content-type"] == "image/png"
        sit_down(friend, "رضا")
        host.get_by_role("button", name="Start with 2 players").click()
        expect(host.locator(".stage")).to_be_visible()
        play_to_the_end(table, {0: host, 1: friend})
        for page in (host, friend):
            expect(page.locator(".results")).to_be_visible()
        host.goto(f"{invite}/replay")
        expect(host.locator(".stage")).to_be_visible()
        visit.close()

    assert not visit.faults
    assert [reply.url for reply in replies if not reply.url.startswith(public)] == [public[:-1]]
    assert [reply.url for reply in replies if reply.status >= 400] == []
    assert set(sockets) == {f"wss://meez.test:{port}{PREFIX}api/tables/{table.id}/socket"}
    assert sum('"status":"over"' in push for push in pushes) >= 2


def test_a_forged_address_does_not_get_round_a_rate_limit(tmp_path, sqlite_url, port):
    with proxied(port, Process(tmp_path, sqlite_url)) as api:
        forged = ({"X-Forwarded-For": f"127.0.1.{number}"} for number in range(100))
        assert any(api.get("api/codes/000000", headers=h).status_code == 429 for h in forged)


def test_the_proxy_hides_the_metrics_and_lets_the_largest_record_in(tmp_path, sqlite_url, port):
    server = meez_serve(tmp_path, sqlite_url, "--metrics")
    with proxied(port, server) as api:
        assert "meez_tables" in server.site.http.get("metrics").text
        assert api.get("metrics").status_code == 404
        upload = api.post("api/replay", content=b" " * MOST_RECORD_BYTES)
        assert refusal(upload) == (422, "empty_file")


def test_a_game_goes_on_through_the_proxy_when_one_of_two_servers_dies(tmp_path, postgres, port):
    database = postgres.new_database()
    servers = meez_serve(tmp_path, database), meez_serve(tmp_path, database)
    with proxied(port, *servers) as api:
        party = Site(api).start(bots=["easy"])
        party.move(1)
        servers[0].kill()
        assert party.play_out()["status"] == "over"
