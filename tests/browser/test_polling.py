"""With sockets blocked, a page polls, often through a proxy that cuts idle requests."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser.line import LOST, block_sockets, playing, record_warnings, warnings
from tests.support.browser.visitors import DESKTOP, wait_on

CUTS = {
    "reset": lambda route: route.abort("connectionreset"),
    "502": lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"),
    "504": lambda route: route.fulfill(status=504, body="<h1>Gateway Timeout</h1>"),
    "empty reply": lambda route: route.fulfill(status=200, body=""),
}


class Proxy:
    """Keeps each poll that would be idle for longer than its limit, for the test to cut."""

    def __init__(self, limit):
        self.limit = limit
        self.down = False
        self.kept = []
        self.passed = []

    def install(self, page):
        page.clock.install()
        record_warnings(page)
        block_sockets(page)
        page.route("**/snapshot*", self._relay)

    def _relay(self, route):
        query = parse_qs(urlsplit(route.request.url).query)
        idle = float(query.get("wait", [25])[0]) if "after" in query else 0
        if self.down or idle > self.limit:
            self.kept.append(route)
        else:
            self.passed.append(idle)
            route.continue_()

    def next_kept(self, page):
        wait_on(page, lambda: self.kept)
        return self.kept.pop()


def check_news_arrives_unannounced(page, table):
    table.act(1, "chat", text="through the proxy")
    expect(page.locator(".chat-lines")).to_contain_text("through the proxy")
    assert warnings(page) == []


def test_a_poll_ends_well_before_the_usual_limit_of_20_seconds(visit, server):
    table, proxy = playing(server), Proxy(limit=15)
    page = visit.seated(table, 0, size=DESKTOP, prepare=proxy.install)
    check_news_arrives_unannounced(page, table)
    assert not proxy.kept


@pytest.mark.parametrize("cut", CUTS)
def test_a_poll_that_is_cut_is_no_outage_and_the_next_is_shorter(visit, server, cut):
    table, proxy = playing(server), Proxy(limit=5)
    page = visit.seated(table, 0, size=DESKTOP, prepare=proxy.install)
    CUTS[cut](proxy.next_kept(page))
    wait_on(page, lambda: any(proxy.passed))
    check_news_arrives_unannounced(page, table)


def test_even_a_proxy_that_holds_no_poll_at_all_brings_the_news(visit, server):
    table, proxy = playing(server), Proxy(limit=0)
    page = visit.seated(table, 0, size=DESKTOP, prepare=proxy.install)
    for cut in CUTS.values():
        cut(proxy.next_kept(page))
    last = proxy.next_kept(page)
    table.act(1, "chat", text="between polls")
    CUTS["reset"](last)
    expect(page.locator(".chat-lines")).to_contain_text("between polls")
    assert warnings(page) == []


def test_a_poll_that_is_dropped_in_silence_is_no_outage(visit, server):
    table, proxy = playing(server), Proxy(limit=5)
    page = visit.seated(table, 0, size=DESKTOP, prepare=proxy.install)
    proxy.next_kept(page)
    page.clock.fast_forward(15_000)
    wait_on(page, lambda: any(proxy.passed))
    check_news_arrives_unannounced(page, table)


@pytest.mark.parametrize("answer", ["502", "none"])
def test_a_real_outage_shows_at_the_next_request(visit, server, answer):
    table, proxy = playing(server), Proxy(limit=5)
    page = visit.seated(table, 0, size=DESKTOP, prepare=proxy.install)
    poll = proxy.next_kept(page)
    proxy.down = True
    CUTS["502"](poll)
    check = proxy.next_kept(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    if answer == "none":
        page.clock.run_for(3000)
    else:
        CUTS[answer](check)
    expect(page.get_by_text(LOST)).to_be_visible()

    proxy.down = False
    page.clock.resume()
    if answer == "none":
        check.continue_()
    expect(page.get_by_text(LOST)).to_be_hidden()
