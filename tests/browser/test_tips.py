"""In a real game, a rule is explained when it first applies."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import sheriff_box
from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import UPRIGHT, assert_in_view, assert_legible, double_text
from tests.support.browser.sheriff import FIRST, SECOND, SHERIFF, known_table, ship, skip_to
from tests.support.browser.visitors import wait_on, wait_until_settled

CHEESE = {"cheese": 1}
# A wide screen, whose log tells what the page has shown, and a clock that a test can move on.
WATCHING = {"size": {"width": 1100, "height": 700}, "prepare": lambda page: page.clock.install()}


def tip(page):
    return page.locator(".strip.tip")


def foot(button):
    return button.evaluate("button => button.getBoundingClientRect().bottom")


def hear_of(page, table, seat, cards, verdict, goods=CHEESE):
    """A suitcase is settled, and the page has shown it."""
    told = page.locator('[data-event="passed"], [data-event="inspected"]')
    before = told.count()
    ship(table, seat, cards, goods, verdict)

    def shown():
        if page.locator('[data-action="skip"]').count():
            page.clock.fast_forward(1000)
        return told.count() > before

    wait_on(page, shown)


def watching(visit, table, *seats):
    return visit.seated(table, *seats, tips=True, **WATCHING)


def test_a_tip_has_the_tables_figures_and_is_shown_once(visit, server):
    table = known_table(server, fine_per_card=2)
    page = watching(visit, table, SHERIFF)
    hear_of(page, table, FIRST, CHEESE, "inspect")
    expect(tip(page)).to_contain_text("pays the merchant 2 coins for each card")
    page.get_by_role("button", name="Got it").click()
    expect(tip(page)).to_have_count(0)
    page.reload()
    expect(page.locator('[data-event="inspected"]')).to_have_count(1)
    hear_of(page, table, SECOND, CHEESE, "inspect")
    expect(tip(page)).to_contain_text("income")


def test_a_tip_that_was_read_in_one_sheriff_is_still_shown_in_the_other(visit, server):
    table = sheriff_box.known_table(server)
    for seat in (FIRST, SECOND):
        sheriff_box.ship(table, seat, "apple", "apple")
    sheriff_box.offer(table, FIRST, 2)
    page = watching(visit, table, SHERIFF)
    page.evaluate("""localStorage.setItem("meez:tips read:sheriff", '["bribe"]')""")
    page.reload()
    expect(page.locator(".sb-board")).to_be_visible()
    sheriff_box.offer(table, SECOND)
    expect(tip(page)).to_contain_text("A bribe is paid only if")


def test_a_tip_on_a_position_is_for_its_players_alone(visit, server):
    table = server.table("taverns", 2, ["Ann", "Bo"], options={"max_rounds": 1})
    assert "tips_now" not in table.snapshot()
    expect(tip(watching(visit, table, 0))).to_contain_text("The game ends with round 1")


def test_a_tip_waits_for_the_suitcase_to_open(visit, server):
    table = known_table(server)
    page = watching(visit, table, SHERIFF)
    ship(table, FIRST, {"silk": 1}, CHEESE)
    skip_to(page, '.sh-board[data-step="judge"]')
    page.clock.fast_forward(5000)
    wait_until_settled(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    table.make(SHERIFF, {"type": "inspect"})
    expect(page.locator('[data-action="skip"]')).to_be_visible()
    assert tip(page).count() == 0
    page.clock.resume()
    expect(tip(page)).to_contain_text("Our ruling Each seized")


def test_a_tip_for_the_mover_reaches_no_one_else_and_none_reaches_the_tv(visit, server):
    table = known_table(server)
    own, other = watching(visit, table, FIRST), watching(visit, table, SHERIFF)
    tv = visit(f"{table.path}?tv", **WATCHING)
    expect(tv.locator(".sh-board")).to_be_visible()
    hear_of(other, table, FIRST, {"silk": 1}, "pass")
    expect(tip(own)).to_contain_text("Sell your contraband")
    assert tip(other).count() == 0
    hear_of(tv, table, SECOND, CHEESE, "inspect")
    assert tip(tv).count() == 0
    expect(tip(other)).to_be_visible()


def test_a_tip_leaves_a_shared_device_with_its_player(visit, server):
    table = known_table(server)
    page = watching(visit, table, FIRST, SECOND)
    page.locator(".cover .gold").click()
    expect(page.locator(".sh-dock")).to_be_visible()
    hear_of(page, table, FIRST, {"silk": 1}, "pass")
    expect(page.locator(".cover")).to_be_visible()
    assert tip(page).count() == 0


def test_tips_are_turned_off_in_the_strip_and_on_again_in_the_menu(visit, server):
    table = known_table(server)
    page = watching(visit, table, SHERIFF)
    hear_of(page, table, FIRST, CHEESE, "inspect")
    page.get_by_role("button", name="No more tips").click()
    hear_of(page, table, SECOND, {"silk": 1}, "inspect")
    assert tip(page).count() == 0
    page.get_by_role("button", name="Menu").click()
    switch = page.get_by_role("switch", name="Tips on the rules")
    expect(switch).not_to_be_checked()
    switch.click()
    page.keyboard.press("Escape")
    hear_of(page, table, SECOND, CHEESE, "pass")
    expect(tip(page)).to_be_visible()


def test_a_tip_covers_nothing_and_leaves_the_buttons_in_place(visit, server):
    table = known_table(server)
    page = visit.seated(table, SHERIFF, tips=True, language="fa", size=UPRIGHT)
    inspect = page.locator('[data-action="inspect"]')
    before = foot(inspect)
    ship(table, FIRST, CHEESE, verdict="inspect")
    expect(tip(page)).to_be_visible()
    assert foot(inspect) == pytest.approx(before, abs=1)
    assert_in_view(inspect, page.locator(".frame-bar button"), page.locator(".frame-tools button"))
    assert_usable(page)
    assert_legible(page, ignore=".stage")
    double_text(page)
    assert_legible(page, ignore=".stage")
