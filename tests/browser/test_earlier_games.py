"""A finished game stays within reach once the next has begun."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.visitors import wait_on


@pytest.fixture
def finished(server):
    table = server.table("sheriff", 2, ["Ann", "Bo"], options={"rounds": 2}, rotate_first=True)
    table.play_until()
    return table


def expect_scores(page, scores):
    shown = [str(score).replace("-", "−") for score in sorted(scores, reverse=True)]
    expect(page.locator("dialog .scores .score")).to_have_text(shown)


def test_whoever_was_reading_the_results_can_go_back_to_them(visit, finished):
    scores = finished.read()["scores"]
    host, guest = visit.seated(finished, 0, host=True), visit.seated(finished, 1)
    expect(guest.locator(".chart")).to_be_visible()
    host.get_by_role("button", name="Play again").click()
    guest.get_by_role("button", name="Last results").click()
    expect_scores(guest, scores)
    assert_usable(guest)
    expect(host.get_by_role("button", name="Take back")).to_be_visible()
    expect(host.get_by_role("button", name="Last results")).to_have_count(0)


def test_the_lobby_the_menu_and_the_results_list_the_earlier_games(visit, finished):
    scores, record = finished.read()["scores"], finished.get("/record").json()
    finished.act(finished.host, "again", start=False)
    page = visit.seated(finished, 0, host=True)
    games = page.locator(".earlier-games > li")
    following = ["Bo", "Ann"][record["deal"]["first"]]
    expect(page.get_by_label("Who starts")).to_contain_text(f"Next in turn: {following}")
    with page.expect_download() as download:
        games.get_by_role("link", name="Record").click()
    assert json.loads(download.value.path().read_bytes()) == record
    assert_usable(page)

    page.get_by_role("button", name="Start with 2 players").click()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Earlier games").click()
    games.get_by_role("button", name="Results").click()
    expect_scores(page, scores)

    finished.play_until(seed=1)
    page.reload()
    expect(games).to_contain_text(["Game 1: Sheriff"])
    expect(games.get_by_role("link", name="Review")).to_be_visible()
    games.get_by_role("link", name="Replay").click()
    expect(page.locator(".player-count")).to_have_text(f"0 / {len(record['moves'])}")


def test_the_replay_tells_of_the_next_game_and_is_sent_no_hand(visit, finished):
    page, snapshots = visit.seated(finished, 1), []
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".player")).to_be_visible()

    def listen(socket):
        socket.on("framereceived", lambda frame: snapshots.append(json.loads(frame)))

    page.on("websocket", listen)
    page.reload()
    finished.act(finished.host, "again")
    expect(page.get_by_role("alert")).to_have_text("The next game has begun.")
    sent = wait_on(page, lambda: [one for one in snapshots if one.get("status") == "playing"])
    assert (sent[0]["seat"], sent[0]["view"]) == (None, finished.read()["view"])
    page.get_by_role("link", name="Back to your table").click()
    expect(page.get_by_role("button", name="Take back")).to_be_visible()


def test_whoever_missed_the_end_is_led_to_the_results_once(visit, server):
    table = server.table("sheriff", 2, ["Ann", "Bo"], options={"rounds": 2})
    page = visit.seated(table, 1)
    page.wait_for_function("() => Object.values(localStorage).join().includes('followed')")
    page.goto("./")
    scores = table.play_until()["scores"]
    table.act(table.host, "again")
    page.goto(table.path)
    page.get_by_role("button", name="Last results").click()
    expect_scores(page, scores)
    page.keyboard.press("Escape")
    expect(page.locator(".last-results")).to_have_count(0)
    page.reload()
    expect(page.get_by_role("button", name="Take back")).to_be_visible()
    assert page.locator(".last-results").count() == 0
