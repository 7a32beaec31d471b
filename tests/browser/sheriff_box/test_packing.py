"""A merchant's market and suitcase, and the offer that they prepare while the others pack."""

from playwright.sync_api import expect

from tests.support.browser.server import wait_until
from tests.support.browser.sheriff import button, card, pack, tap_anyway
from tests.support.browser.sheriff_box import (
    FIRST,
    SECOND,
    SHERIFF,
    amount,
    choice,
    known_table,
    offer,
    place,
    ready_offer,
    ship,
    skip_to_task,
    trip,
)
from tests.support.browser.watched import seat_on_show, tap_name, watch


def test_a_merchant_exchanges_packs_and_declares_without_waiting(visit, server):
    table = known_table(server)
    page = visit.seated(table, FIRST)
    pack(page, "apple", "apple")
    button(page, "exchange").click()
    expect(page.locator(".sb-news")).to_have_text("You drew 2 chickens.")
    expect(card(page, "chicken").locator(".sb-drawn")).to_have_count(2)

    tap_anyway(button(page, "declare"))
    expect(page.locator(".toast")).to_have_text("A suitcase must hold at least one card.")
    pack(page, "chicken", "chicken")
    expect(page.locator(".sb-risk")).to_have_text("The truth: if it is opened, you get 4 coins.")
    pack(page, "silk")
    expect(button(page, "declare")).to_have_text("Declare 3 chickens")
    page.get_by_role("button", name="cheese", exact=True).click()
    page.reload()
    expect(page.locator(".sb-risk")).to_have_text("A lie: if it is opened, you pay 8 coins.")
    button(page, "declare").click()

    expect(place(page, FIRST)).to_contain_text("Packed!")
    expect(place(page, SECOND)).to_contain_text("Packing…")
    made = trip(table, FIRST)
    assert (made["suitcase"], made["good"]) == (["chicken", "chicken", "silk"], "cheese")
    page.get_by_role("button", name="Take back").click()
    expect(card(page, chosen=True)).to_have_count(3)


def prepared(visit, server):
    """Bo has packed, and drafts an offer of 4 coins and a bounty of 3."""
    table = known_table(server)
    ship(table, FIRST, "cheese silk", "cheese")
    page = visit.seated(table, FIRST)
    ready_offer(page, 4).click()
    button(page, "bounty").click()
    amount(page, 3).click()
    return table, page


def test_a_prepared_offer_waits_for_the_claims_and_then_takes_one_tap(visit, server):
    table, page = prepared(visit, server)
    page.reload()
    expect(ready_offer(page, 4)).to_have_attribute("aria-pressed", "true")
    ship(table, SECOND, "apple pepper", "apple", aside="cheese")
    expect(place(page, SECOND)).to_contain_text("2 apples")
    expect(place(page, SECOND)).to_contain_text("Set aside1: 1 cheese")
    assert trip(table, FIRST)["offer"] is None
    expect(page.locator(".sb-prompt")).to_contain_text("Not sent yet")

    ready_offer(page, 4).click()
    expect(place(page, FIRST)).to_contain_text("4 coins for you")
    assert trip(table, FIRST)["bounty"] == {"seat": SECOND, "coins": 3}
    page.get_by_role("button", name="Take back").click()
    expect(place(page, FIRST)).to_contain_text("Thinking…")
    assert trip(table, FIRST)["bounty"] is None


def test_an_offer_sent_ahead_follows_its_draft_and_is_made_with_the_page_closed(visit, server):
    table, page = prepared(visit, server)
    button(page, "plan").click()
    expect(button(page, "plan")).to_have_attribute("aria-pressed", "true")
    ready_offer(page, 2).click()
    wait_until(lambda: table.snapshot(FIRST)["plan"][0]["next"][0]["move"]["coins"] == 2)
    page.close()
    ship(table, SECOND, "apple", "apple")
    made = wait_until(lambda: (now := trip(table, FIRST))["offer"] and now)
    assert (made["offer"]["coins"], made["bounty"]["coins"]) == (2, 3)


def test_an_offer_sent_ahead_is_shown_as_the_table_has_it(visit, server):
    table, page = prepared(visit, server)
    button(page, "plan").click()
    expect(button(page, "plan")).to_have_attribute("aria-pressed", "true")
    other_device = visit.seated(table, FIRST)
    expect(button(other_device, "bounty")).to_contain_text("Bounty: 3")
    ready_offer(other_device, 2).click()
    expect(ready_offer(page, 2)).to_have_attribute("aria-pressed", "true")


def test_on_one_device_each_merchant_packs_unseen(visit, server):
    table = known_table(server)
    page = visit.seated(table, FIRST, SECOND, prepare=watch)
    tap_name(page, "Bo")
    pack(page, "apple")
    button(page, "exchange").click()
    skip_to_task(page, "pack")
    pack(page, "silk")
    button(page, "declare").click()
    expect(page.locator(".cover")).to_be_visible()
    assert seat_on_show(page) is None
    assert page.locator(".sb-own, .sb-clue, .sb-news").count() == 0

    tap_name(page, "Cy")
    expect(place(page, FIRST)).to_have_text("Bo: Packed!Bo")
    expect(card(page, chosen=True)).to_have_count(0)


def test_rules_without_an_exchange_do_not_ask_for_one(visit, server):
    page = visit.seated(known_table(server, max_exchange=0), FIRST)
    expect(page.locator(".sh-caption")).to_have_text("You can exchange no cards. Go on to pack.")
    expect(page.get_by_role("heading", level=1)).to_have_text("Your turn: pack your suitcase.")


NOTHING_TO_SPARE = """
game = "sheriff_box"
[options]
least_rounds = 2
hand_size = 1
max_bribe = 0
haggles = 0
[goods]
apple = { value = 2, penalty = 2, count = 3, king = 5 }
"""


def test_with_no_cards_left_a_merchant_sits_out_and_no_terms_are_offered_in_vain(visit, server):
    table = server.table("sheriff_box", 3, first=SHERIFF, stand_ins=False)
    table.use_rules(NOTHING_TO_SPARE)
    for name in ("Ann", "Bo", "Cy"):
        table.sit(name)
    for seat in (FIRST, SECOND):
        ship(table, seat, "apple", "apple")
    for seat in (FIRST, SECOND):
        offer(table, seat)
    for seat in (FIRST, SECOND):
        table.make(SHERIFF, {"type": "pass", "seat": seat})
    ship(table, SHERIFF, "apple", "apple")
    if SECOND in table.read()["to_move"]:
        table.make(SECOND, {"type": "exchange", "cards": {}})

    ann, bo = visit.seated(table, SHERIFF), visit.seated(table, FIRST)
    expect(place(ann, SECOND)).to_contain_text("No cards this round")
    expect(button(ann, "offer")).to_have_text(["No bribe"])
    expect(button(ann, "bounty")).to_have_count(0)
    button(ann, "terms").click()
    expect(amount(ann, 0)).to_have_text("No bribe")
    amount(ann, 0).click()
    skip_to_task(bo, "judge")
    expect(bo.locator(".sb-judged .button")).to_have_count(2)
    expect(choice(bo, "inspect", SHERIFF)).to_contain_text("risk 2")
