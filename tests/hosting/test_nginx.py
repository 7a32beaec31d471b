"""The public server's recipe: HTTPS, under a sub-path."""

import ssl
from contextlib import ExitStack, contextmanager
from itertools import product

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
def proxied(port, *servers, changes=()):
    with ExitStack() as stack:
        for server in servers:
            stack.enter_context(server)
        folder = stack.enter_context(running_nginx(port, *servers, changes=changes))
        yield stack.enter_context(client(port, folder))


def client(port, folder):
    return httpx.Client(
        base_url=f"https://127.0.0.1:{port}{PREFIX}",
        verify=ssl.create_default_context(cafile=folder / "fullchain.pem"),
        timeout=PATIENCE,
        trust_env=False,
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
    assert sum('"/status","value":"over"' in push for push in pushes) >= 2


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


PASSING = ("proxy_pass http://meez/;", "proxy_pass http://meez;")
SILENT = ("proxy_set_header X-Original-URI $request_uri;", "")
EXACT = (f"location {PREFIX}metrics", f"location = {PREFIX}metrics")


@pytest.mark.slow
@pytest.mark.parametrize(
    "changes",
    [[], [PASSING], [SILENT, EXACT], [PASSING, SILENT, EXACT]],
    ids=["as documented", "passing the sub-path", "the file of 0.1.0", "that, passing it"],
)
def test_no_spelling_of_the_path_reaches_the_metrics(tmp_path, sqlite_url, port, changes):
    public = f"https://meez.test:{port}{PREFIX}"
    server = meez_serve(tmp_path, sqlite_url, "--metrics", "--public-url", public)
    starts = [PREFIX, "//games//meez//", "/%67ames%2Fmeez/", "/games/x/../meez/"]
    middles = ["", "games/meez/", "games/meez/games/meez/", "games%2fmeez%2f", "%2567ames/meez/"]
    middles += ["./", "static/../", "static/%2e%2e/", "static/%252e%252e/", "%2F"]
    ends = ["metrics", "%6Detrics", "%256Detrics", "Metrics", "metrics/", "metrics/.", "metrics?a"]
    ends += ["metrics%0A", "metrics%0D%0A", "metrics%3F", "metrics%23", "metrics#", "metrics%20"]
    with proxied(port, server, changes=changes) as api:

        def get(path):  # as it is written: httpx would tidy it
            return api.get("", extensions={"target": path.encode()})

        assert "meez_tables" in server.site.http.get("metrics").text
        assert [get(f"{PREFIX}{path}").status_code for path in ("", "api/games?a=b")] == [200, 200]
        paths = map("".join, product(starts, middles, ends))
        assert [path for path in paths if get(path).status_code != 404] == []
        if SILENT not in changes:
            assert get(f"{PREFIX}games/meez/api/games").status_code == 404


def test_no_log_of_the_proxy_holds_a_table_s_address(tmp_path, sqlite_url, port):
    with (
        meez_serve(tmp_path, sqlite_url) as server,
        running_nginx(port, server) as folder,
        client(port, folder) as api,
    ):
        table = Site(api).open().id
        api.headers["Referer"] = f"{api.base_url}t/{table}"
        replies = [
            api.get(f"t/{table}"),
            api.get(api.base_url.join("/favicon.ico")),
            api.get("metrics"),
            api.get(f"t/{table}", headers={"Long": "x" * 10_000}),
            api.post(f"api/tables/{table}/rules-file", content=b" " * 6_000_000),
        ]
        server.kill()
        replies += [api.get(f"t/{table}"), api.get("api/games")]
        assert [reply.status_code for reply in replies] == [200, 404, 404, 400, 413, 502, 502]
        logs = [(folder / name).read_text("utf-8") for name in ("access.log", "error.log")]
    assert "start worker" in logs[1], "nginx's own life is still logged"
    assert table not in "".join(logs)


def test_a_game_goes_on_through_the_proxy_when_one_of_two_servers_dies(tmp_path, postgres, port):
    database = postgres.new_database()
    servers = meez_serve(tmp_path, database), meez_serve(tmp_path, database)
    with proxied(port, *servers) as api:
        party = Site(api).start(bots=["easy"])
        party.move(1)
        servers[0].kill()
        assert party.play_out()["status"] == "over"
