"""A hint stands beside the player's own choice, which only the player changes."""

from playwright.sync_api import expect

from tests.support.browser.sheriff import FIRST, SECOND, button, card, known_table, pack, view_at


def ask_for(page, move):
    """The coach's own move is uncertain, so this one takes its place."""
    page.route(
        "**/hint*", lambda route: route.fulfill(json=route.fetch().json() | {"move": move}), times=1
    )
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator(".strip.hint")).to_be_visible()


def goods_of(cards):
    return cards.evaluate_all("all => all.map((card) => card.dataset.good)")


def test_a_hint_marks_its_cards_and_declare_still_sends_the_players_own(visit, server):
    table = known_table(server, max_bribe=5)
    page = visit.seated(table, FIRST)
    pack(page, "silk")
    page.locator(".sh-claim").click()
    page.get_by_label("Bribe, paid only if you pass").select_option("2")
    ask_for(page, {"type": "load", "cards": {"cheese": 2}})

    assert goods_of(page.get_by_role("button", name="Suggested")) == ["cheese", "cheese"]
    assert goods_of(card(page, chosen=True)) == ["silk"]
    expect(button(page, "declare")).to_have_text("Declare 1 bread")
    button(page, "declare").click()
    view = view_at(table, "judge", FIRST)
    assert (view["suitcase"], view["declared"], view["bribe"]) == (["silk"], ["bread"], 2)


def test_a_hint_marks_the_copy_that_is_already_packed(visit, server):
    page = visit.seated(known_table(server), FIRST)
    card(page, "cheese").last.click()
    ask_for(page, {"type": "load", "cards": {"cheese": 1}})
    expect(page.locator(".sh-card-button.suggested")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".sh-go.suggested")).to_be_visible()


def test_a_hinted_claim_and_bribe_stand_beside_the_players_until_they_follow_them(visit, server):
    table = known_table(server, max_bribe=5)
    table.make(FIRST, {"type": "load", "cards": {"cheese": 1, "silk": 1}})
    page = visit.seated(table, FIRST)
    bribe = page.get_by_label("Bribe, paid only if you pass")
    bribe.select_option("1")
    ask_for(page, {"type": "declare", "goods": {"cheese": 1, "bread": 1}, "bribe": 3})

    marked = page.locator(".sh-claim.suggested")
    expect(marked).to_have_accessible_name(
        "silk, declared as cheese: a lie. Change it. Suggested: bread"
    )
    expect(button(page, "declare")).to_have_text("Declare 2 cheese")
    expect(bribe).to_have_value("1")
    expect(page.locator(".sh-bribe .sh-hint-mark")).to_contain_text("Bribe: 3")
    expect(page.locator(".sh-go.suggested")).to_have_count(0)

    marked.click()
    bribe.select_option("3")
    expect(page.locator(".sh-go.suggested")).to_have_text("Declare 1 bread and 1 cheese")
    expect(page.locator(".sh-hint-mark")).to_have_count(0)


def test_a_hint_leaves_the_sale_as_it_was_chosen(visit, server):
    table = known_table(server, black_market="bag_and_hand")
    page = visit.seated(table, FIRST)
    card(page, "silk").first.click()
    ask_for(page, {"type": "sell", "cards": {"silk": 3}})
    expect(page.locator(".sh-card-button.suggested")).to_have_count(3)
    expect(button(page, "sell")).to_have_text("Sell for 8 coins")
    button(page, "sell").click()
    table.make(SECOND, {"type": "sell", "cards": {}})
    assert view_at(table, "load", FIRST)["players"][FIRST]["hand"].count("silk") == 2
