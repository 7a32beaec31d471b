import re

import pytest
from playwright.sync_api import expect

from meez.games.registry import BUILT_IN


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_rules_are_one_tap_from_the_game_with_pictures_and_rulings(visit, server, game):
    table = server.table(game, 2, ["Ann", "Bo"])
    sections = table.get("/rulebook").raise_for_status().json()["sections"]
    paragraphs = [paragraph for section in sections for paragraph in section["paragraphs"]]
    page = visit.seated(table, 0)
    page.get_by_role("button", name="Rules", exact=True).click()
    rules = page.get_by_role("dialog")
    expect(rules.locator("h3")).to_have_text([section["title"] for section in sections])
    rulings = [f"Ruling {paragraph['text']}" for paragraph in paragraphs if paragraph["ruling"]]
    expect(rules.locator(".ruling")).to_have_text(rulings)
    expect(rules).to_contain_text(re.compile("published.*differs"))
    expect(rules.locator(".rule-picture").first).to_be_visible()


def test_the_rules_have_this_tables_own_numbers(visit, server):
    table = server.table("sheriff", 3, ["Ann"], options={"starting_coins": 37})
    page = visit.seated(table, 0, language="fa")
    page.locator(".lobby-banner button").click()
    expect(page.get_by_role("dialog")).to_contain_text("۳۷")
    table.act(table.host, "configure", options={"starting_coins": 41})
    expect(page.get_by_role("dialog")).to_contain_text("۴۱")


def test_a_lesson_moves_on_only_by_its_own_step_and_can_go_back(visit, server):
    steps = server.api.get("api/games/sheriff/lesson").json()["steps"]
    first_move = next(index for index, step in enumerate(steps) if step["move"])
    page = visit("learn/sheriff")
    text, next_step = page.locator(".coach p"), page.get_by_role("button", name="Next", exact=True)
    for step in steps[:first_move]:
        expect(text).to_have_text(step["text"])
        next_step.click()
    expect(text).to_have_text(steps[first_move]["text"])
    expect(next_step).to_be_hidden()
    page.get_by_role("button", name="Previous step").click()
    expect(text).to_have_text(steps[first_move - 1]["text"])


def test_a_learner_is_called_back_when_their_game_starts(visit, server):
    table = server.table("sheriff", 2, ["Ann"], first=1)
    page = visit.seated(table, 0)
    page.get_by_role("link", name="Learn to play").click()
    expect(page.locator(".coach")).to_be_visible()
    table.sit("Bo")
    page.get_by_role("link", name="Back to your table").click()
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()
