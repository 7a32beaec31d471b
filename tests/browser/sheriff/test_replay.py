"""The board in a replay, and at a review's mistakes."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.samples import MISTAKE
from tests.support.browser.sheriff import (
    FIRST,
    SECOND,
    SHERIFF,
    known_table,
    scene,
    ship,
    smuggle_for_a_bribe,
    tile,
    witness,
)


@pytest.fixture(scope="module")
def finished(server):
    """Move 6 is the first round's last verdict, and move 7 is Cy's sale."""
    table = known_table(server, rounds=2, max_bribe=5)
    ship(table, FIRST, {"cheese": 1}, verdict="inspect")
    smuggle_for_a_bribe(table, SECOND)
    table.make(SHERIFF, {"type": "pass"})
    table.play_until()
    return table


def test_a_rounds_last_verdict_stays_with_its_own_figures_until_the_next_step(visit, finished):
    page = visit(f"{finished.path}/replay", prepare=witness)
    page.get_by_role("slider").fill("5")
    page.keyboard.press("ArrowRight")
    verdict = scene(page, "settled smuggled")
    assert (verdict["changes"], verdict["sheriff"]) == (["+2", None, "−2"], SHERIFF)
    expect(page.locator('[data-action="skip"]')).to_have_count(0)
    expect(page.get_by_role("heading", level=1)).to_have_text("The end of round 1.")

    page.get_by_role("button", name="Next move").click()
    notice = scene(page, "")
    assert (notice["changes"], notice["sheriff"]) == (["+3", "+5", "+3"], FIRST)
    expect(page.locator(".ticker")).to_contain_text("Cy sells")


def test_a_jump_floats_no_gain(visit, finished):
    page = visit(f"{finished.path}/replay")
    for move, coins in (("6", "7"), ("2", "9")):
        page.get_by_role("slider").fill(move)
        expect(tile(page, SECOND).get_by_role("button")).to_contain_text(f"{coins} coins")
        assert page.locator(".sh-change").count() == 0


def test_a_replay_that_plays_by_itself_waits_for_each_scene(visit, finished):
    page = visit(f"{finished.path}/replay", prepare=witness)
    page.get_by_role("slider").fill("2")
    page.get_by_role("button", name="Play the replay").click()
    assert scene(page, "settled honest")["words"] == ["Honest!", "Fine: 1"]
    page.wait_for_function("() => scenes.at(-1).look === 'arriving'")
    seen = page.evaluate("scenes.map((scene) => scene.look)")
    assert seen[-3:] == ["suspense", "settled honest", "arriving"]


def marked(page, mark):
    parts = page.locator(f".sh-remarked li:has(.sh-badge.{mark})")
    return parts.evaluate_all("all => all.map(({dataset}) => dataset.good ?? dataset.verdict)")


@pytest.mark.parametrize(
    ("index", "better", "marks"),
    [
        (3, {"type": "load", "cards": {"cheese": 2}}, (["silk"], ["cheese", "cheese"])),
        (4, {"type": "declare", "goods": {"bread": 1}}, (["cheese"], ["bread"])),
        (5, {"type": "inspect"}, (["pass"], ["inspect"])),
    ],
)
def test_a_mistake_opens_on_its_players_decision(visit, finished, index, better, marks):
    made = finished.get("/replay").json()["frames"][index + 1]["moved"]
    mistakes = [[], [], []]
    mistakes[made["seat"]] = [MISTAKE | {"index": index, "move": made["move"], "better": better}]
    review = {"chances": [], "mistakes": mistakes}
    page = visit(
        f"{finished.path}/replay?review",
        prepare=lambda new: new.route(
            "**/api/**/review*", lambda route: route.fulfill(json=review)
        ),
    )
    page.get_by_role("button", name=f"Move {index + 1}").click()

    name = ["Ann", "Bo", "Cy"][made["seat"]]
    expect(page.locator(".remark strong")).to_have_text(f"Move {index + 1}: {name}")
    expect(page.locator(".sh-figure.merchant")).to_have_text("Cy")
    assert (marked(page, "played"), marked(page, "better")) == marks
    assert_usable(page)
