"""Offers, demands and answers: how many taps they take, and how they are spoken."""

import re

from playwright.sync_api import expect

from tests.support.browser import watched
from tests.support.browser.sheriff import button, card, skip_to, tap_anyway
from tests.support.browser.sheriff_box import (
    FIRST,
    SECOND,
    SHERIFF,
    amount,
    choice,
    known_table,
    offer,
    place,
    promised,
    ready_offer,
    ship,
    skip_to_task,
    trip,
)


def all_packed(server, **options):
    table = known_table(server, **options)
    ship(table, FIRST, "cheese cheese silk", "cheese")
    ship(table, SECOND, "apple apple", "apple")
    return table


def tap(page, task, *targets):
    skip_to_task(page, task)
    for target in targets:
        target.click()


def test_any_terms_take_three_taps_and_each_reader_hears_them_in_their_language(visit, server):
    table = all_packed(server)
    bo, ann = visit.seated(table, FIRST), visit.seated(table, SHERIFF, language="fa")
    tap(bo, "offer", button(bo, "terms"), promised(bo, "crossbow"), amount(bo, 11))
    expect(place(ann, FIRST)).to_contain_text("پیشنهاد سربسته")
    offer(table, SECOND)
    expect(place(bo, FIRST)).to_contain_text("11 coins and 1 crossbow")
    expect(place(ann, FIRST)).to_contain_text("۱۱ سکه")

    tap(ann, "judge", choice(ann, "demand", FIRST), promised(ann, "silk"))
    expect(ann.locator(".sb-about")).to_contain_text(re.compile("۳ پنیر.*۱۱ سکه"))
    amount(ann, 30).click()
    expect(bo.locator(".sb-sheriff")).to_contain_text("Bo, give me 30 coins and 1 silk")
    expect(ann.locator(".sb-sheriff")).to_contain_text("۱ ابریشم")

    tap_anyway(choice(ann, "inspect", SECOND))
    expect(ann.locator(".toast")).to_contain_text("باید جواب بدهد")

    tap(bo, "answer", button(bo, "terms"), promised(bo, "cheese"))
    expect(bo.locator(".sb-about")).to_contain_text("The demand: 30 coins and 1 silk.")
    amount(bo, 0).click()
    expect(place(bo, FIRST)).to_contain_text("1 cheese, then?")
    assert trip(table, FIRST)["offer"] == {"coins": 0, "card": "cheese"}


def test_a_large_bribe_is_typed_in_any_digits(visit, server):
    table = all_packed(server, max_bribe=1000, starting_coins=700)
    page = visit.seated(table, FIRST)
    tap(page, "offer", button(page, "terms"))
    expect(page.locator("dialog [data-coins]")).to_have_count(21)
    field = page.get_by_role("textbox", name="Up to 700")
    field.fill("701")
    field.press("Enter")
    expect(page.locator(".toast")).to_have_text("Choose a whole number from 0 to 700.")
    field.fill("۶۵۰")
    page.get_by_role("button", name="650 coins").click()
    expect(place(page, FIRST)).to_contain_text("650 coins for you")


def test_a_merchant_s_usual_choices_take_one_tap(visit, server):
    table = all_packed(server)
    offer(table, SECOND)
    page = visit.seated(table, FIRST)
    tap(page, "offer", ready_offer(page, 2))
    expect(place(page, FIRST)).to_contain_text("2 coins for you")
    demand = {"type": "demand", "seat": FIRST, "coins": 10}
    table.make(SHERIFF, demand)
    skip_to_task(page, "answer")
    expect(button(page, "offer")).to_contain_text(["No bribe", "4 coins", "6 coins", "8 coins"])
    button(page, "repeat").click()
    expect(place(page, FIRST)).to_contain_text("Still 2 coins.")
    table.make(SHERIFF, demand)
    tap(page, "answer", button(page, "accept"))
    expect(place(page, FIRST)).to_contain_text("Smuggled!")
    assert [player["coins"] for player in table.read()["view"]["players"]] == [60, 40, 50]


def test_the_sheriff_settles_any_suitcase_with_one_tap_and_a_double_tap_settles_one(visit, server):
    table = all_packed(server)
    table.make(SECOND, {"type": "bounty", "seat": FIRST, "coins": 3})
    offer(table, FIRST, 5)
    offer(table, SECOND)
    for _ in range(2):
        table.make(SHERIFF, {"type": "demand", "seat": FIRST, "coins": 9})
        offer(table, FIRST, 5)
    page = visit.seated(table, SHERIFF, prepare=watched.watch)
    expect(place(page, FIRST)).to_contain_text("Bounty: 3 (from Cy)")
    expect(choice(page, "inspect", FIRST)).to_contain_text("risk 6")
    expect(choice(page, "inspect", FIRST).locator(".sb-reward")).to_have_text("+3")
    tap_anyway(choice(page, "demand", FIRST))
    expect(page.locator(".toast")).to_contain_text("No demand is left for this suitcase.")

    watched.double_tap(page, choice(page, "inspect", SECOND))
    expect(place(page, SECOND)).to_contain_text("Honest!")
    assert [action["move"] for action in watched.sent(page)] == [{"type": "inspect", "seat": 2}]
    page.evaluate("watched.tapAgainAtNextDecision(false)")
    tap(page, "judge", choice(page, "pass", FIRST))
    skip_to_task(page, "exchange")
    assert [player["coins"] for player in table.read()["view"]["players"]] == [51, 45, 54]


def hint(page, move):
    """The coach is made to name this move."""
    decision = int(page.locator(".sb-board").get_attribute("data-decision"))
    given = {"decision": decision, "move": move, "text": "This.", "reason": "Because."}
    page.route("**/hint*", lambda route: route.fulfill(json=given), times=1)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".strip.hint")).to_be_visible()


def test_a_hint_is_marked_where_it_is_made_and_chooses_nothing(visit, server):
    table = known_table(server)
    ship(table, SECOND, "apple", "apple")
    page = visit.seated(table, FIRST)
    hint(page, {"type": "exchange", "cards": {"silk": 1}})
    expect(page.locator(".stage .suggested")).to_have_attribute("data-good", "silk")
    expect(card(page, chosen=True)).to_have_count(0)

    ship(table, FIRST, "cheese", "cheese")
    skip_to(page, '[data-phase="offers"] .sb-dock')
    hint(page, {"type": "bounty", "seat": SECOND, "coins": 6})
    page.locator(".stage .suggested").click()
    page.locator("dialog .sb-amounts .suggested").click()
    expect(button(page, "bounty")).to_contain_text("Bounty: 6")
    hint(page, {"type": "offer", "coins": 13, "card": "mead"})
    page.locator(".stage .suggested").click()
    expect(place(page, FIRST)).to_contain_text("13 coins and 1 mead")
