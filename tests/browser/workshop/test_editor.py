"""The workshop's editor, as a designer uses it."""

import json
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import SIDEWAYS, UPRIGHT, assert_legible, double_text
from tests.support.browser.visitors import SMALL_PHONE, choose_in_menu

RELEASED = sorted((Path(__file__).parents[2] / "released").glob("*/browser/workshop.json"))


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).last.click()


def field(page, place):
    return page.locator(f"[id='at:{place.replace('.', ':')}']")


def open_card(page, key):
    page.locator(f".card-tile[data-card={key}]").click()
    return page.get_by_role("dialog")


def standing(page, words):
    expect(page.locator(".standing[data-current=true]")).to_have_text(words)


def show(page, tab):
    page.get_by_role("radio", name=tab, exact=True).check()


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the rules file").click()
    return Path(download.value.path()).read_text("utf-8")


def open_file(page, text):
    press(page, "Start from…")
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def test_a_figure_changes_its_card_outlives_a_reload_and_is_undone(visit):
    page = visit("workshop/sheriff")
    sheet = open_card(page, "silk")
    field(page, "goods.silk.value").fill("۱۱")
    sheet.get_by_role("button", name="More: Value").dblclick()
    expect(sheet.locator(".card-preview .sh-card-value")).to_have_text("13")
    expect(sheet.locator(".card-preview")).to_contain_text("costs you 13 points")
    page.reload()
    standing(page, "1 change")
    expect(page.locator("[data-card=silk]")).to_contain_text("Changed")
    page.locator(".standing").click()
    expect(page.locator(".change-list li")).to_have_text(["silk – Value: 13 (Fair: 8)."])
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    standing(page, "No changes")


def test_a_wrong_figure_is_marked_and_kept_and_nothing_is_played_with_it(visit):
    page = visit("workshop/taverns")
    open_card(page, "monk")
    target = field(page, "guests.monk.target")
    target.fill("19")
    expect(target).to_have_accessible_description("Give a whole number from 1 to 18.")
    expect(target).to_have_attribute("aria-invalid", "true")
    page.reload()
    show(page, "Play and share")
    standing(page, "1 fault to mend")
    expect(page.get_by_role("button", name="Play with bots")).to_have_count(0)
    press(page, "Monk – Target")
    expect(target).to_be_focused()
    expect(target).to_have_value("19")
    press(page, "Less: Target")
    standing(page, "1 change")


def test_cards_are_added_copied_and_removed_and_the_file_has_only_that(visit, server):
    page = visit("workshop/sheriff?rules=classic")
    press(page.locator("details", has_text="The goods"), "Add a card")
    sheet = page.get_by_role("dialog")
    sheet.get_by_label("English name", exact=True).fill("Red fish")
    sheet.get_by_label("Persian name", exact=True).fill("ماهی <b>")
    sheet.get_by_text("Picture", exact=True).click()
    sheet.get_by_role("radio", name="Gem").check()
    expect(sheet.locator(".card-preview [data-picture=gem]")).to_be_visible()
    press(sheet, "Done")
    press(open_card(page, "pelt"), "Make a copy")
    expect(sheet.get_by_role("heading")).to_have_text("pelt (2)")
    press(sheet, "Done")
    press(open_card(page, "pepper"), "Remove")
    show(page, "Play and share")
    standing(page, "3 changes")
    assert tomllib.loads(downloaded(page)) == {
        "game": "sheriff",
        "extends": "classic",
        "goods": {
            "pepper": False,
            "red_fish": {
                "value": 2,
                "count": 48,
                "picture": "gem",
                "name": {"en": "Red fish", "fa": "ماهی <b>"},
            },
            "pelt_2": {
                "value": 6,
                "count": 21,
                "price": 6,
                "picture": "pelt",
                "name": {"en": "pelt (2)", "fa": "پوست (۲)"},
            },
        },
    }
    press(page, "Play with bots")
    press(page, "Start the game")
    expect(page.locator(".frame")).to_be_visible()
    table = server.api.get(f"api/tables/{page.url.rpartition('/')[2]}").json()
    assert list(table["rules"]["goods"])[-3:] == ["silk", "red_fish", "pelt_2"]


def test_a_card_with_work_on_it_is_removed_only_after_a_question(visit):
    page = visit("workshop/taverns")
    press(open_card(page, "bench"), "More: Price")
    press(page, "Remove")
    press(page, "Not yet")
    expect(field(page, "upgrades.bench.price")).to_have_value("3")
    press(page, "Remove")
    expect(page.get_by_role("heading", name="Bench?")).to_be_visible()
    press(page, "Remove")
    expect(page.locator("[data-card=bench]")).to_have_count(0)
    standing(page, "1 change")
    page.locator(".standing").click()
    page.locator(".change-list button").click()
    standing(page, "No changes")
    expect(page.get_by_role("dialog")).to_have_count(1)  # the card's own sheet stays shut


def test_new_cards_can_be_told_apart(visit):
    page = visit("workshop/sheriff")
    for _ in range(2):
        press(page.locator("details", has_text="The goods"), "Add a card")
        press(page, "Done")
        press(open_card(page, "apple"), "Make a copy")
        press(page, "Done")
    added = page.locator(".card-grid").first.locator(".sh-card").locator("nth=8")
    expect(added.locator("[data-picture=fish]")).to_be_visible()
    expect(page.locator(".sh-card-name").nth(11)).to_be_attached()
    names = ["Card (1)", "apple (2)", "Card (2)", "apple (3)"]
    assert page.locator(".sh-card-name").all_text_contents()[8:] == names
    marks = page.locator("[data-initials]").evaluate_all("all => all.map(e => e.dataset.initials)")
    assert marks == ["a2", "a3"]

    open_card(page, "apple_4").get_by_label("English name", exact=True).click()
    page.keyboard.type("Pear")
    expect(page.get_by_label("Persian name", exact=True)).to_have_value("")
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text("Pear")


def test_no_copy_or_undo_overfills_a_table(visit):
    page = visit("workshop/sheriff")
    goods = "".join(f"g{number} = {{value = 1, count = 1}}\n" for number in range(13))
    open_file(page, f'game = "sheriff"\nextends = "fair"\n[goods]\npepper = false\n{goods}')
    press(open_card(page, "silk"), "Make a copy")
    expect(page.get_by_role("alert")).to_have_text("There is room for 20 kinds of card here.")
    press(page, "Done")
    page.locator(".standing").click()
    page.locator(".change-list li", has_text="pepper").get_by_role("button").click()
    expect(page.get_by_role("alert")).to_have_text("There is room for 20 kinds of card here.")
    page.reload()
    standing(page, "14 changes")


def test_rounds_follow_the_players_or_stay_as_set(visit):
    page = visit("workshop/sheriff")
    page.get_by_role("heading", name="Options").click()
    following = page.get_by_role("switch", name="Rounds: by the number of players")
    following.click()
    expect(field(page, "options.rounds")).to_have_value("8")
    standing(page, "1 change")
    following.click()
    standing(page, "No changes")
    three = page.get_by_role("textbox", name="3 players")
    three.fill("0")
    expect(page.locator("[aria-invalid=true]")).to_have_count(1)
    expect(three).to_have_accessible_description("Each must be a whole number from 1 to 100.")
    three.fill("9")
    following.click()
    following.click()
    show(page, "Play and share")
    expect(page.locator(".rules-text")).to_contain_text("rounds_by_players = [8, 9, 8, 5, 6]")


def test_a_list_gains_and_loses_items(visit):
    page = visit("workshop/taverns")
    sheet = open_card(page, "beggar")
    press(sheet, "Take out 3")
    field(page, "guests.beggar.dice").focus()
    page.keyboard.press("ArrowDown")
    press(sheet, "Add to Green numbers that hire it")
    expect(sheet.locator(".list-items .pill")).to_have_text(["1", "2", "5"])


def test_a_file_replaces_a_draft_only_after_a_question(visit):
    page = visit("workshop/sheriff")
    open_file(page, 'game = "taverns"\n[guests]')
    expect(page.get_by_role("alert")).to_contain_text("Taverns of Tiefenthal")
    page.keyboard.press("Escape")
    open_file(page, 'game = "sheriff"\nextends = "bluff"\noptions.liar_fine = 5')
    expect(page.locator(".badges")).to_have_text("Based on “Bluff”")
    standing(page, "1 change")
    page.goto("workshop/sheriff?rules=quick")
    press(page, "Not yet")
    page.reload()
    standing(page, "1 change")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Start from…")
    press(page, "Start from this way to play")
    press(page, "Replace it")
    standing(page, "No changes")


def test_a_tables_rules_are_downloaded_and_opened_here(visit, server):
    table = server.table("taverns", 2, ["Ali", "Sara"], rules="quick", options={"host.price": 1})
    page = visit.seated(table, 0)
    choose_in_menu(page, "Take these rules")
    assert tomllib.loads(downloaded(page))["staff"] == {"host": {"price": 1}}
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Workshop").click()
    workshop = opened.value
    standing(workshop, "1 change")
    expect(workshop.locator("[data-card=host]")).to_contain_text("Changed")
    expect(workshop.get_by_label("Players")).to_have_value("2")


def test_two_tabs_share_one_draft(visit):
    first = visit("workshop/sheriff")
    second = first.context.new_page()
    second.goto("workshop/sheriff")
    standing(second, "No changes")
    press(open_card(first, "apple"), "More: Value")
    standing(second, "1 change")
    press(open_card(second, "bread"), "More: Value")
    standing(first, "2 changes")


def test_a_change_made_with_no_connection_is_kept(visit):
    page = visit("workshop/sheriff")
    sheet = open_card(page, "apple")
    page.context.set_offline(True)
    press(sheet, "More: Value")
    expect(sheet.get_by_role("alert")).to_contain_text("did not answer")
    expect(page.locator(".standing")).to_have_text("Not checked yet")
    page.context.set_offline(False)
    standing(page, "1 change")


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.parts[-3])
def test_what_a_release_kept_in_the_browser_opens(visit, server, file):
    kept = json.loads(file.read_bytes())
    stored = [{"name": key, "value": json.dumps(value)} for key, value in kept.items()]
    state = {"cookies": [], "origins": [{"origin": server.url.rstrip("/"), "localStorage": stored}]}
    page = visit("workshop/sheriff", storage_state=state)
    standing(page, "3 changes")
    page.goto("score/sheriff")
    expect(page.locator(".pad-seats button").first).to_have_text("Ali14")


@pytest.mark.parametrize(
    ("game", "card", "language"), [("sheriff", "silk", "en"), ("taverns", "miller", "fa")]
)
@pytest.mark.parametrize(
    ("size", "prepare"),
    [(SMALL_PHONE, None), (SIDEWAYS, None), (UPRIGHT, double_text)],
    ids=["small", "sideways", "large text"],
)
def test_every_part_can_be_read_and_used(visit, game, card, language, size, prepare):
    page = visit(f"workshop/{game}", language=language, size=size, prepare=prepare)

    def check():
        expect(page.locator(".standing[data-current=true]")).to_be_attached()
        assert_legible(page, ignore=".rules-text")
        assert_usable(page)

    open_card(page, card).locator(".stepper input").first.fill("7")
    page.locator("dialog .stepper input").nth(1).fill("x")
    page.locator("dialog summary").click()
    check()
    page.keyboard.press("Escape")
    page.locator(".panel.more summary").first.click()
    check()
    page.locator(".standing").click()
    check()
    page.locator(".fault button").click()
    page.locator("dialog .stepper input").nth(1).fill("9")
    page.keyboard.press("Escape")
    page.locator(".workshop-head input").last.check()
    expect(page.locator(".rules-text")).to_be_visible()
    check()


def test_the_box_s_goods_change_sides_and_are_played_but_not_printed(visit, server):
    page = visit("workshop/sheriff")
    press(page, "Start from…")
    page.get_by_label("Way to play").select_option(label="As in the box")
    expect(page.locator("h1")).to_contain_text("as in the box")
    sheet = open_card(page, "chicken")
    field(page, "goods.chicken.king").fill("")
    expect(field(page, "goods.chicken.queen")).to_have_attribute("aria-invalid", "true")
    field(page, "goods.chicken.queen").fill("0")
    field(page, "goods.chicken.counts_as").select_option("apple")
    field(page, "goods.chicken.times").fill("2")
    standing(page, "4 changes")
    press(sheet, "Done")
    show(page, "Play and share")
    chicken = tomllib.loads(downloaded(page))["goods"]["chicken"]
    assert (chicken["king"], chicken["counts_as"], chicken["times"]) == (False, "apple", 2)
    expect(page.get_by_role("link", name="Print and play")).to_have_count(0)
    press(page, "Play with friends")
    press(page, "Get the invite link")
    expect(page.locator(".lobby-banner")).to_contain_text("House rules, based on “As in the box”")
    rules = server.api.get(page.url.replace("/t/", "/api/tables/")).json()["rules"]
    assert "king" not in rules["goods"]["chicken"]
