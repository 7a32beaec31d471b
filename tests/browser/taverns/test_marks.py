"""What the board marks besides the player's own choice: hints, and players who are away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.taverns.positions import ANN, BO, idle_until, table_at
from tests.support.browser.checks import assert_usable, hidden
from tests.support.browser.legibility import assert_in_view
from tests.support.browser.server import running_server
from tests.support.browser.taverns import action, await_decision, hint, offered, seated
from tests.support.browser.visitors import SMALL_PHONE, Visitors


def server_or_else_tapestry(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    offered(page, "server").click()
    action(page, "second").click()
    offered(page, "tapestry").click()
    return table, page


def sealed(table):
    return table.read(ANN)["view"]["picks"]


def test_a_hint_leaves_the_dice_to_reroll(visit, server):
    table = table_at(server, "roll", white_dice=2)
    dice = table.read()["view"]["taverns"][ANN]["dice"]
    page = visit.seated(table, ANN)
    own, advised = (
        page.locator(f'.tv-picker [data-die="{key}"]') for key in ("green-0", "white-0")
    )
    own.click()
    hint(page, {"type": "reroll", "white": dice["white"][:1], "green": []})
    expect(page.locator(".tv-board .suggested")).to_have_attribute("data-die", "white-0")
    expect(advised).to_have_attribute("aria-pressed", "false")
    expect(own).to_have_attribute("aria-pressed", "true")
    action(page, "reroll").click()
    expect(action(page, "reroll")).to_be_hidden()
    (rerolled,) = [event for event in table.snapshot()["events"] if event["type"] == "rerolled"]
    assert (rerolled["old_white"], rerolled["old_green"]) == ([], dice["green"])


def test_a_hint_leaves_the_chosen_card_and_the_second_choice(visit, server):
    _, page = server_or_else_tapestry(visit, server)
    hint(page, {"type": "buy", "card": "piano"})
    expect(page.locator(".tv-board .suggested")).to_have_accessible_name(
        re.compile("^piano.*Suggested")
    )
    expect(offered(page, "tapestry")).to_contain_text("2nd choice")
    assert_usable(page)
    action(page, "pick").click()
    expect(offered(page, "server")).to_contain_text("Your pick")
    expect(offered(page, "tapestry")).to_contain_text("2nd choice")


def test_the_hints_own_button_keeps_the_second_choice_behind_the_same_card(visit, server):
    table, page = server_or_else_tapestry(visit, server)
    hint(page, {"type": "buy", "card": "server"})
    page.get_by_role("button", name="Make this move").click()
    expect(offered(page, "server")).to_contain_text("Your pick")
    expect(offered(page, "tapestry")).to_contain_text("2nd choice")
    table.make(BO, {"type": "buy", "card": "server"})
    assert [pick["card"] for pick in sealed(table)] == ["tapestry"]


def test_a_hinted_pick_that_is_settled_at_once_still_has_its_second_choice(visit, server):
    table, page = server_or_else_tapestry(visit, server)
    table.make(BO, {"type": "buy", "card": "server"})
    hint(page, {"type": "buy", "card": "server"})
    page.get_by_role("button", name="Make this move").click()
    expect(page.locator(".plan-news")).to_contain_text("The table made the move")
    assert [pick["card"] for pick in sealed(table)] == ["tapestry"]


def test_a_hint_chooses_no_card_and_leaves_the_guest_who_leaves(visit, server):
    table = table_at(server, "hire", seated=["minstrel-1", "miller-2"], chairs=2)
    pirate = f"pirate-{table.read()['view']['taverns'][ANN]['dice']['green'][0]}"
    page = visit.seated(table, ANN)
    hint(page, {"type": "hire", "card": pirate, "replace": "minstrel-1"})
    expect(page.locator(".tv-main-action")).to_have_text("Done hiring")
    offered(page, pirate).click()
    seated(page, "miller-2").click()
    expect(page.locator(".tv-own .suggested")).to_have_attribute("data-card", "minstrel-1")
    expect(page.locator(".tv-main-action.suggested")).to_have_count(0)
    action(page, "pick").click()
    expect(action(page, "change")).to_be_visible()
    assert sealed(table) == [{"seat": ANN, "card": pirate, "replace": "miller-2"}]


def test_a_hint_leaves_the_serving_plan(visit, server):
    table = table_at(server, "serve", seated=["miller-1", "pirate-1", "knight-1"])
    page = visit.seated(table, ANN)
    for guest in ("knight-1", "pirate-1"):
        seated(page, guest).click()
    hint(page, {"type": "serve", "card": "knight-1", "white": [], "gold": 2})
    expect(page.locator(".tv-own .suggested")).to_have_attribute("data-card", "knight-1")
    expect(page.locator(".tv-picker .suggested")).to_have_count(2)
    expect(seated(page, "knight-1")).to_contain_text("Waits")
    action(page, "serve").click()
    expect(page.locator(".tv-news")).to_have_text("You served 1 guest for 3 coins.")


@pytest.mark.parametrize(
    ("phase", "kind"), [("hire", "hire"), ("serve", "serve"), ("improve", "buy")]
)
def test_a_hint_brings_its_card_out_from_under_the_dock(visit, server, phase, kind):
    options = {"starting_coins": 99, "waiters": 3}
    table = server.table("taverns", 4, ["Ann", "Bo", "Cy", "Di"], options=options)
    page = visit.seated(idle_until(table, phase), ANN, size=SMALL_PHONE)
    await_decision(page, table, ANN)
    hint(page, [move for move in table.read(ANN)["legal_moves"] if move["type"] == kind][-1])
    marked = page.locator(".tv-card.suggested")
    expect(marked).to_have_count(1)
    assert hidden(marked) == []
    if kind != "serve":
        page.get_by_role("button", name="Make this move").click()
        expect(action(page, "change")).to_be_visible()
        assert_in_view(page.locator('.tv-offer [data-look="chosen"]'))


def test_a_hints_outline_stands_clear_of_the_hands_label(visit, server):
    page = visit.seated(table_at(server, "hire", hand=["miller-1"]), ANN)
    hint(page, {"type": "seat", "card": "miller-1"})
    outline_ends = page.locator(".tv-hand .suggested").evaluate("""(card) => {
      const { outlineOffset, outlineWidth } = getComputedStyle(card);
      const reach = parseFloat(outlineOffset) + parseFloat(outlineWidth);
      return card.getBoundingClientRect().bottom + reach;
    }""")
    assert outline_ends <= page.locator(".tv-own").get_by_text("In hand").bounding_box()["y"]


def test_a_player_who_is_away_is_marked_in_the_standings_and_on_their_tavern(browser, tmp_path):
    with running_server(tmp_path, "--away-after", "1") as server:
        visit, table = Visitors(browser, server.url), server.table("taverns", 2, stand_ins=False)
        for name in ("Ann", "Bo"):
            table.sit(name)
        page = visit.seated(table, ANN)
        expect(page.get_by_role("button", name=re.compile("^Bo, away, "))).to_contain_text("Away")
        expect(page.locator(f'.tv-tavern[data-tavern="{BO}"] .tv-sign')).to_contain_text("Away")
        expect(page.locator(".tv-away")).to_have_count(2)
        assert_usable(page)
        visit.seated(table, BO)
        expect(page.locator(".tv-away")).to_have_count(0)
        visit.close()
    assert not visit.faults
