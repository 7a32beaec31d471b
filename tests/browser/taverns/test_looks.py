"""How the board is laid out and drawn."""

import pytest
from playwright.sync_api import expect

import meez
from tests.browser.taverns.positions import ANN, BO, idle_until, table_at, tavern
from tests.support.browser.checks import assert_usable, hidden
from tests.support.browser.taverns import OPEN, action, await_decision, offered, unfold
from tests.support.browser.visitors import DESKTOP, PHONE, SMALL_PHONE

NAMES = ["Ann", "سارا", "Bartholomew the Long", "Dara"]
LONG_OFFER = {"guest_offer": 3, "special_offer": 3, "card_offer": 3}
DECIDED_ON = {
    "roll": ".tv-picker button",
    "hire": f".tv-offer-guests {OPEN}, .tv-own .tv-card",
    "serve": '.tv-own [data-zone="seated"] .tv-card',
    "improve": f".tv-offer-cards {OPEN}",
}
PICTURES = "(uses) => uses.map((use) => [use.parentNode.dataset.picture, use.getBBox().width > 0])"


@pytest.mark.parametrize(
    ("language", "size", "dark", "offer"),
    [("en", PHONE, False, {}), ("fa", PHONE, True, LONG_OFFER), ("fa", DESKTOP, False, LONG_OFFER)],
)
def test_with_four_players_each_decision_and_its_button_are_on_screen_together(
    visit, server, language, size, dark, offer
):
    # So many coins and gold dice that Ann has a decision in every phase.
    options = {"starting_coins": 99, "waiters": 3, **offer}
    table = server.table("taverns", 4, NAMES, first=1, options=options)
    page = visit.seated(table, ANN, language=language, size=size, dark=dark)
    for phase, decided_on in DECIDED_ON.items():
        idle_until(table, phase)
        assert await_decision(page, table, ANN) == phase
        if phase == "improve":
            page.locator(f".tv-offer {OPEN}").first.click()
        expect(page.locator(decided_on).first).to_be_visible()
        assert hidden(page.locator(f"{decided_on}, .tv-actions button")) == []
        assert_usable(page)


@pytest.mark.parametrize(
    ("language", "size", "coins"),
    [("en", SMALL_PHONE, 24), ("fa", SMALL_PHONE, 24), ("en", PHONE, 120)],
)
def test_four_tiles_have_room_for_the_order_of_the_picks(visit, server, language, size, coins):
    table = server.table("taverns", 4, NAMES, rules="fair", options={"starting_coins": coins})
    tiles = visit.seated(table, ANN, language=language, size=size).locator(".tv-player")
    expect(tiles).to_have_count(4)
    assert (
        tiles.evaluate_all("all => all.map((one) => one.scrollWidth - one.clientWidth)") == [0] * 4
    )


def test_many_dice_shrink_to_one_line_while_hiring(visit, server):
    page = visit.seated(table_at(server, "hire", white_dice=8, waiters=5), ANN)
    dice = page.locator(".tv-tray .tv-die")
    expect(dice).to_have_count(14)
    boxes = [die.bounding_box() for die in dice.all()]
    assert len({round(box["y"] + box["height"] / 2) for box in boxes}) == 1
    assert boxes[-1]["x"] + boxes[-1]["width"] <= PHONE["width"]


@pytest.mark.parametrize(("path", "size"), [("", PHONE), ("?tv", DESKTOP)])
def test_a_spectator_sees_every_tavern_and_no_decision(visit, server, path, size):
    table = server.table("taverns", 4, NAMES)
    page = visit(table.path + path, size=size)
    expect(page.locator(".tv-tavern")).to_have_count(4)
    expect(page.locator(".tv-dock")).to_have_count(0)
    assert_usable(page)
    page.locator('[data-player="3"]').click()
    expect(page.get_by_role("dialog")).to_contain_text("Dara's tavern")
    assert_usable(page)


def test_every_shipped_card_has_a_picture_of_its_own(visit):
    page = visit("rules/taverns")
    kinds = meez.new_game("taverns").card_names
    portraits = page.locator(".tv-specimen .tv-portrait use")
    expect(portraits).to_have_count(len(kinds))
    page.wait_for_load_state("networkidle")
    assert dict(portraits.evaluate_all(PICTURES)) == dict.fromkeys(kinds, True)


def test_cards_from_a_rules_file_get_a_fallback_picture_and_their_names_stay_text(visit, server):
    table = table_at(server, "hire")
    page = visit.seated(table, ANN)
    expect(offered(page, "pirate-1").locator(".tv-name")).to_have_text("<b>Pirate</b>")
    unfold(page)
    page.locator(".tv-offer-cards [aria-expanded]").click()
    page.wait_for_load_state("networkidle")
    drawn = [
        offered(page, card).locator(".tv-portrait use").evaluate_all(PICTURES)
        for card in ("pirate-1", "piano")
    ]
    assert drawn == [[["stranger", True]], [["crate", True]]]
    offered(page, "piano").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 coin at the start of each serve phase")


@pytest.mark.parametrize(("motion", "staged"), [("no-preference", True), ("reduce", False)])
def test_a_reroll_and_a_purchase_are_staged_unless_motion_is_reduced(visit, server, motion, staged):
    spy = """window.staged = new Set();
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...frames) {
        staged.add(this.querySelector("use")?.parentNode.dataset.picture);
        return animate.apply(this, frames);
      };"""
    table = table_at(server, "roll")
    page = visit.seated(
        table, ANN, reduced_motion=motion, prepare=lambda page: page.add_init_script(spy)
    )
    page.get_by_role(
        "button", name=f"green {tavern(table)['dice']['green'][0]}", exact=True
    ).click()
    action(page, "reroll").click()
    expect(action(page, "reroll")).to_be_hidden()
    for seat, kind in [(BO, "reroll"), (BO, "done"), (ANN, "done"), (ANN, "done")]:
        table.make(seat, {"type": kind})
    table.make(BO, {"type": "buy", "card": "server"})
    expect(page.get_by_role("img", name="Server: taken by Bo")).to_be_visible()
    assert {*page.evaluate("[...staged]")} == ({"die-green", "coin", "server"} if staged else set())
