"""The serve phase: two gold dice serve either the knight, or both the miller and the pirate."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

import meez
from meez.games.taverns.board.presenter import present
from meez.games.taverns.state import Tray
from meez.web.http.json_io import encode
from tests.browser.taverns.positions import ANN, BO, table_at, tavern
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


@pytest.mark.parametrize("language", ["en", "fa"])
def test_the_dice_stay_under_the_finger_as_the_choice_changes(visit, table, language):
    page = visit.seated(table, ANN, language=language)
    dice = page.locator(".tv-picker button")
    expect(action(page, "serve")).to_be_visible()
    place = dice.last.bounding_box()
    seated(page, "miller-1").click()
    expect(action(page, "serve")).to_have_attribute("aria-disabled", "true")
    assert dice.last.bounding_box() == pytest.approx(place, abs=1)
    dice.first.click()
    expect(action(page, "plan")).to_be_visible()
    assert dice.last.bounding_box() == pytest.approx(place, abs=1)


def test_one_tap_confirms_the_best_plan_and_the_last_round_is_announced(page, table):
    expect(page.locator(".tv-last")).not_to_contain_text("Last round!")
    action(page, "serve").click()
    assert served_in_the_end(table) == ["knight-1"]
    expect(page.locator(".tv-last")).to_contain_text("Last round!")
    expect(page.locator(".status")).to_contain_text("Last round!")


def test_tapping_guests_changes_the_plan_and_one_tap_serves_them_all(page, table):
    seated(page, "knight-1").click()
    expect(seated(page, "knight-1")).to_contain_text("Waits")
    seated(page, "miller-1").click()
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


def chosen(page):
    """The seated guests that have dice under them, by their places."""
    guests = page.locator('.tv-own [data-zone="seated"] .tv-card')
    looks = guests.evaluate_all("(cards) => cards.map((card) => card.dataset.look)")
    return [at for at, look in enumerate(looks) if look == "chosen"]


def test_any_set_that_the_dice_can_serve_can_be_chosen(visit, server):
    trio = ["minstrel-1", "herald-1", "knight-1"]  # 7, 10 and 12
    table = server.table("taverns", 2, ["Ann", "Bo"])
    game = meez.new_game("taverns", 2)
    state = game.start(game.deal(Random(0)))
    own = state.taverns[ANN]._replace(seated=tuple(trio), dice=Tray((1, 2, 2, 4, 6), (), 2, 0))
    view = game.view(state._replace(phase="serve", taverns=(own, own)), ANN)
    shown = json.loads(encode({"view": view, "board": present(game, view, "en")}))

    def prepare(page):
        page.route_web_socket("**", lambda socket: None)
        page.route("**/snapshot*", lambda route: route.fulfill(json=table.snapshot(ANN) | shown))

    page = visit.seated(table, ANN, prepare=prepare)
    expect(action(page, "serve")).to_be_visible()
    assert chosen(page) == [1, 2]
    for guest, expected in [(2, [1]), (0, [0, 1]), (2, []), (1, [0, 2]), (2, [0]), (1, [0, 1])]:
        seated(page, trio[guest]).click()
        assert chosen(page) == expected
    page.unroute_all(behavior="ignoreErrors")


def test_a_set_that_cannot_be_served_says_so_and_drops_no_one(page, table):
    seated(page, "miller-1").click()
    expect(page.locator(".tv-prompt")).to_contain_text("cannot serve these guests together")
    for guest in ("miller-1", "knight-1"):
        expect(seated(page, guest)).to_have_attribute("aria-pressed", "true")
    expect(action(page, "serve")).to_be_disabled()
    seated(page, "miller-1").click()
    assert chosen(page) == [GUESTS.index("knight-1")]


def test_guests_who_were_taken_out_stay_out(visit, server):
    guests = ["pirate-1", "pirate-1", "miller-1", "pirate-1"]
    table = table_at(server, "serve", seated=guests, chairs=4, waiters=4)
    page = visit.seated(table, ANN)
    for at in (0, 2):
        page.locator('.tv-own [data-zone="seated"] .tv-card').nth(at).click()
    table.make(BO, {"type": "done"})
    page.reload()
    expect(action(page, "serve")).to_contain_text("Serve 2 guests")
    assert chosen(page) == [1, 3]
    action(page, "serve").click()
    for _ in range(2):
        expect(page.locator(".tv-news")).to_have_text("You served 2 guests for 6 coins.")
        expect(action(page, "serve")).to_have_count(0)
        assert chosen(page) == []
        page.reload()
    page.get_by_role("button", name="Take back").click()
    expect(action(page, "serve")).to_contain_text("Serve 2 guests")
    assert chosen(page) == [1, 3]
    assert tavern(table)["served"] == []


def test_a_player_is_told_when_the_table_said_done_for_them(visit, server):
    page = visit.seated(table_at(server, "improve"), ANN)
    expect(page.locator(".tv-news")).to_have_text("You could serve no one.")
