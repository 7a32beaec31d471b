"""axe-core, 44 px targets and no sideways scroll, and the keyboard. Each board has its own too."""

import pytest
from playwright.sync_api import expect

from meez.games.registry import BUILT_IN
from tests.support.browser.checks import assert_usable
from tests.support.browser.samples import MISTAKE
from tests.support.browser.server import wait_until
from tests.support.browser.visitors import DESKTOP, PHONE, go_home_from_table, wait_until_settled

LONG_NAMES = ["W" * 24, "محمدحسین میرزاآقاخانی", "Bo"]
# The two themes, directions and sizes, each of them once.
LOOKS = {
    "phone-fa-dark": {"size": PHONE, "language": "fa", "dark": True},
    "desktop-en-light": {"size": DESKTOP, "language": "en", "dark": False},
}
MOST_TABS = 80


@pytest.fixture(params=LOOKS)
def look(request):
    return LOOKS[request.param]


def check(page, ready):
    expect(page.locator(ready).first).to_be_visible()
    assert_usable(page)


def check_sheet(page, opener, ready=""):
    opener.click()
    check(page, f"dialog {ready}")
    page.keyboard.press("Escape")


def test_home(visit, server, look):
    page = visit.seated(server.table("sheriff", 4, LONG_NAMES), 0, **look)
    go_home_from_table(page)
    check(page, ".visit")
    check_sheet(page, page.locator(".game-actions button").first)


def test_an_error_and_the_upload_page(visit, look):
    for path in ("t/nothing", "replay"):
        check(visit(path, **look), ".site .panel")


def test_lobby(visit, server, look):
    table = server.table("sheriff", 5, LONG_NAMES, bots=["easy"])
    table.act(0, "chat", text="m" * 300)
    check(visit(table.path, **look), ".qr img")
    page = visit.seated(table, 0, host=True, **look)
    for fold in page.locator("summary").all():
        fold.click()
    check(page, ".qr img")


@pytest.mark.parametrize("game", BUILT_IN)
def test_rules_and_lesson(visit, game, look):
    page = visit(f"rules/{game}", **look)
    check(page, ".rule-picture")
    page.goto(f"learn/{game}")
    check(page, ".coach")


def test_the_frame_and_its_sheets(visit, server, look):
    table = server.table("sheriff", 3, LONG_NAMES, first=2, timer=300)
    table.act(0, "chat", text="m" * 300)
    page = visit.seated(table, 0, host=True, **look)
    page.locator(".tool").nth(1).click()
    check(page, ".strip.hint")
    menu = page.locator(".frame-bar button").first
    check_sheet(page, menu)
    for item in range(4):
        menu.click()
        check_sheet(page, page.locator("button.menu-item").nth(item))
    if look["size"] == PHONE:
        check_sheet(page, page.locator(".ticker"), ".feed")
        check_sheet(page, page.locator(".tool").last, ".pill")


def test_cover_and_tv(visit, server, look):
    table = server.table("taverns", 3, LONG_NAMES)
    page = visit.seated(table, 0, 1, 2, **look)
    check(page, ".cover")
    page.goto(f"{table.path}?tv")
    check(page, ".stage > *")


def test_results_replay_and_review(visit, server, look):
    table = server.table("sheriff", 3, LONG_NAMES, options={"rounds": 1})
    table.play_until()
    page = visit.seated(table, 0, host=True, **look)
    check(page, ".chart")
    page.locator(".after-links a").first.click()
    check(page, ".player")
    check_sheet(page, page.locator(".tool").first, ".chart")
    chances = [{"index": 0, "chances": [0.3, 0.3, 0.4]}, {"index": 6, "chances": [1, 0, 0]}]
    review = {"chances": chances, "mistakes": [[MISTAKE], [], []]}
    page.route("**/api/**/review*", lambda route: route.fulfill(json=review))
    check_sheet(page, page.locator(".tool").last, ".mistake")


def press(page, name):
    """Tabs to a button and presses it."""
    button = page.get_by_role("button", name=name).first
    expect(button).to_be_enabled()
    for _ in range(MOST_TABS):
        if button.evaluate("button => button === document.activeElement"):
            wait_until_settled(page)
            page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def test_the_keyboard_leads_from_home_to_a_move(visit, server):
    page = visit()
    press(page, "Play with bots")
    press(page, "Start the game")
    press(page, "Rules")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Rules", exact=True)).to_be_focused()

    def version():
        return server.api.get(page.url.replace("/t/", "/api/tables/")).json()["version"]

    press(page, "Hint")
    before = version()
    press(page, "Make this move")
    wait_until(lambda: version() > before)
    # The pressed button is gone, and the next Tab must not start again from the top.
    expect(page.locator(".stage:focus-within")).to_be_visible()
