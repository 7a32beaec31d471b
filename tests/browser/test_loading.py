"""How a page arrives: in few requests, in a browser that may be old, and again after an upgrade."""

import re

import pytest
from playwright.sync_api import expect

from meez.games.registry import BUILT_IN
from tests.support.browser.sheriff import (
    FIRST,
    SECOND,
    SHERIFF,
    button,
    card,
    known_table,
    pack,
    ship,
)
from tests.support.browser.visitors import wait_on

MOST_REQUESTS = 19  # the socket too


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_first_visit_takes_few_requests_and_a_second_fetches_no_file(visit, server, game):
    asked = []

    def prepare(page):
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url))

    table = server.table(game, 3, ["Ann", "Bo", "Cy"])
    page = visit.seated(table, 0, language="fa", prepare=prepare)
    page.wait_for_load_state("networkidle")
    assert len({*asked}) <= MOST_REQUESTS, asked

    page.goto(table.path)
    expect(page.locator(".frame")).to_be_visible()
    sizes = page.evaluate(
        "performance.getEntriesByType('resource').map((file) => [file.name, file.transferSize])"
    )
    assert len(sizes) > 5
    assert [name for name, size in sizes if size and "/api/" not in name] == []


def test_a_page_that_opens_with_no_server_says_so_and_goes_on_when_it_is_back(visit, server):
    def prepare(page):
        page.route("**/api/**", lambda route: route.abort())
        page.add_init_script("window.WebSocket = null")

    page = visit(server.table("sheriff", 3).path, prepare=prepare)
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    page.unroute("**/api/**")
    expect(page.locator(".welcome form")).to_be_visible()


def test_a_player_s_own_language_needs_no_help_from_the_browser_s(visit):
    page = visit("?lang=fa", language="en")
    expect(page.locator("[data-game=sheriff] h2")).to_contain_text("شریف")
    expect(page.locator("[data-game=sheriff] .game-blurb")).to_contain_text("چمدان")


def test_a_browser_that_is_too_old_gets_a_plain_message_in_both_languages(visit, server):
    def unknown_containers(route):
        route.fulfill(
            response=route.fetch(), body=route.fetch().text().replace("container-type", "unknown")
        )

    table = server.table("sheriff", 3)
    page = visit(table.path, prepare=lambda page: page.route("**/*.css", unknown_containers))
    page.wait_for_load_state("networkidle")
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_text("این مرورگر قدیمی است")).to_be_visible()
    expect(page.locator(".lobby")).to_have_count(0)


def test_a_forced_dark_mode_changes_no_colour(visit):
    page = visit("rules/taverns", dark=True)
    page.get_by_role("button", name="Dark theme").click()  # a light page on a dark phone
    die = page.locator(".rule-picture .tv-die").first
    page.wait_for_load_state("networkidle")
    before = die.screenshot()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert die.screenshot() == before


def test_a_translator_is_kept_from_all_that_changes(visit, server):
    page = visit.seated(server.table("sheriff", 3, ["Ann", "Bo", "Cy"], timer=300), 0)
    open_to_it = "[...document.querySelectorAll('body *')].filter((part) => part.translate).length"
    assert page.evaluate(open_to_it) == 0


class Upgrade:
    """Makes the server's replies those of a newer build, and counts the page's loads since."""

    def __init__(self, page, unanswered=None):
        self.page = page
        self.loads = 0
        self.replies = 0
        page.on("load", self._count)
        page.route(re.compile("/api/|/healthz"), self._renumber)
        if unanswered:
            page.route(re.compile(unanswered), lambda route: None)
        page.evaluate("dispatchEvent(new Event('online'))")  # as when the server is back
        wait_on(page, lambda: self.replies)

    def _count(self, _page):
        self.loads += 1

    def _renumber(self, route):
        if "after=" in route.request.url:  # a long poll
            return route.continue_()
        reply = route.fetch()
        route.fulfill(response=reply, headers=reply.headers | {"meez-build": "v-newer"})
        self.replies += 1
        return None

    def assert_loads(self, count):
        if self.loads < count:
            self.page.wait_for_event("load")
        self.page.wait_for_timeout(2000)
        assert self.loads == count


def test_an_upgrade_renews_a_page_once_and_not_during_its_player_s_turn(visit, server):
    table = server.table("sheriff", 3, ["Ann", "Bo", "Cy"], first=0)
    seat = table.read()["to_move"][0]
    page = visit.seated(table, seat)
    upgrade = Upgrade(page)
    upgrade.assert_loads(0)
    table.play_until(lambda now: seat not in now["to_move"])
    upgrade.assert_loads(1)
    expect(page.locator(".frame")).to_be_visible()


def test_a_page_from_before_an_upgrade_is_renewed_as_it_opens_even_on_its_player_s_turn(
    visit, server
):
    def older_document(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace('"build": "', '"build": "old'))

    page = visit.seated(known_table(server), FIRST)
    page.route(page.url, older_document, times=1)
    page.reload(wait_until="commit")
    page.wait_for_function("() => history.state?.renewedFor && document.querySelector('.frame')")
    page.wait_for_function(
        """() => document.querySelector("#page-data")?.text.includes('": "v-')"""
    )


def test_an_upgrade_renews_a_shared_device_between_its_players(visit, server):
    table = known_table(server)
    page = visit.seated(table, SHERIFF, FIRST, SECOND)
    page.locator(".cover .gold").click()
    pack(page, "silk")
    upgrade = Upgrade(page)
    upgrade.assert_loads(0)
    button(page, "declare").click()
    upgrade.assert_loads(1)
    expect(page.locator(".cover")).to_contain_text("Pass the device to Ann")


def test_an_upgrade_waits_for_a_move_that_is_on_its_way(visit, server):
    def lose_moves(socket):
        relay = socket.connect_to_server()
        socket.on_message(lambda message: '"move"' in message or relay.send(message))

    def prepare(page):
        page.route_web_socket("**/socket", lose_moves)

    table = known_table(server)
    ship(table, FIRST, {"cheese": 1})
    page = visit.seated(table, SHERIFF, FIRST, SECOND, prepare=prepare)
    page.locator(".cover .gold").click()
    expect(button(page, "pass")).to_be_visible()
    upgrade = Upgrade(page)
    held = []
    page.route("**/actions", lambda route: held.append(route))
    button(page, "pass").click()
    expect(page.locator(".cover")).to_be_visible()
    wait_on(page, lambda: held)
    upgrade.assert_loads(0)
    held[-1].fallback()
    upgrade.assert_loads(1)
    assert table.read()["to_move"] == [SECOND]


def test_an_upgrade_is_noticed_when_the_socket_is_the_first_to_return(visit, server):
    page = visit.seated(known_table(server), SHERIFF)
    upgrade = Upgrade(page, unanswered="/snapshot")
    upgrade.assert_loads(1)


def test_an_upgrade_keeps_a_draft_where_storage_is_blocked(visit, server):
    def block_storage(page):
        page.add_init_script("Object.defineProperty(window, 'sessionStorage', { value: null })")

    page = visit.seated(known_table(server), SECOND, prepare=block_storage)
    pack(page, "silk")
    Upgrade(page).assert_loads(1)
    expect(card(page, "silk", chosen=True)).to_have_count(1)


def test_an_upgrade_waits_for_a_number_box_only_until_it_is_sent(visit, server):
    page = visit.seated(server.table("sheriff", 3), host=True)
    page.locator("summary", has_text="House rules").click()
    box = page.locator(".stepper input:visible").first
    box.fill("5")
    upgrade = Upgrade(page)
    upgrade.assert_loads(0)
    box.press("Enter")
    upgrade.assert_loads(1)


def test_an_upgrade_waits_for_a_name_that_is_being_typed(visit, server):
    page = visit(server.table("sheriff", 3).path)
    name = page.locator(".welcome form").get_by_role("textbox")
    name.fill("An")
    upgrade = Upgrade(page)
    upgrade.assert_loads(0)
    name.fill("")
    upgrade.assert_loads(1)
