"""Whole games, by tapping or by the keyboard alone."""

from playwright.sync_api import expect

from tests.support.browser.keyboard import reach_and_press
from tests.support.browser.sheriff import play_to_the_end
from tests.support.browser.visitors import DESKTOP, sit_down


def test_two_browsers_and_a_bot_play_a_whole_game(visit, server):
    table = server.table("sheriff", 3, bots=["easy"])
    ann, reza = visit(table.path), visit(table.path, language="fa", size=DESKTOP)
    sit_down(ann, "Ann")
    sit_down(reza, "رضا")

    end = play_to_the_end(table, {0: ann, 1: reza})

    assert end["view"]["round"] == 6
    expect(reza.locator(".results")).to_contain_text("کی دروغ گفت و کی گیر افتاد")
    for score in end["scores"]:
        expect(ann.locator(".results")).to_contain_text(str(abs(score)))


def test_a_whole_game_with_bribes_is_played_with_tab_and_enter(visit, server):
    table = server.table("sheriff", 3, ["Ann"], bots=["easy", "normal"], rules="bribes")
    page = visit.seated(table, 0)
    assert play_to_the_end(table, {0: page}, reach_and_press)["view"]["round"] == 8
    expect(page.locator(".results")).to_be_visible()
