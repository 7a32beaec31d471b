"""What a phone shows first, what it stacks, and what it folds away."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.taverns.positions import ANN, BO, crowded_table, idle_until, table_at
from tests.support.browser.taverns import await_decision, hint, offered, unfold
from tests.support.browser.visitors import DESKTOP

IDS = "(cards) => cards.map((card) => card.dataset.card ?? card.dataset.slip)"


def shown(page):
    return page.locator(".tv-active [data-card]:visible").evaluate_all(IDS)


def guests_on_offer(table):
    offer = table.read()["view"]["offer"]
    return Counter(offer["guests"] + offer["specials"])


def hiring(visit, server, **options):
    table = idle_until(crowded_table(server, "en", late=False), "hire")
    page = visit.seated(table, ANN, **options)
    await_decision(page, table, ANN)
    return table, page


def test_the_guests_to_hire_come_first_and_one_tap_shows_the_rest_stacked(visit, server):
    table, page = hiring(visit, server)
    hires = {move["card"] for move in table.read(ANN)["legal_moves"] if move["type"] == "hire"}
    first = shown(page)
    assert sorted(first) == sorted(hires)
    unfold(page)
    offer = guests_on_offer(table)
    assert shown(page)[: len(first)] == first
    assert sorted(shown(page)) == sorted(offer)
    for card, count in offer.items():
        assert offered(page, card).locator(".tv-count").all_inner_texts() == [f"×{count}"] * (
            count > 1
        )


def test_a_wide_screen_folds_nothing(visit, server):
    table, page = hiring(visit, server, size=DESKTOP)
    assert sorted(shown(page)) == sorted(guests_on_offer(table))
    expect(page.locator(".tv-fold:visible, .tv-card:not(:visible)")).to_have_count(0)


def test_a_suggested_card_is_never_folded_away(visit, server):
    table, page = hiring(visit, server)
    folded = min({*guests_on_offer(table)} - {*shown(page)})
    hint(page, {"type": "hire", "card": folded})
    assert folded in shown(page)


def test_the_slate_lists_each_guest_under_the_green_number_that_hires_them(visit, server):
    table = crowded_table(server, "en", late=False)
    page = visit.seated(table, ANN)
    expect(page.locator(".tv-slate-row")).to_have_count(6)
    offer = guests_on_offer(table)
    for number, row in enumerate(page.locator(".tv-slate-row").all(), 1):
        hired = sorted(card for card in offer if card.endswith(f"-{number}"))
        assert sorted(row.locator(".tv-slip").evaluate_all(IDS)) == hired
    unfold(page)
    assert sorted(shown(page)) == sorted(offer)


def test_a_card_that_another_takes_keeps_a_place_behind_those_that_are_left(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    await_decision(page, table, ANN)
    table.make(ANN, {"type": "buy", "card": "server"})
    table.make(BO, {"type": "buy", "card": "server"})
    await_decision(page, table, ANN)
    places = page.locator(".tv-active .tv-card")
    order = places.evaluate_all("(all) => all.map(({ dataset }) => dataset.card ?? 'taken')")
    assert order == ["piano", "tapestry", "signboard", "taken", "brewer"]
