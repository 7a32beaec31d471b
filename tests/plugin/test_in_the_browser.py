"""Another package's game on the pages."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.visitors import wait_on

WORDS = {
    "en": ("Play with bots", "Start the game", "Roll or hold?", "Roll the die", "Hold", "Replay"),
    "fa": ("بازی با ربات‌ها", "شروع بازی", "تاس می‌ریزی", "تاس بریز", "دست نگه دار", "بازپخش"),
}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize("language", WORDS)
def test_a_whole_game_against_seven_bots(visit, server, language):
    with_bots, start, own_turn, roll, hold, replay = WORDS[language]
    page = visit(language=language)
    card = page.locator("[data-game=pig]")
    expect(card.locator(".game-blurb")).not_to_be_empty()
    press(card, with_bots)
    page.locator("dialog .segments").first.locator("label").last.click()
    page.locator("dialog .radio-list label").last.click()
    assert_usable(page)
    press(page, start)
    expect(page.locator(".pig-players li")).to_have_count(8)
    assert_usable(page)
    table = page.url.rpartition("/")[2]

    def waiting():
        now = server.api.get(f"api/tables/{table}").json()
        return now if now["to_move"] in ([0], []) else None

    while (now := wait_on(page, waiting))["to_move"]:
        expect(page.locator(".status")).to_contain_text(own_turn)
        ready = page.locator(".dock [aria-busy=false][aria-disabled=false]")
        expect(ready).to_have_text([roll, hold] if now["view"]["at_stake"] else [roll])
        ready.last.click()
        server.api.get(f"api/tables/{table}", params={"after": now["version"]})
    expect(page.locator(".after-links a")).to_have_count(2)  # a replay and a record, but no review
    assert_usable(page)
    page.get_by_role("link", name=replay).click()
    expect(page.locator(".pig-die")).to_be_visible()


def test_the_pages_offer_only_what_a_game_has(visit):
    page = visit()
    cards = page.locator(".game-card")
    expect(cards).to_have_count(6)  # those with a board, but for the ways of another
    expect(page.locator("[data-game=pig]").get_by_role("link")).to_have_text(["Rules"])
    expect(page.locator("[data-game=pig] [data-way=pig_way]")).to_be_visible()
    expect(page.locator("[data-game=stray_way] .game-blurb")).to_have_text("A race to 30 points.")
    counted = page.locator("[data-game=counted]")
    expect(counted.get_by_role("link")).to_have_count(0)
    press(counted, "Play with bots")
    expect(page.get_by_role("radio", name="steady")).to_be_checked()
    press(page, "Start the game")
    expect(page.locator(".pig-die")).to_be_visible()
    for name in ("Hint", "Rules"):
        expect(page.get_by_role("button", name=name)).to_have_count(0)


def test_a_hint_and_the_rules_come_from_the_package(visit, server):
    page = visit.seated(server.table("pig", 2, ["Ann", "Bo"], first=0), 0)
    press(page, "Hint")
    expect(page.locator(".suggested")).to_have_text("Roll the die")
    press(page, "Rules")
    expect(page.get_by_text("The first player to hold 100 points wins.")).to_be_visible()


def test_a_cover_that_fails_spoils_no_other(visit):
    def prepare(page):
        body = "export const blurb = () => undefined.text;"
        page.route(
            "**/pig/cover.js", lambda r: r.fulfill(body=body, content_type="text/javascript")
        )

    page = visit(prepare=prepare)
    expect(page.locator("[data-game=sheriff] .game-blurb")).not_to_be_empty()
    press(page.locator("[data-game=pig]"), "Play with bots")
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()
    wait_on(page, lambda: visit.faults)
    assert "blurb" in visit.faults.pop()  # the console names the mistake


@pytest.mark.parametrize(
    "script",
    [
        "export const Board = () => null; export const status = () => undefined.text;",
        "export const Board = () => null;",
        "export const const",
    ],
)
def test_a_board_with_a_mistake_says_so_and_leads_home(visit, server, script):
    def prepare(page):
        kind = "text/javascript"
        page.route("**/pig/index.js", lambda route: route.fulfill(body=script, content_type=kind))

    page = visit(server.table("pig", 2, ["Ann", "Bo"]).path, prepare=prepare)
    expect(page.get_by_role("alert")).to_contain_text("safe")
    expect(page.get_by_role("link", name="Go to the home page")).to_be_visible()
    wait_on(page, lambda: visit.faults)  # the console names the mistake
    page.close()
    visit.faults.clear()


def test_a_lobby_that_changes_to_a_game_with_no_board_says_so(visit, server):
    table = server.table("pig", 2, ["Ann"])
    page = visit.seated(table, 0)
    table.act(table.host, "configure", game="bare")
    expect(page.get_by_text("only programs can play it")).to_be_visible()


def test_the_workshop_edits_and_plays_it_from_its_fields_alone(visit, server):
    page = visit("workshop/pig")
    target = page.locator("[id='at:options:target']")
    target.fill("0")
    expect(target).to_have_attribute("aria-invalid", "true")
    target.fill("33")
    assert_usable(page)
    page.get_by_role("radio", name="Play and share").check()
    expect(page.locator(".rules-text")).to_contain_text("target = 33")
    expect(page.get_by_role("link", name="Score pad")).to_have_count(0)
    press(page, "Play with bots")
    press(page, "Start the game")
    expect(page.locator(".pig")).to_contain_text("First to 33 wins.")
    assert server.api.post("api/games/pig/score").json()["error"] == "no_score_pad"
