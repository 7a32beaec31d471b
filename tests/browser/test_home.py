import re

import pytest
from playwright.sync_api import expect

from meez.games.registry import BUILT_IN
from tests.support.browser.visitors import sit_down
from tests.support.server import Party

MOST_BYTES = 350_000
COVERS = [name for name, game in BUILT_IN.items() if not game.spec.way_of]


def game_card(page, game):
    return page.locator(f"[data-game={game}]")


@pytest.mark.parametrize("game", COVERS)
def test_playing_alone_takes_two_taps(visit, game):
    page = visit()
    game_card(page, game).get_by_role("button", name="Play with bots").click()
    start = page.get_by_role("button", name="Start the game")
    expect(start).to_be_in_viewport(ratio=1)
    start.click()
    expect(page.locator(".frame-bar.urgent")).to_be_visible()


def test_the_host_chooses_a_preset_and_who_sits_where_and_a_friend_joins(visit):
    host = visit()
    game_card(host, "sheriff").get_by_role("button", name="Play with friends").click()
    host.get_by_label("Your name").fill("Ann")
    host.get_by_role("radio", name="3", exact=True).check()
    host.get_by_role("button", name="Seat 2: Friend").click()
    host.get_by_role("radio", name=re.compile("^Quick")).check()
    host.get_by_role("button", name="Get the invite link").click()

    seats = host.locator(".seats > li")
    expect(seats).to_contain_text(["Ann", "Bot", "Free seat"])
    expect(host.locator(".lobby-banner")).to_contain_text("Quick")
    friend = visit(host.get_by_label("Invite link").input_value())
    sit_down(friend, "Bo")
    expect(friend.get_by_text("Waiting for the host to start")).to_be_visible()
    host.get_by_role("button", name="Start with 3 players").click()
    for page in (host, friend):
        expect(page.locator(".stage")).to_contain_text("Bo")


def test_the_last_friend_leaves_the_host_typing_and_the_first_seat_will_rotate(visit, server):
    host = visit()
    game_card(host, "sheriff").get_by_role("button", name="Play with friends").click()
    host.get_by_role("radio", name="2", exact=True).check()
    host.get_by_role("button", name="Get the invite link").click()
    host.locator("summary", has_text="House rules").click()
    field = host.locator("details .stepper input").first
    field.fill("7")
    table = Party(server.api, host.url.rpartition("/")[2], None)
    table.sit("Bo")
    expect(host.locator(".seats")).to_contain_text("Bo")
    expect(field).to_be_focused()
    expect(field).to_have_value("7")
    assert table.snapshot()["settings"]["rotate_first"]


def test_each_way_to_play_says_what_it_is_good_for(visit, server):
    page = visit()
    for game in server.api.get("api/games").json()["games"]:
        game_card(page, game["cover"]).get_by_role("button", name="Play with bots").click()
        presets = {preset["name"]: preset for preset in game["presets"]}
        for way in (presets[way["full"]] for way in game["ways"]):
            choice = page.get_by_role("radio", name=f"{way['title']} {way['blurb']}")
            expect(choice).to_have_count(1)
        page.keyboard.press("Escape")


def test_the_home_page_lists_this_browsers_tables(visit, server):
    table = server.table("taverns", 3, ["Ann"])
    page = visit(table.path)
    sit_down(page, "Bo")
    expect(page.locator(".seats")).to_contain_text("You")
    page.goto("./")
    entry = page.locator(".visit")
    expect(entry).to_contain_text("Ann and Bo")
    entry.get_by_role("link").click()
    expect(page.locator(".seats > li").nth(1)).to_contain_text("You")
    page.go_back()
    entry.get_by_role("button").click()
    page.reload()
    expect(game_card(page, "taverns")).to_be_visible()
    expect(entry).to_have_count(0)


def test_an_unknown_code_is_refused_with_the_servers_reason(visit, server):
    page = visit()
    page.get_by_label("Table code").fill("12")
    page.get_by_role("button", name="Join").click()
    expect(page.get_by_role("alert")).to_have_text(server.api.get("api/codes/12").json()["message"])


def test_an_unknown_table_says_so_and_leads_home(visit, server):
    page = visit("t/nothing")
    reason = server.api.get("api/tables/nothing").json()["message"]
    expect(page.get_by_role("alert")).to_have_text(reason)
    page.get_by_role("link", name="Go to the home page").click()
    expect(game_card(page, "sheriff")).to_be_visible()


def test_the_language_is_the_browsers_until_the_player_chooses(visit):
    page = visit(language="fa-IR")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.get_by_role("heading", level=1)).to_have_text("بفرما سر میز.")
    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pull up a chair.")
    page.goto("rules/sheriff")
    expect(page.get_by_role("heading", level=1)).to_have_text("Sheriff of Nottingham")
    expect(page.locator("html")).to_have_attribute("dir", "ltr")


def test_the_theme_is_the_systems_until_the_player_chooses(visit):
    page = visit(dark=True)
    expect(page.locator("html")).to_have_css("color-scheme", "dark only")
    page.get_by_role("button", name="Dark theme").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light only")


@pytest.mark.parametrize("game", [None, *BUILT_IN])
def test_a_first_visit_loads_under_350_kb_and_only_from_this_server(visit, server, game):
    requests = []

    def listen(page):
        page.on("requestfinished", lambda request: requests.append(request))

    path = server.table(game, 4, ["Ann"], bots=["easy"] * 2).path if game else ""
    page = visit(path, language="fa", prepare=listen)
    if game:
        sit_down(page, "Bo")
    expect(page.locator(".stage > *, .game-blurb:not(:empty)").last).to_be_visible()
    page.wait_for_load_state("networkidle")
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")

    sizes = {request.url: request.sizes() for request in requests}
    assert all(url.startswith(server.url) for url in sizes)
    assert any(url.endswith(".woff2") for url in sizes)
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes.values())
    assert total < MOST_BYTES
