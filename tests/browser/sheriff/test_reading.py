"""Whether the board can be read and reached: on a phone, in Persian, by keyboard, by ear."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.sheriff import (
    FIRST,
    SECOND,
    SHERIFF,
    button,
    card,
    known_table,
    pack,
    ship,
    skip_to,
    tile,
    view_at,
)

SIX = ["Sara", "رضا", "Alexandria the Great", "مریم", "Nima", "بهرام"]


def assert_all_on_screen(page):
    for part in page.locator(".sh-dock :is(button, select), .sh-gate, .sh-tile").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    gate, dock = (page.locator(part).bounding_box() for part in (".sh-gate", ".sh-dock"))
    assert gate["y"] + gate["height"] <= dock["y"] + 1
    assert_usable(page)


@pytest.mark.parametrize(("language", "dark"), [("en", False), ("fa", True)])
def test_with_six_players_every_decision_fits_a_phone(visit, server, language, dark):
    options = {"opening_hand": "nine", "black_market": "bag_and_hand", "max_bribe": 10}
    table = server.table("sheriff", 6, SIX, first=SHERIFF, options=options)
    merchant = visit.seated(table, FIRST, language=language, dark=dark)
    expect(button(merchant, "sell")).to_be_visible()
    assert_all_on_screen(merchant)

    table.play_until(lambda now: now["view"]["step"] == "load")
    expect(button(merchant, "declare")).to_be_visible()
    pack(merchant, *[None] * 5)
    assert_all_on_screen(merchant)

    button(merchant, "declare").click()
    sheriff = visit.seated(table, SHERIFF, language=language, dark=dark)
    expect(button(sheriff, "inspect")).to_be_enabled()
    assert_all_on_screen(sheriff)

    button(sheriff, "inspect").click()
    tile(merchant, FIRST).get_by_role("button").click()
    expect(merchant.locator("dialog .sh-suitcases")).to_be_visible()
    assert_usable(merchant)


def test_the_gate_stays_in_sight_under_a_browsers_bars_and_on_a_phones_side(visit, server):
    page = visit.seated(server.table("sheriff", 6, SIX, first=SHERIFF), FIRST)
    for width, height in ((360, 620), (740, 360)):
        page.set_viewport_size({"width": width, "height": height})
        expect(button(page, "declare")).to_be_in_viewport(ratio=1)
        assert page.locator(".stage").evaluate("stage => stage.scrollHeight <= stage.clientHeight")


def test_the_scene_keeps_its_size_when_a_large_hand_overflows_the_phone(visit, server):
    options = {"opening_hand": "random", "hand_size": 15}
    page = visit.seated(server.table("sheriff", 6, SIX, first=SHERIFF, options=options), FIRST)
    expect(button(page, "declare")).to_be_in_viewport(ratio=1)
    assert page.locator(".sh-luggage").bounding_box()["width"] > 50


def test_a_persian_count_stands_to_the_right_of_its_good(visit, server):
    page = visit.seated(known_table(server), FIRST, language="fa")
    pack(page, "cheese", "cheese")
    count, good = button(page, "declare").evaluate(
        """(button) => ["۲", "پنیر"].map((word) => {
          const text = [...button.childNodes].find((node) => node.data.includes(word));
          const range = new Range();
          range.setStart(text, text.data.indexOf(word));
          range.setEnd(text, text.data.indexOf(word) + 1);
          return range.getBoundingClientRect().x;
        })"""
    )
    assert count > good


def press(page, target, key):
    """Tabs to a control, and presses a key on it."""
    expect(target).to_be_enabled()
    skip_to(page, ".sh-board")
    for _ in range(80):
        if target.evaluate("target => target === document.activeElement"):
            return page.keyboard.press(key)
        page.keyboard.press("Tab")
    return pytest.fail(f"Tab never reaches {target}")


def test_every_kind_of_move_can_be_made_by_keyboard(visit, server):
    table = known_table(server)
    ship(table, FIRST, {"cheese": 1}, verdict="pass")
    merchant, sheriff = visit.seated(table, SECOND), visit.seated(table, SHERIFF)
    silk = merchant.get_by_role("button", name="silk, contraband, sells for 8 coins").first
    press(merchant, silk, "Space")
    press(merchant, merchant.get_by_role("button", name="silk, declared as cheese"), "Enter")
    press(merchant, merchant.get_by_role("button", name="Declare 1 bread"), "Enter")
    press(sheriff, sheriff.get_by_role("button", name="Let pass"), "Enter")
    press(merchant, merchant.get_by_role("button", name="Sell for 8 coins"), "Enter")
    assert view_at(table, "load")["players"][SECOND]["coins"] == 6 + 3 + 3 + 8


def test_a_players_tile_says_in_words_all_that_it_shows(visit, server):
    table = known_table(server, starting_coins=0, liar_fine=5)
    ship(table, FIRST, {"cheese": 3, "silk": 1}, {"cheese": 4}, "inspect")
    page = visit.seated(table, SECOND)
    expect(tile(page, FIRST).get_by_role("button")).to_have_accessible_name(
        "Bo. 10 points. 0 coins. Debt: 2. Warehouse: 3 cheese"
    )
    expect(tile(page, FIRST).locator(".sh-purse [data-picture='debt'] use")).to_be_visible()
    expect(page.get_by_role("button", name="first to 3 cheese. Won by Bo")).to_be_visible()


def test_a_player_who_is_away_is_marked_on_their_tile(visit, server):
    def bo_is_away(route):
        snapshot = route.fetch().json()
        snapshot["seats"][FIRST]["away"] = True
        route.fulfill(json=snapshot)

    def prepare(page):
        page.route_web_socket("**", lambda socket: None)
        page.route("**/snapshot*", bo_is_away)

    page = visit.seated(known_table(server), SECOND, prepare=prepare)
    expect(tile(page, FIRST).locator(".sh-away")).to_be_visible()
    expect(page.locator(".sh-players").get_by_role("button", name="Away")).to_have_accessible_name(
        "Bo. Away. 0 points. 9 coins"
    )
    page.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize(
    ("reader", "taps", "note"),
    [
        (SHERIFF, ["silk, contraband"], "Sells for 8 coins"),
        (FIRST, ["cheese, legal", "About cheese"], "Worth 3 points in your warehouse"),
        (FIRST, ["first to 4 cheese"], "takes this card, and 5 points"),
    ],
)
def test_a_card_explains_itself(visit, server, reader, taps, note):
    page = visit.seated(known_table(server), reader)
    expect(card(page)).to_have_count(6)
    for name in taps:
        page.get_by_role("button", name=name).first.click()
    expect(page.get_by_role("dialog")).to_contain_text(note)


def test_the_rules_page_draws_every_card_and_every_picture_loads(visit):
    page = visit("rules/sheriff")
    expect(page.locator(".sh-specimen")).to_have_count(8 + 8)
    expect(page.locator(".sh-strip")).to_have_count(9)
    expect(page.locator(".sh-picture use").first).to_be_visible()
    blank = "uses => uses.filter((use) => !use.getBBox().width).map((use) => use.href.baseVal)"
    assert page.locator(".sh-picture use").evaluate_all(blank) == []
    assert_usable(page)
