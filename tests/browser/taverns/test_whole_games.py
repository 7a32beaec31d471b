"""Taverns from the first roll to the results."""

from playwright.sync_api import expect

from tests.support.browser.keyboard import reach_and_press
from tests.support.browser.taverns import play_out
from tests.support.browser.visitors import DESKTOP


def test_two_browsers_and_a_bot_play_a_whole_game_by_tapping(visit, server):
    table = server.table("taverns", 3, ["Ann", "سارا"], bots=["easy"], rules="quick")
    pages = {
        0: visit.seated(table, 0, has_touch=True),
        1: visit.seated(table, 1, language="fa", size=DESKTOP, has_touch=True),
    }
    end = play_out(table, pages, press=lambda target: target.tap())
    assert all(tavern["served"] for tavern in end["view"]["taverns"])
    for page in pages.values():
        expect(page.locator(".results")).to_contain_text("سارا")
        expect(page.locator(".tv-epilogue li")).to_have_count(3)


def test_a_whole_game_is_played_with_tab_and_enter(visit, server):
    table = server.table("taverns", 2, ["Ann"], bots=["easy"], options={"max_rounds": 2})
    page = visit.seated(table, 0)
    end = play_out(table, {0: page}, press=reach_and_press)
    assert end["view"]["taverns"][0]["served"]
    expect(page.locator(".results")).to_be_visible()
