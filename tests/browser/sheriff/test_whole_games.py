"""Whole games, by tapping or by the keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable, hidden
from tests.support.browser.keyboard import reach_and_press
from tests.support.browser.sheriff import button, card, pack, play_to_the_end, skip_to
from tests.support.browser.visitors import DESKTOP, SMALL_PHONE, sit_down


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
def test_the_guided_game_leads_a_learner_to_a_win(visit, server, language):
    page = visit("learn/sheriff", language=language, size=SMALL_PHONE)
    steps = server.api.get("api/games/sheriff/lesson").json()["steps"]
    stamps = []
    for number, step in enumerate(steps, 1):
        if step["move"] and step["move"]["type"] == "declare":
            continue  # the tap that loads declares too
        expect(page.locator(".coach progress")).to_have_js_property("value", number)
        skip_to(page, ".sh-board")
        if step["focus"] == "verdict":
            stamps.append(page.locator(".settled").evaluate("scene => scene.classList[2]"))
            assert hidden(page.locator(".sh-stamp")) == []
        if step["focus"] == "hand":
            expect(card(page, chosen=True)).to_have_count(0)
            for marked in page.locator(".sh-card-button.suggested").all():
                marked.click()
        if number == 2:
            expect(page.locator(".coach")).to_contain_text(
                "three cheese" if language == "en" else "سه تا پنیر"
            )
        if number in (2, 5):
            assert_usable(page)
        onward = page.locator(".coach .button.primary, .sh-actions .suggested")
        expect(onward).to_be_in_viewport(ratio=1)
        onward.click()

    assert stamps == ["smuggled", "caught", "honest", "caught", "smuggled", "honest"]
    best = max(steps[-1]["snapshot"]["outcome"]["scores"])
    assert int(page.locator(".graduation .score").first.inner_text()) == best


def test_a_learner_whose_words_differ_is_shown_which_claim_to_change(visit):
    page = visit("learn/sheriff")
    page.get_by_role("button", name="Next", exact=True).click()
    pack(page, "cheese", "cheese", "silk")
    page.locator(".sh-claim").last.click()
    button(page, "declare").click()
    marked = page.locator(".sh-claim.suggested")
    expect(marked).to_have_attribute("data-claim", "bread")
    while marked.count():
        marked.click()
    page.locator(".sh-go.suggested").click()
    expect(page.locator(".coach")).to_contain_text("He believed you!")
