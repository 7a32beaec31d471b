import json

from playwright.sync_api import expect

from tests.support.ties import LEVEL_SHERIFF, sheriff_tie


def test_open_rules_follow_the_timer_and_mark_what_differs(visit, server):
    options = {"starting_coins": 37, "silk.value": 11}
    table = server.table("sheriff", 2, ["Ann", "Bo"], first=1, timer=300, options=options)
    page = visit.seated(table, 0)
    page.get_by_role("button", name="Rules", exact=True).click()
    rules = page.get_by_role("dialog")
    expect(rules.locator(".table-rules")).to_contain_text("The host chose Bo")
    expect(rules.locator(".table-rules")).to_contain_text("5 minutes")
    expect(rules.locator(".house-changes li")).to_have_count(2)
    expect(rules.locator("section", has_text="You each get 37").locator(".changed")).to_have_text(
        "Changed Starting coins: 37 (Classic: 6)."
    )
    expect(rules.locator(".card-note", has_text="silk")).to_contain_text("11 (Classic: 8).")
    table.act(table.host, "configure", timer=600)
    expect(rules.locator(".table-rules")).to_contain_text("10 minutes")


def test_a_way_to_play_reads_as_plain_rules_with_its_differences_folded(visit):
    page = visit("rules/sheriff")
    seized = page.get_by_text("contraband card: 1 (Classic: the card's own value).")
    expect(seized).to_have_count(1)
    expect(seized).to_be_hidden()
    expect(page.locator(".changed, .house-changes")).to_have_count(0)
    page.get_by_text("What differs from the usual rules (Classic)").click()
    expect(seized).to_be_visible()


def test_the_results_show_the_coins_that_broke_a_tie(visit, server):
    table = server.table("sheriff", 2, ["Ann", "Bo"], first=1, options=LEVEL_SHERIFF)
    table.play_until()
    page = visit.seated(table, 0)
    expect(page.locator(".winners")).to_contain_text("The tie is broken by coins.")
    expect(page.locator(".tie-break")).to_have_text(
        ["Tie broken by coins 11", "Tie broken by coins 9"]
    )


def test_a_replay_shows_that_a_shared_win_was_level_on_coins(visit):
    page = visit("replay")
    record = json.dumps(sheriff_tie(3).to_json()).encode()
    file = {"name": "tie.json", "mimeType": "application/json", "buffer": record}
    page.get_by_label("Choose a record").set_input_files(file)
    page.get_by_role("button", name="Results").click()
    expect(page.locator(".tie-break")).to_have_text(["Tied on coins too 9"] * 2)
