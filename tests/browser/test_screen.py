"""A phone whose screen sleeps counts as a player who has left."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.line import playing
from tests.support.browser.visitors import Visitors

WARNING = "Your screen may go to sleep"
LOW_BATTERY = "navigator.wakeLock.request = () => Promise.reject(new DOMException('No'))"
PLAYS_LIVE_VIDEO = """() => {
  const video = document.querySelector("video");
  return video?.srcObject?.active && !video.paused && video.videoWidth > 0;
}"""


@pytest.fixture
def visit_plainly(browser, server):
    """Over plain http, as on a home network, where a browser has no wake lock."""
    visitors = Visitors(browser, server.url.replace("127.0.0.1", "meez.test"))
    yield visitors
    visitors.close()
    assert not visitors.faults


def test_on_plain_http_a_video_plays_until_the_game_ends(visit_plainly, server):
    table = playing(server, options={"rounds": 2})
    page = visit_plainly.seated(table, 0)
    page.wait_for_function(PLAYS_LIVE_VIDEO)
    table.play_until()
    expect(page.locator("video, .screen-notice")).to_have_count(0)


def test_the_player_is_told_once_and_above_the_board(visit_plainly, server):
    page = visit_plainly.seated(playing(server), 0)
    notice = page.locator(".screen-notice")
    expect(notice).to_contain_text("a bot plays for you")
    strip, stage = notice.bounding_box(), page.locator(".stage").bounding_box()
    assert strip["y"] + strip["height"] <= stage["y"] + 1
    notice.get_by_role("button", name="Close").click()
    expect(notice).to_be_hidden()
    page.reload()
    page.wait_for_function(PLAYS_LIVE_VIDEO)
    expect(notice).to_be_hidden()


def test_the_warning_makes_room_once_the_player_has_moved(visit_plainly, server):
    table = playing(server, stand_ins=False)
    page = visit_plainly.seated(table, 0)
    expect(page.locator(".screen-notice")).to_contain_text("you may miss your turn")
    page.wait_for_function(PLAYS_LIVE_VIDEO)
    table.move(0)
    expect(page.get_by_text(WARNING)).to_be_hidden()


def test_a_refused_lock_is_told_too(visit, server):
    page = visit.seated(playing(server), 0, prepare=lambda page: page.add_init_script(LOW_BATTERY))
    expect(page.get_by_text(WARNING)).to_be_visible()
    page.wait_for_function(PLAYS_LIVE_VIDEO)


def test_no_one_is_warned_who_keeps_no_person_waiting(visit_plainly, server):
    page = visit_plainly.seated(server.table("sheriff", 2, ["Ann"], bots=["easy"]), 0)
    page.wait_for_function(PLAYS_LIVE_VIDEO)
    expect(page.get_by_text(WARNING)).to_be_hidden()
