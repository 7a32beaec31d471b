"""The second tap of a double tap lands on whatever the first one brought up."""

from playwright.sync_api import expect

from tests.browser.taverns.positions import ANN, BO, table_at, tavern
from tests.support.browser.taverns import action, await_decision, offered, seated
from tests.support.browser.visitors import wait_on

GUESTS = ["miller-1", "pirate-1", "pirate-2"]


def double_tap(button, answered):
    """Taps again as soon as the page has drawn `answered`, a selector, where the button was."""
    page = button.page
    button.tap(trial=True)
    box = button.bounding_box()
    place = box["x"] + box["width"] - 20, box["y"] + box["height"] / 2
    # The page's clock stands still between the taps, so a slow machine cannot part them.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.touchscreen.tap(*place)
    wait_on(page, lambda: page.locator(f'.tv-dock[aria-busy="false"] {answered}').count())
    page.clock.run_for(150)
    page.touchscreen.tap(*place)
    page.clock.resume()
    page.locator(".tv-main-action").tap(trial=True)
    expect(page.locator(".tv-dock")).to_have_attribute("aria-busy", "false")


def phone(visit, table):
    page = visit.seated(table, ANN, has_touch=True, prepare=lambda page: page.clock.install())
    await_decision(page, table, ANN)
    return page


def test_a_double_tap_on_done_hiring_serves_no_one(visit, server):
    table = table_at(server, "hire", seated=["minstrel-1", "miller-1"])
    table.make(BO, {"type": "done"})
    page = phone(visit, table)
    double_tap(action(page, "done"), '[data-action="serve"]')
    assert tavern(table)["served"] == []


def test_a_double_tap_on_serve_leaves_those_who_were_taken_out(visit, server):
    table = table_at(server, "serve", seated=GUESTS, waiters=3)
    page = phone(visit, table)
    for guest in GUESTS[1:]:
        seated(page, guest).tap()
    double_tap(action(page, "serve"), '.tv-main-action[data-action="done"]')
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert tavern(table)["served"] == GUESTS[:1]
    assert ANN in table.read()["to_move"]


def test_a_double_tap_on_hire_leaves_the_pick_sealed(visit, server):
    table = table_at(server, "hire")
    page = phone(visit, table)
    offered(page, f"pirate-{tavern(table)['dice']['green'][0]}").tap()
    double_tap(action(page, "pick"), '[data-action="change"]')
    assert table.read()["view"]["picked"] == [ANN]
