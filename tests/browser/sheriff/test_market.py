"""The black market."""

from playwright.sync_api import expect

from tests.support.browser.sheriff import FIRST, SECOND, button, card, known_table, ship, view_at


def at_market(server, **options):
    """Round 2 has begun, and Cy has two silk in the bag."""
    table = known_table(server, **options)
    ship(table, FIRST, {"cheese": 1}, verdict="pass")
    ship(table, SECOND, {"silk": 2}, {"cheese": 2}, "pass")
    return table


def test_one_tap_sells_the_whole_bag(visit, server):
    table = at_market(server)
    page = visit.seated(table, SECOND)
    expect(button(page, "sell")).to_have_text("Sell for 16 coins")
    button(page, "sell").click()
    assert view_at(table, "load", SECOND)["players"][SECOND]["bag"] == []


def test_with_a_market_to_come_keeping_contraband_needs_no_second_tap(visit, server):
    table = at_market(server)
    page = visit.seated(table, SECOND)
    card(page, "silk").first.click()
    button(page, "sell").click()
    assert view_at(table, "load", SECOND)["players"][SECOND]["bag"] == ["silk"]


def test_the_next_and_last_sheriff_is_warned_before_keeping_contraband(visit, server):
    table = at_market(server, rounds=3)
    page = visit.seated(table, SECOND)
    card(page, "silk").first.click()
    button(page, "sell").click()
    warning = page.get_by_role("dialog", name="This is your last chance to sell.")
    expect(warning).to_contain_text("Keeping 1 silk will cost you 8 points.")
    assert table.read()["view"]["step"] == "market"
    warning.get_by_role("button", name="Keep it anyway").click()
    assert view_at(table, "load", SECOND)["players"][SECOND]["bag"] == ["silk"]


def test_cards_in_the_hand_are_sold_only_by_choice_and_anothers_sale_keeps_it(visit, server):
    table = known_table(server, black_market="bag_and_hand")
    page = visit.seated(table, FIRST)
    expect(button(page, "sell")).to_have_text("Sell nothing")
    card(page, "silk").first.click()
    table.make(SECOND, {"type": "sell", "cards": {}})
    expect(page.locator(".sh-crowd .sh-face")).to_have_count(1)
    button(page, "sell").click()
    assert view_at(table, "load", FIRST)["players"][FIRST]["hand"].count("silk") == 2
