"""Whole games, by tapping or by the keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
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


@pytest.mark.parametrize("language", ["en", "fa"])
def test_the_guided_game_leads_a_learner_to_a_win(visit, language):
    page = visit("learn/sheriff", language=language)
    progress = page.locator(".coach progress")
    stamps = []
    for step in range(1, int(progress.get_attribute("max")) + 1):
        expect(progress).to_have_js_property("value", step)
        expect(page.locator(".sh-scene.suspense")).to_have_count(0)
        stamps += page.locator(".settled").evaluate_all("all => all.map((s) => s.classList[2])")
        for _ in range(page.locator(".sh-card-button.suggested").count()):
            page.locator(".sh-card-button.suggested").first.click()
        if step == 3:
            expect(page.locator(".coach")).to_contain_text(
                "three cheese" if language == "en" else "سه تا پنیر"
            )
        if step in (3, 5):
            assert_usable(page)
        onward = page.locator(".coach .button.primary, .sh-actions .suggested")
        expect(onward).to_be_in_viewport(ratio=1)
        onward.click()

    assert stamps == ["smuggled", "caught", "honest", "caught", "smuggled", "honest"]
    expect(page.locator(".stage")).to_contain_text("31" if language == "en" else "۳۱")
