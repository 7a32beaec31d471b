"""The serve phase: two gold dice serve either the knight, or both the miller and the pirate."""

import pytest
from playwright.sync_api import expect

from tests.browser.taverns.positions import ANN, table_at, tavern
from tests.support.browser.server import wait_until
from tests.support.browser.taverns import action, seated

GUESTS = ["miller-1", "pirate-1", "knight-1", "minstrel-1"]


@pytest.fixture
def table(server):
    return table_at(server, "serve", seated=GUESTS, chairs=4, target_points=3)


@pytest.fixture
def page(visit, table):
    return visit.seated(table, ANN)


def served_in_the_end(table):
    wait_until(lambda: ANN not in table.read()["to_move"])
    return sorted(tavern(table)["served"])


def test_one_tap_confirms_the_best_plan_and_the_last_round_is_announced(page, table):
    expect(page.locator(".tv-last")).not_to_contain_text("Last round!")
    action(page, "serve").click()
    assert served_in_the_end(table) == ["knight-1"]
    expect(page.locator(".tv-last")).to_contain_text("Last round!")
    expect(page.locator(".status")).to_contain_text("Last round!")


def test_tapping_guests_changes_the_plan_and_one_tap_serves_them_all(page, table):
    seated(page, "miller-1").click()
    expect(seated(page, "knight-1")).to_contain_text("Waits")
    seated(page, "pirate-1").click()
    expect(action(page, "serve")).to_have_accessible_name("Serve 2 guests 3 coins and 1 point")
    action(page, "serve").click()
    assert served_in_the_end(table) == ["miller-1", "pirate-1"]


def test_dice_can_be_given_by_hand_and_a_wrong_sum_says_why(page, table):
    page.get_by_role("button", name="gold die", exact=True).first.click()
    seated(page, "knight-1").click()
    expect(page.locator(".toast")).to_contain_text("exactly 12")
    seated(page, "pirate-1").click()
    expect(page.locator(".tv-news")).to_have_text("You served 1 guest for 3 coins.")
    assert tavern(table)["served"] == ["pirate-1"]


def test_a_guest_that_the_dice_cannot_serve_says_why(page):
    seated(page, "minstrel-1").click()
    expect(page.locator(".toast")).to_contain_text("Minstrel needs exactly 18")


def test_done_warns_while_a_guest_could_be_served(page, table):
    action(page, "done").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your dice could still serve: Miller")
    page.get_by_role("button", name="Not yet").click()
    assert ANN in table.read()["to_move"]
    action(page, "done").click()
    page.get_by_role("button", name="Finish anyway").click()
    assert served_in_the_end(table) == []


def test_a_hint_becomes_the_plan_on_show(page, table):
    seated(page, "miller-1").click()
    with page.expect_response("**/hint") as reply:
        page.get_by_role("button", name="Hint").click()
    advised = reply.value.json()["move"]["card"]
    expect(page.locator(".tv-own .suggested")).to_have_attribute("data-card", advised)
    action(page, "serve").click()
    assert wait_until(lambda: tavern(table)["served"]) == [advised]


def test_a_player_is_told_when_the_table_said_done_for_them(visit, server):
    page = visit.seated(table_at(server, "improve"), ANN)
    expect(page.locator(".tv-news")).to_have_text("You could serve no one.")
