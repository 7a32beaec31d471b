"""Learn to play, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from meez.games.registry import BUILT_IN
from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import (
    SHORT,
    SIDEWAYS,
    UPRIGHT,
    assert_in_view,
    assert_legible,
    double_text,
)
from tests.support.browser.lessons import catch_up, do_step, open_lesson, step_number, walk
from tests.support.browser.sheriff import button, card, pack, tile
from tests.support.browser.taverns import action, seated
from tests.support.browser.visitors import DESKTOP

_CHOSEN = '.stage [aria-pressed="true"]'
_SCROLLS = "(box) => box.scrollHeight > box.clientHeight + 1"


def chapter(server, game, key="first", language="en"):
    return server.api.get(f"api/games/{game}/lesson?chapter={key}&lang={language}").json()


def begins_chosen(step):
    """As in a real game: a shut suitcase shows its cards."""
    return step["snapshot"]["view"].get("step") == "declare"


def coach(page, action):
    return page.locator(f'.coach [data-action="{action}"]')


@pytest.mark.parametrize(("language", "size"), [("en", UPRIGHT), ("fa", SHORT)], ids=["en", "fa"])
@pytest.mark.parametrize("game", BUILT_IN)
def test_every_chapter_is_readable_and_is_played_by_its_marks(visit, server, game, language, size):
    page = open_lesson(visit, game, language=language, size=size)
    keys = [listed["key"] for listed in chapter(server, game)["chapters"]]
    for finished, key in enumerate(keys, 1):
        steps = chapter(server, game, key, language)["steps"]
        expect(page).to_have_url(re.compile(f"chapter={key}&step=1$"))
        for number in walk(page):
            step = steps[number - 1]
            expect(page.locator(".coach-step")).to_contain_text(step["text"])
            expect(page.locator(".coach .ruling")).to_have_count(int(bool(step["ruling"])))
            if step["focus"]:
                expect(page.locator("[data-pointed]").first).to_be_in_viewport()
            assert not page.locator(".coach-words").evaluate(_SCROLLS), (key, number)
            assert page.locator(_CHOSEN).count() == 0 or begins_chosen(step), (key, number)
            assert_legible(page)
        expect(page.locator(".graduation .done")).to_have_count(finished)
        assert_legible(page)
        if key != keys[-1]:
            button(page, "next-chapter").click()
    expect(button(page, "next-chapter")).to_have_count(0)
    assert_usable(page)


@pytest.mark.parametrize(
    ("size", "prepare"),
    [(SIDEWAYS, None), (UPRIGHT, double_text), (DESKTOP, None)],
    ids=["sideways", "large text", "desktop"],
)
def test_the_coach_leaves_most_of_the_screen_to_the_board(visit, size, prepare):
    page = open_lesson(visit, "sheriff", "chapter=lies", prepare, language="fa", size=size)
    for _ in walk(page):
        assert page.locator(".stage").bounding_box()["height"] > 0.45 * size["height"]
        assert_in_view(page.locator(".coach button"))
        assert_legible(page)


def test_the_address_keeps_the_chapter_and_the_step(visit, server):
    page = open_lesson(visit, "sheriff")
    catch_up(page)
    coach(page, "chapters").click()
    catch_up(page)
    assert_usable(page)
    assert_legible(page)
    page.get_by_role("button", name="Fines and debt").click()
    expect(page).to_have_url(re.compile("chapter=debt&step=1"))
    catch_up(page)
    do_step(page)
    page.reload()
    steps = chapter(server, "sheriff", "debt")["steps"]
    expect(page.locator(".coach-step")).to_have_text(steps[1]["text"])
    coach(page, "back").click()
    expect(page.locator(".coach-step")).to_have_text(steps[0]["text"])
    expect(coach(page, "next")).to_have_count(0)


def test_a_bad_address_leads_to_the_nearest_step(visit):
    page = visit("learn/sheriff")
    for query, reached in {
        "chapter=debt&step=99": "chapter=debt&step=5",
        "chapter=debt&step=-2": "chapter=debt&step=1",
        "chapter=debt&step=two": "chapter=debt&step=1",
        "chapter=nope&step=3": "chapter=first&step=1",
    }.items():
        page.goto(f"learn/sheriff?{query}")
        expect(page).to_have_url(re.compile(f"{reached}$"))
    page.goto("learn/sheriff?chapter=debt&step=end")
    expect(page.locator(".graduation .chapters")).to_be_visible()
    expect(page.locator(".done")).to_have_count(0)


def test_a_wrong_move_is_answered_in_the_coach_under_the_steps_words(visit):
    page = visit("learn/sheriff?chapter=debt", size=SHORT)
    button(page, "pass").click()
    expect(page.locator(".coach-remark")).to_contain_text("Inspect the suitcase")
    assert_in_view(page.locator(".coach-step"), page.locator(".coach-remark"))
    assert (step_number(page), page.locator(".toast").count()) == (1, 0)
    coach(page, "help").click()
    expect(page.locator(".coach-step")).to_contain_text("True again!")
    expect(page.locator(".coach-remark")).to_have_count(0)


def test_the_boards_own_refusals_are_said_in_the_coach_too(visit):
    page = visit("learn/sheriff?step=5")
    for place in range(6):
        card(page).nth(place).click()
    expect(page.locator(".coach-remark")).to_contain_text("5")
    assert page.locator(".toast").count() == 0


def test_cards_tapped_while_a_step_only_explains_are_not_kept(visit):
    page = open_lesson(visit, "sheriff", "step=4")
    pack(page, "silk", "pelt")
    catch_up(page)
    coach(page, "next").click()
    expect(page.locator(".coach-step")).to_contain_text("Tap both cheeses and the silk")
    expect(card(page, chosen=True)).to_have_count(0)


def test_the_chapter_on_debt_shows_the_debt(visit):
    page = visit("learn/sheriff?chapter=debt&step=5", size=UPRIGHT)
    assert_in_view(tile(page, 0).locator('[data-count="debt"]'))


def test_a_learner_whose_words_differ_is_shown_which_to_change(visit):
    page = open_lesson(visit, "sheriff", "step=5")
    pack(page, "cheese", "cheese", "silk")
    page.locator(".sh-claim").last.click()
    button(page, "declare").click()
    expect(page.locator(".coach-remark")).to_contain_text("Declare 3 cheese")
    page.locator(".sh-claim.suggested").click()
    while page.locator(".sh-claim.suggested").count():
        page.locator(".sh-claim.suggested").click()
    button(page, "declare").click()
    expect(page.locator(".coach-step")).to_contain_text("He let you pass!")


def test_a_learner_who_names_the_wrong_good_for_the_box_is_shown_the_right_one(visit):
    page = open_lesson(visit, "sheriff_box", "step=3")
    pack(page, "cheese", "cheese", "cheese", "silk")
    page.locator('[data-claim="apple"]').click()
    button(page, "declare").click()
    expect(page.locator(".coach-remark")).to_contain_text("Declare cheese")
    expect(page.locator(".coach-step")).to_contain_text("choose the cheese")
    page.locator("[data-claim].suggested").click()
    button(page, "declare").click()
    expect(page.locator(".coach-step")).to_contain_text("Offer him 2 coins")


def test_a_learner_chooses_whom_to_serve_and_the_board_finds_the_dice(visit):
    page = open_lesson(visit, "taverns", "chapter=chairs&step=5")
    for guest in ("mayor-5", "fisher-5", "shepherd-2"):
        catch_up(page)
        expect(page.locator(".tv-own .suggested")).to_have_attribute("data-card", guest)
        expect(action(page, "serve")).to_have_count(0)
        seated(page, guest).click()
        catch_up(page)
        page.locator('.suggested[data-action="serve"]').click()
    catch_up(page)
    expect(page.locator(".coach-step")).to_contain_text("Buy the bench")


def test_a_wrong_guest_does_not_stay_in_the_learners_plan(visit):
    page = visit("learn/taverns?step=6")
    seated(page, "minstrel-1").click()
    action(page, "serve").click()
    expect(page.locator(".coach-remark")).to_contain_text("Serve the Miller")
    expect(page.locator(_CHOSEN)).to_have_count(0)
    seated(page, "miller-4").click()
    action(page, "serve").click()
    expect(page.locator(".coach-step")).to_contain_text("herald")


def test_a_step_does_not_tell_a_verdict_before_the_board_shows_it(visit):
    page = open_lesson(visit, "sheriff", "chapter=debt")
    catch_up(page)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    button(page, "inspect").click()
    expect(page.locator(".coach-step")).to_have_text("Watch the board…")
    page.clock.resume()
    expect(page.locator(".coach-step")).to_contain_text("True again!")


def test_a_section_of_the_rules_leads_to_its_step(visit):
    page = visit("rules/sheriff")
    section = page.locator(".rulebook section", has=page.get_by_role("heading", name="Bonus cards"))
    section.get_by_role("link", name="Learn this step by step").click()
    expect(page.locator(".coach-step")).to_contain_text("One bonus card for each player")
