"""A merchant's suitcase and declaration."""

from playwright.sync_api import expect

from tests.support.browser.sheriff import (
    CHEESE_AND_SILK,
    FIRST,
    SECOND,
    button,
    card,
    known_table,
    pack,
    ship,
    tap_anyway,
    view_at,
)


def test_a_declaration_starts_as_the_nearest_truth_and_one_tap_sends_it(visit, server):
    table = known_table(server)
    page = visit.seated(table, FIRST)
    pack(page, "silk", "cheese", "cheese")
    expect(button(page, "declare")).to_have_text("Declare 3 cheese")
    expect(page.locator(".sh-claim.lie")).to_have_accessible_name(
        "silk, declared as cheese: a lie. Change it"
    )
    button(page, "declare").dblclick()
    view = view_at(table, "judge", FIRST)
    assert view["suitcase"] == ["cheese", "cheese", "silk"]
    assert view["declared"] == ["cheese"] * 3


def test_a_tap_on_a_claim_names_the_next_legal_good(visit, server):
    page = visit.seated(known_table(server), FIRST)
    pack(page, "cheese", "cheese")
    for goods, lies in (("1 bread and 1 cheese", 1), ("2 cheese", 0)):
        page.locator(".sh-claim").first.click()
        expect(button(page, "declare")).to_have_text(f"Declare {goods}")
        expect(page.locator(".sh-claim.lie")).to_have_count(lies)


def test_two_cards_called_by_each_others_names_are_no_lie(visit):
    page = visit("learn/sheriff")
    pack(page, "apple", "cheese")
    apple, cheese = page.locator(".sh-claim").all()
    apple.click()
    expect(page.locator(".sh-claim.lie")).to_have_count(1)
    cheese.click(click_count=3)
    expect(cheese).to_have_attribute("data-claim", "apple")
    expect(page.locator(".sh-claim.lie")).to_have_count(0)


def test_a_suitcase_packed_while_waiting_outlives_other_moves_and_a_reload(visit, server):
    table = known_table(server)
    page = visit.seated(table, SECOND)
    pack(page, "cheese", "silk")
    claim = page.locator(".sh-claim").last
    claim.click()
    ship(table, FIRST, {"cheese": 1}, verdict="inspect")
    expect(button(page, "declare")).to_have_text("Declare 1 bread and 1 cheese")
    expect(claim).to_be_focused()
    page.reload()
    button(page, "declare").click()
    view = view_at(table, "judge", SECOND)
    assert (view["suitcase"], view["declared"]) == (["cheese", "silk"], ["bread", "cheese"])


def test_each_choice_that_is_not_allowed_says_why(visit, server):
    table = known_table(server, max_load=2)
    page = visit.seated(table, SECOND)
    why = page.get_by_role("alert")
    tap_anyway(button(page, "declare"))
    expect(why).to_have_text("A suitcase must hold at least one card.")
    pack(page, "cheese", "cheese", "silk")
    expect(why).to_have_text("A suitcase holds at most 2 cards.")
    expect(card(page, chosen=True)).to_have_count(2)
    tap_anyway(button(page, "declare"))
    expect(why).to_contain_text("Send it when you reach the gate.")
    assert table.read()["view"]["step"] == "load"


def test_taking_back_returns_the_suitcase_as_it_was_worded(visit, server):
    table = known_table(server)
    page = visit.seated(table, FIRST)
    pack(page, "silk")
    page.locator(".sh-claim").click()
    button(page, "declare").click()
    expect(page.locator(".sh-speech")).to_contain_text("1 bread")
    page.get_by_role("button", name="Take back").click()
    expect(button(page, "declare")).to_have_text("Declare 1 bread")
    page.locator(".sh-claim").click()
    button(page, "declare").click()
    expect(page.locator(".sh-speech")).to_contain_text("1 cheese")
    assert view_at(table, "judge", FIRST)["suitcase"] == ["silk"]


def test_a_packed_suitcase_outlives_a_change_of_sale_less_the_cards_that_were_sold(visit, server):
    table = known_table(server, black_market="bag_and_hand")
    page = visit.seated(table, FIRST)
    button(page, "sell").click()
    expect(button(page, "declare")).to_be_visible()
    pack(page, "silk", "silk", "cheese")
    page.locator(".sh-claim").last.click()
    page.get_by_role("button", name="Take back").click()
    expect(button(page, "sell")).to_be_visible()
    pack(page, "silk", "silk")
    button(page, "sell").click()
    table.make(SECOND, {"type": "sell", "cards": {}})
    button(page, "declare").get_by_text("Declare").click()
    view = view_at(table, "judge", FIRST)
    assert (view["suitcase"], view["declared"]) == (["cheese", "silk"], ["bread", "cheese"])


def test_a_suitcase_loaded_on_another_device_can_be_declared(visit, server):
    table = known_table(server)
    table.make(FIRST, {"type": "load", "cards": {"silk": 2}})
    page = visit.seated(table, FIRST)
    expect(card(page, "silk", chosen=True)).to_have_count(2)
    button(page, "declare").click()
    assert view_at(table, "judge")["declared"] == ["cheese", "cheese"]


def test_a_bribe_goes_up_to_the_merchants_coins(visit, server):
    table = known_table(server, max_bribe=10, starting_coins=1)
    page = visit.seated(table, FIRST)
    pack(page, "silk")
    bribe = page.get_by_label("Bribe, paid only if you pass")
    expect(bribe.locator("option").last).to_have_text("Bribe: 4")
    bribe.select_option("3")
    button(page, "declare").click()
    assert view_at(table, "judge")["bribe"] == 3


def test_packing_contraband_that_can_never_be_sold_is_warned_of(visit, server):
    page = visit.seated(known_table(server, rounds=1), FIRST)
    pack(page, "silk", "cheese")
    expect(page.locator(".sh-caption")).to_contain_text("smuggled silk will cost you 8 points")


def test_a_users_own_goods_get_a_picture_and_their_names_stay_text(visit, server):
    others = "".join(f"herb_{number} = {{ value = 1, count = 0 }}\n" for number in range(5))
    rum = 'constructor = { value = 8, count = 18, price = 8, name = { en = "<b>rum</b>" } }\n'
    silk = "silk = { value = 8, count = 18, price = 8 }\n"
    table = known_table(server, CHEESE_AND_SILK.replace(silk, others + rum))
    page = visit.seated(table, FIRST)
    expect(card(page, "constructor").first).to_contain_text("<b>rum</b>")
    picture = card(page, "constructor").first.locator(".sh-good use")
    expect(picture).to_be_visible()
    pack(page, "constructor")
    page.locator(".sh-claim").click()
    page.get_by_role("dialog").get_by_role("button", name="herb 4").click()
    button(page, "declare").click()
    view = view_at(table, "judge", FIRST)
    assert (view["suitcase"], view["declared"]) == (["constructor"], ["herb_4"])
