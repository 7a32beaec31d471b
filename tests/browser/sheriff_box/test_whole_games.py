"""Whole games, by tapping or by the keyboard alone, with a reader of each language."""

import pytest
from playwright.sync_api import Locator, expect

from tests.support.browser.keyboard import reach_and_press
from tests.support.browser.sheriff import skip_to
from tests.support.browser.sheriff_box import play_to_the_end
from tests.support.browser.visitors import DESKTOP


@pytest.mark.parametrize("press", [Locator.click, reach_and_press], ids=["taps", "keyboard"])
def test_two_browsers_and_a_bot_play_a_whole_game(visit, server, press):
    table = server.table("sheriff_box", 3, ["Ann", "رضا"], bots=["easy"], rules="quick")
    ann = visit.seated(table, 0, reduced_motion="no-preference")
    reza = visit.seated(table, 1, language="fa", size=DESKTOP)

    end = play_to_the_end(table, {0: ann, 1: reza}, press)

    assert end["view"]["round"] == 3
    for page in (ann, reza):
        skip_to(page, ".results")
    for score in end["scores"]:
        expect(ann.locator(".results")).to_contain_text(str(score))
