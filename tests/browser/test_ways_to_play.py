"""Choosing a way to play and its length, wherever the pages offer that."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.server import wait_until
from tests.support.browser.visitors import go_home_from_table, wait_on
from tests.support.server import Party


def radio(page, start):
    return page.get_by_role("radio", name=re.compile(f"^{start}"))


def test_a_new_table_is_fair_unless_the_host_chooses(visit, server):
    page = visit()
    page.locator("[data-game=sheriff]").get_by_role("button", name="Play with friends").click()
    ways = ["Fair", "As in the box", "The box with royal goods", "Classic", "Bluff", "Bribes"]
    expect(page.locator(".radio-list b")).to_have_text(ways)
    expect(
        page.get_by_text("With 6 players, this way to play cannot be any shorter")
    ).to_be_visible()
    page.get_by_role("radio", name="4", exact=True).check()
    expect(radio(page, "Full: 8 rounds")).to_be_checked()
    expect(page.locator(".preset-line")).to_have_count(0)
    assert_usable(page)
    page.get_by_role("button", name="Get the invite link").click()
    expect(page.locator(".lobby-banner")).to_contain_text("Fair")
    table = Party(server.api, page.url.rpartition("/")[2], None)
    assert table.snapshot()["settings"]["preset"] == "fair"


def test_the_lobby_keeps_the_length_when_the_way_changes_and_the_reverse(visit, server):
    table = server.table("sheriff", 4, rules="fair")
    page = visit.seated(table, host=True)
    for choice, preset in [
        ("Quick: 4 rounds", "fair_quick"),
        ("Classic", "quick"),
        ("Bluff", "bluff_quick"),
        ("Full: 8 rounds", "bluff"),
    ]:
        radio(page, choice).click()
        wait_until(lambda preset=preset: table.snapshot()["settings"]["preset"] == preset)
        expect(page.get_by_role("group", name="Length").locator(":checked")).to_have_count(1)
        expect(page.locator(".badges .chip").first).to_have_text(
            "Classic" if preset == "quick" else preset.partition("_")[0].title()
        )


def test_the_lobby_s_rounds_follow_the_seats_until_the_host_sets_them(visit, server):
    table = server.table("sheriff", 4, rules="fair")
    page = visit.seated(table, host=True)
    page.locator("summary", has_text="House rules").click()
    rounds = page.get_by_label("Rounds", exact=True)
    expect(rounds).to_have_value("8")
    page.get_by_role("button", name="More: Seats").click()
    expect(rounds).to_have_value("5")
    page.get_by_role("button", name="More: Rounds").click()
    expect(page.locator(".lobby-banner")).to_contain_text("House rules")
    page.get_by_role("button", name="Less: Seats").click()
    expect(page.locator(".notice")).to_contain_text("With 6 rounds and 4 players")
    expect(rounds).to_have_value("6")


def test_rounds_set_by_hand_say_so_and_can_follow_the_seats_again(visit, server):
    table = server.table("sheriff", 4, rules="fair")
    page = visit.seated(table, host=True)
    page.locator("summary", has_text="House rules").click()
    expect(page.locator(".follow-seats")).to_contain_text("set by the number of seats")
    for rounds in (7, 8):
        table.act(table.host, "configure", options={"rounds": rounds})
    expect(page.locator(".follow-seats")).to_contain_text("stays as you set it")
    expect(page.locator(".badges .chip").first).to_have_text("House rules, based on “Fair”")
    assert_usable(page)
    page.get_by_role("button", name="Follow the seats again").click()
    expect(radio(page, "Full: 8 rounds")).to_be_checked()
    expect(page.locator(".badges .chip").first).to_have_text("Fair")
    page.get_by_role("button", name="More: Seats").click()
    expect(page.get_by_label("Rounds", exact=True)).to_have_value("5")


def test_house_rules_say_why_no_way_is_ticked_and_lead_back_to_theirs(visit, server):
    table = server.table("taverns", 2, rules="fair_quick", options={"starting_coins": 9})
    page = visit.seated(table, host=True)
    expect(page.locator(".own-rules")).to_contain_text("plays “Quick Fair” with your house rules")
    page.get_by_role("button", name="Back to plain “Quick Fair”").click()
    page.get_by_role("button", name="Switch", exact=True).click()
    expect(radio(page, "Fair")).to_be_checked()
    expect(radio(page, "Quick")).to_be_checked()
    expect(page.locator(".own-rules")).to_have_count(0)
    table.use_rules(b'game = "taverns"')
    expect(page.locator(".own-rules")).to_contain_text("plays your rules file")


def test_a_switch_to_sheriff_is_to_fair_in_the_lobby_and_after_a_game(visit, server):
    waiting = server.table("taverns", 2)
    radio(visit.seated(waiting, host=True), "Sheriff of").click()
    wait_until(lambda: waiting.snapshot()["settings"]["preset"] == "fair")

    over = server.table("taverns", 2, ["Ann", "Bo"], options={"max_rounds": 1})
    over.play_until()
    page = visit.seated(over, 0, host=True)
    page.get_by_role("button", name="Switch to Sheriff").click()
    page.get_by_role("button", name="Switch", exact=True).click()
    wait_until(lambda: over.snapshot()["settings"]["preset"] == "fair")


def test_the_rules_page_opens_on_fair_and_follows_each_choice(visit):
    page = visit("rules/sheriff")
    rules = page.locator(".rulebook")
    expect(rules).to_contain_text("keep every figure that the Persian description states")
    expect(rules).to_contain_text("After 8 rounds")
    page.get_by_label("Players", exact=True).select_option("3")
    expect(rules).to_contain_text("After 6 rounds")
    page.get_by_label("Length").select_option(label="Quick: 3 rounds")
    expect(rules).to_contain_text("After 3 rounds")
    page.get_by_label("Way to play").select_option(label="Classic")
    expect(rules).to_contain_text("After 4 rounds")
    expect(rules).not_to_contain_text("keep every figure")


def test_the_rules_page_keeps_its_choices_through_a_reload_and_a_change_of_language(visit):
    page = visit("rules/sheriff")
    page.get_by_label("Players", exact=True).select_option("3")
    page.get_by_label("Way to play").select_option("bluff")
    page.get_by_label("Length").select_option("bluff_quick")
    page.reload()
    expect(page.locator("option:checked")).to_have_text(["3", "Bluff", "Quick: 3 rounds"])
    page.get_by_role("button", name="فارسی").click()
    expect(page.locator(".rulebook")).to_contain_text("۳ دور")
    menus = page.locator("select").all()
    assert [menu.input_value() for menu in menus] == ["3", "bluff_quick", "bluff_quick"]


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("rules=nonsense&players=5", ["5", "Fair", "Full: 5 rounds"]),
        ("rules=quick&players=9", ["4", "Classic", "Quick: 4 rounds"]),
    ],
)
def test_a_bad_value_in_the_rules_page_s_address_falls_back_alone(visit, query, shown):
    page = visit(f"rules/sheriff?{query}")
    expect(page.locator(".rulebook")).to_be_visible()
    expect(page.locator("option:checked")).to_have_text(shown)


def test_a_length_chosen_before_the_server_has_answered_keeps_the_new_way(visit, server):
    table, held = server.table("sheriff", 4, rules="fair"), []
    page = visit.seated(table, host=True)
    page.route("**/actions", lambda route: held.append(route))
    radio(page, "Bluff").click()
    radio(page, "Quick").click()
    wait_on(page, lambda: len(held) == 2)
    assert [route.request.post_data_json["rules"] for route in held] == ["bluff", "bluff_quick"]


def test_the_box_is_folded_into_sheriff_s_cover_with_all_that_a_cover_offers(visit, server):
    page = visit()
    expect(page.locator(".game-card")).to_have_count(2)
    way = page.locator("[data-game=sheriff] [data-way=sheriff_box]")
    expect(way.get_by_text("The published game")).to_be_visible()
    way.get_by_text("As in the box").click()
    way.get_by_role("link", name="Rules").click()
    expect(page.locator(".rulebook")).to_be_visible()
    page.go_back()
    links = page.locator("a[href$=sheriff_box]")
    expect(links).to_have_text(["Learn to play", "Rules", "Score pad", "Workshop"])
    assert_usable(page)
    way.get_by_role("button", name="Play with bots").click()
    expect(radio(page, "As in the box")).to_be_checked()
    page.get_by_role("button", name="Start the game").click()
    expect(page).to_have_title(re.compile("as in the box"))
    go_home_from_table(page)
    expect(page.locator(".visit")).to_contain_text("as in the box")
    expect(page.locator(".visit img")).to_have_attribute("src", re.compile("sheriff/cover.svg"))


def test_a_new_table_s_players_follow_the_way_and_come_back(visit, server):
    page = visit()
    page.locator("[data-game=sheriff]").get_by_role("button", name="Play with friends").click()
    radio(page, "2$").check()
    radio(page, "Quick").check()
    radio(page, "As in the box").check()
    expect(page.get_by_role("status").last).to_contain_text("so the table has 3 seats")
    expect(radio(page, "Quick: 3 rounds")).to_be_checked()
    radio(page, "Bluff").check()
    expect(radio(page, "2$")).to_be_checked()
    radio(page, "The box with royal").check()
    page.get_by_role("button", name="Get the invite link").click()
    expect(page.locator(".lobby-banner")).to_contain_text("royal goods")
    table = Party(server.api, page.url.rpartition("/")[2], None).snapshot()
    assert (table["game"], table["players"]) == ("sheriff_box", 3)


def test_the_lobby_turns_into_the_box_and_back_and_asks_before_a_bot_must_go(visit, server):
    table = server.table(
        "sheriff", 6, ["Ann"], rules="fair_quick", bots=["easy"] * 5, host_starts=True
    )
    page = visit.seated(table, 0, host=True)

    def played():
        now = table.snapshot()
        return now["game"], now["settings"]["preset"], now["players"]

    radio(page, "As in the box").click()
    expect(page.get_by_role("heading", name="Switch to “As in the box”?")).to_be_visible()
    expect(page.locator(".losses")).to_contain_text("There is no seat for the bot")
    page.get_by_role("button", name="Not yet").click()
    expect(radio(page, "Fair")).to_be_checked()
    radio(page, "As in the box").click()
    page.get_by_role("button", name="Switch", exact=True).click()
    expect(page.get_by_text("so the table has 5 seats")).to_be_visible()
    expect(radio(page, "As in the box")).to_be_checked()
    expect(radio(page, "Sheriff of")).to_be_checked()
    assert played() == ("sheriff_box", "quick", 5)
    expect(page.locator("a[href*='print/']")).to_have_count(0)
    radio(page, "Classic").click()  # its quick length has the same name as the box's
    wait_until(lambda: played() == ("sheriff", "quick", 5))


def test_after_the_box_s_game_one_device_goes_on_with_the_same_players(visit, server):
    table = server.table("sheriff_box", 3, ["Ann", "Bo", "Cy"], rules="quick")
    table.play_until()
    page = visit.seated(table, 0, 1, 2, host=True)
    expect(page.get_by_role("button", name="Switch to")).to_have_text([re.compile("Taverns")])
    page.get_by_role("button", name="Set-up").click()
    radio(page, "Bluff").click()
    expect(page.locator("h1")).to_have_text("Sheriff of Nottingham")
    expect(page).to_have_title(re.compile("^Sheriff of Nottingham ·"))
    page.get_by_role("button", name="Start with 3 players").click()
    expect(page.locator(".cover")).to_be_visible()
    assert table.snapshot()["settings"]["preset"] == "bluff_quick"


@pytest.mark.parametrize("path", ["rules", "score"])
def test_a_page_of_one_sheriff_leads_to_the_other_s(visit, path):
    page = visit(f"{path}/sheriff?players=6")
    page.get_by_label("Way to play").select_option(label="The box with royal goods")
    expect(page.locator("h1")).to_contain_text("as in the box")
    expect(page.locator("option:checked")).to_have_text(["5", "The box with royal goods"])
