"""The score pad, passed round a real table."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import SIDEWAYS, UPRIGHT, assert_legible, double_text
from tests.support.browser.visitors import SMALL_PHONE


def tile(page, holding, card):
    return page.locator(f"[data-holding={holding}] [data-card={card}] .card-tile")


def expect_scores(page, *scores):
    expect(page.locator(".pad-seats[data-current=true] b")).to_have_text(list(map(str, scores)))


def test_what_is_tapped_in_is_scored_by_its_parts_and_kept(visit):
    page = visit("score/sheriff?rules=classic&players=2")
    page.get_by_label("Name").fill("<i>Ali")
    tile(page, "warehouse", "apple").click(click_count=3)
    tile(page, "bonuses", "apple_3").click()
    tile(page, "bag", "silk").click()
    page.get_by_role("textbox", name="Coins").click(position={"x": 4, "y": 20})
    page.keyboard.type("۲۵")
    page.get_by_role("button", name="Next: Player 2").click()
    tile(page, "seized", "pelt").click()
    expect_scores(page, 3, 6)
    page.goto("score/sheriff")  # as from the home page
    page.get_by_role("button", name="Results").click()
    expect(page.locator(".winners h2")).to_have_text("Player 2 wins!")
    ali = page.locator(".scores li", has_text="<i>Ali")
    expect(ali.locator("dd")).to_have_text(["+6", "0", "−8", "+3", "+2", "0"])

    page.get_by_label("Way to play").select_option("bluff")  # contraband is not kept when seized
    expect_scores(page, 26, 0)
    expect(page.locator(".notice")).to_contain_text("is not counted")
    page.get_by_role("button", name="Clear the pad").click()
    page.get_by_role("button", name="Clear it").click()
    expect_scores(page, 0, 0)
    expect(page.get_by_label("Name")).to_have_value("<i>Ali")


def test_an_address_may_be_typed_loosely_and_a_wrong_one_is_named(visit):
    page = visit("score/sheriff?rules=Bluff&players=۳")
    expect(page.get_by_label("Way to play")).to_have_value("bluff")
    expect_scores(page, 0, 0, 0)
    for query, words in (("rules=blufff", "game lacks"), ("from=draft", "has no variant")):
        page.goto(f"score/sheriff?{query}")
        expect(page.locator(".notice")).to_contain_text(words)


def test_a_faulty_draft_is_scored_once_another_tab_has_mended_it(visit):
    editor = visit("workshop/sheriff")
    editor.locator("[data-card=apple]").click()
    value = editor.get_by_role("textbox", name="Value")
    value.fill("9999")
    pad = editor.context.new_page()
    pad.goto("score/sheriff?from=draft&players=2")
    expect(pad.get_by_role("alert")).to_contain_text("from 0 to 1000")
    expect(pad.get_by_role("link", name="Edit my variant")).to_be_visible()
    value.fill("7")
    tile(pad, "warehouse", "apple").click()
    expect_scores(pad, 7, 0)


def test_a_card_that_two_players_claim_is_doubted(visit):
    page = visit("score/sheriff")
    for seat in range(2):
        page.locator(".pad-seats button").nth(seat).click()
        tile(page, "bonuses", "bread_2").click()
    page.get_by_role("button", name="Results").click()
    expect(page.locator(".notice").last).to_contain_text("the players hold 2, but the game has 1")


def test_a_variant_from_the_workshop_is_scored_by_its_own_figures(visit):
    page = visit("workshop/taverns")
    page.locator("[data-card=tapestry]").click()
    page.get_by_role("textbox", name="Points at the end").fill("7")
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="Play and share").check()
    page.get_by_role("link", name="Score pad").click()
    tile(page, "cards", "tapestry").click()
    expect_scores(page, 7, 0, 0, 0)


@pytest.mark.parametrize(("game", "language"), [("sheriff", "fa"), ("taverns", "en")])
@pytest.mark.parametrize(
    ("size", "prepare"),
    [(SMALL_PHONE, None), (SIDEWAYS, None), (UPRIGHT, double_text)],
    ids=["small", "sideways", "large text"],
)
def test_the_pad_can_be_read_and_used(visit, game, language, size, prepare):
    page = visit(f"score/{game}", language=language, size=size, prepare=prepare)
    page.locator("select").first.select_option(index=4 if game == "sheriff" else 2)
    page.locator(".card-tile").nth(2).click()
    for shown in (".pad-cards", ".scores"):
        expect(page.locator(shown).first).to_be_visible()
        expect(page.locator(".pad-seats[data-current=true]")).to_be_attached()
        assert_legible(page)
        assert_usable(page)
        page.locator(".pad-seats button").last.click()


def test_the_box_s_pad_crowns_kings_and_queens_and_checks_the_coins(visit):
    page = visit("score/sheriff_box?rules=royal&players=3")
    page.get_by_role("textbox", name="Coins").fill("60")
    tile(page, "goods", "apple").click()
    expect(page.locator("[data-card=bread]")).to_have_count(0)
    assert_usable(page)
    page.get_by_role("button", name="Next: Player 2").click()
    tile(page, "royal", "green_apples").click()
    expect_scores(page, 60 + 2 + 10, 4 + 20, 0)
    page.get_by_role("button", name="Results").click()
    expect(page.locator(".notice")).to_contain_text("hold 60 between them, but began with 150")
