"""Hiring and buying: sealed picks, and what can be lined up behind them."""

import re

import tomlkit
from playwright.sync_api import expect

from tests.browser.taverns.positions import ANN, BO, idle_until, table_at, tavern
from tests.support.browser.server import wait_until
from tests.support.browser.taverns import action, offered, seated
from tests.support.browser.visitors import wait_until_settled
from tests.support.house_rules import house_rules, rules_file

DONE = {"type": "done"}


def buy(card):
    return {"type": "buy", "card": card}


def pick(page, card):
    offered(page, card).click()
    action(page, "pick").click()
    expect(offered(page, card)).to_contain_text("Your pick")


def then_done(page):
    action(page, "then-done").click()
    expect(action(page, "then-done")).to_have_attribute("aria-pressed", "true")


def owned(table):
    return tavern(table)["fittings"]["cards"]


def test_a_lapsed_pick_shows_who_had_priority_and_took_the_card(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    pick(page, "server")
    expect(page.locator(".tv-dock")).to_contain_text("Ahead of you: Bo.")
    table.make(BO, buy("server"))
    expect(page.get_by_role("img", name="Server: taken by Bo")).to_be_visible()
    expect(page.locator(".tv-news")).to_have_text(
        "Bo had priority and took the Server. You paid nothing."
    )


def test_a_second_choice_and_done_are_shown_on_another_device_and_played_with_no_page_open(
    visit, server
):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    offered(page, "server").click()
    action(page, "second").click()
    offered(page, "tapestry").click()
    action(page, "then-done").click()
    action(page, "pick").click()
    expect(action(page, "change")).to_be_visible()
    page.close()
    page = visit.seated(table, ANN)
    expect(offered(page, "tapestry")).to_contain_text("2nd choice")
    expect(action(page, "then-done")).to_have_attribute("aria-pressed", "true")
    page.close()
    table.make(BO, buy("server"))
    assert table.read()["view"]["picked"] == [ANN]
    table.make(BO, buy("piano"))
    assert owned(table) == ["tapestry"]
    assert table.read()["to_move"] == [BO]


def test_a_second_guest_takes_the_same_chair_and_no_toast_names_the_pick(visit, server):
    green = set()
    while not green:  # until both players have rolled one number
        table = table_at(server, "hire", seated=["minstrel-1"] * 4, chairs=4, waiters=0)
        green = {*tavern(table)["dice"]["green"]} & {*tavern(table, BO)["dice"]["green"]}
    number = min(green)
    page = visit.seated(table, ANN)
    offered(page, f"miller-{number}").click()
    seated(page, "minstrel-1").click()
    action(page, "pick").click()
    expect(action(page, "change")).to_be_visible()
    action(page, "second").click()
    offered(page, f"pirate-{number}").click()
    expect(offered(page, f"pirate-{number}")).to_contain_text("2nd choice")
    table.make(BO, {"type": "hire", "card": f"miller-{number}", "replace": "minstrel-1"})
    expect(page.locator(".plan-news")).to_contain_text("Pirate")
    instead = {"seat": ANN, "card": f"pirate-{number}", "replace": "minstrel-1"}
    assert table.read(ANN)["view"]["picks"] == [instead]
    assert page.locator(".toast").count() == 0


def test_a_second_choice_that_is_gone_too_is_told_of(visit, server):
    table = server.table("taverns", 3, first=BO)
    table.use_rules(rules_file(guest_offer=2))
    for name in ("Ann", "Bo", "Cy"):
        table.sit(name)
    idle_until(table, "improve")
    page = visit.seated(table, ANN)
    pick(page, "server")
    action(page, "second").click()
    offered(page, "tapestry").click()
    expect(offered(page, "tapestry")).to_contain_text("2nd choice")
    table.make(BO, buy("server"))
    table.make(2, buy("tapestry"))
    expect(page.locator(".plan-news")).to_contain_text("Tapestry")
    expect(action(page, "done")).to_be_visible()
    assert owned(table) == []


def test_a_chosen_card_that_another_player_takes_is_told_of(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    pick(page, "piano")
    offered(page, "server").click()
    page.reload()
    expect(offered(page, "server")).to_have_attribute("aria-pressed", "true")
    table.make(BO, buy("server"))
    expect(page.locator(".tv-prompt")).to_contain_text("Bo took the Server, which you had chosen.")


def test_a_second_choice_is_dropped_when_the_first_succeeds(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    pick(page, "server")
    offered(page, "tapestry").click()
    action(page, "second").click()
    expect(offered(page, "tapestry")).to_contain_text("2nd choice")
    table.make(BO, DONE)
    expect(page.locator(".tv-news")).to_have_text("You got the Server.")
    expect(offered(page, "tapestry")).not_to_contain_text("2nd choice")
    assert owned(table) == ["server"]
    assert table.read()["to_move"] == [ANN]


def test_done_can_be_lined_up_behind_a_pick_that_was_sent_from_elsewhere(visit, server):
    table = table_at(server, "improve")
    table.make(ANN, buy("server"))
    page = visit.seated(table, ANN)
    then_done(page)
    table.make(BO, buy("piano"))
    wait_until(lambda: table.read()["to_move"] == [BO])
    assert owned(table) == ["server"]


def test_then_done_is_not_said_for_a_player_whose_pick_lapsed(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    pick(page, "server")
    then_done(page)
    table.make(BO, buy("server"))
    expect(page.locator(".tv-news")).to_contain_text("Bo had priority")
    pick(page, "piano")
    expect(action(page, "then-done")).to_have_attribute("aria-pressed", "false")


def test_a_sealed_pick_can_be_switched_or_withdrawn(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    pick(page, "server")
    pick(page, "piano")
    assert table.read(ANN)["view"]["picks"][0]["card"] == "piano"
    action(page, "change").click()
    expect(action(page, "done")).to_be_visible()
    assert table.read()["view"]["picked"] == []


def test_others_see_that_a_player_has_picked_but_not_what(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    wait_until_settled(page)
    offer = page.locator(".tv-offer-cards").inner_html()
    table.make(BO, buy("server"))
    expect(page.get_by_role("button", name=re.compile("^Bo, has picked"))).to_be_visible()
    assert page.locator(".tv-offer-cards").inner_html() == offer


def test_another_players_move_keeps_a_half_made_choice_and_the_focus(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    offered(page, "server").click()
    table.make(BO, DONE)
    expect(page.locator(".tv-dock")).to_contain_text("No one picks before you.")
    expect(offered(page, "server")).to_have_attribute("aria-pressed", "true")
    expect(offered(page, "server")).to_be_focused()


def test_a_card_that_is_too_dear_says_why_and_explains_itself(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    offered(page, "brewer").click()
    wait_until_settled(page)
    action(page, "pick").click(force=True)
    expect(page.locator(".toast")).to_contain_text("Brewer costs 90")
    page.get_by_role("button", name="About the Brewer").click()
    expect(page.get_by_role("dialog")).to_contain_text("Gives 1 more gold die. Costs 90 coins.")
    assert table.read()["view"]["picked"] == []


def test_a_purchase_that_adds_no_green_die_is_warned_of(visit, server):
    table = table_at(server, "improve", max_green_dice=1)
    page = visit.seated(table, ANN)
    offered(page, "signboard").click()
    action(page, "pick").click()
    expect(page.get_by_role("dialog")).to_contain_text("so the Signboard adds none")
    assert table.read()["view"]["picked"] == []
    page.get_by_role("button", name="Take it anyway").click()
    expect(offered(page, "signboard")).to_contain_text("Your pick")


def test_with_every_chair_taken_a_hire_asks_who_leaves(visit, server):
    table = table_at(server, "hire", seated=["minstrel-1", "miller-2"], chairs=2)
    page = visit.seated(table, ANN)
    pirate = f"pirate-{tavern(table)['dice']['green'][0]}"
    offered(page, pirate).click()
    expect(page.locator(".tv-dock")).to_contain_text("Tap the guest who leaves.")
    seated(page, "miller-2").click()
    action(page, "pick").click()
    expect(action(page, "change")).to_be_visible()
    expect(seated(page, "miller-2")).to_contain_text("Leaves")
    table.make(BO, DONE)
    assert tavern(table)["seated"] == ["minstrel-1", pirate]


def test_the_final_score_stands_beside_the_points(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN)
    table.make(BO, buy("tapestry"))
    table.make(ANN, DONE)
    bo = page.locator(f'[data-player="{BO}"]')
    expect(bo).to_contain_text("final 2")
    expect(bo).to_have_accessible_name(re.compile("0 points, 7 coins, final score 2"))


def test_on_a_shared_device_the_next_player_sees_nothing_of_a_sealed_pick(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN, BO)
    uncover = page.locator(".cover .large")
    uncover.click()
    offered(page, "server").click()
    action(page, "pick").click()
    expect(page.locator(".cover")).to_contain_text("Bo")
    expect(page.locator(".tv-offer [data-look]")).to_have_count(0)
    uncover.click()
    expect(offered(page, "server")).to_have_attribute("data-look", "open")
    expect(page.locator(".tv-ribbon")).to_have_count(0)
    assert table.read()["view"]["picked"] == [ANN]


def test_a_player_who_took_two_copies_of_a_card_is_named_once_on_it(visit, server):
    rules = house_rules()
    rules["equipment"] = {"piano": {"price": 1, "count": 2, "limit": 2, "income": 1}}
    table = server.table("taverns", 2, first=BO)
    table.use_rules(tomlkit.dumps(rules).encode())
    table.sit("Ann")
    table.sit("Bo")
    idle_until(table, "improve").make(ANN, {"type": "done"})
    for _ in range(2):
        table.make(BO, {"type": "buy", "card": "piano"})
    page = visit(table.path)
    expect(page.locator('[data-taken="piano"] .tv-tag')).to_have_text("Bo")
