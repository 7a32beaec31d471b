import re

import pytest
from playwright.sync_api import expect

from meez.games.registry import BUILT_IN


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_rules_are_one_tap_from_the_game_with_pictures_and_rulings(visit, server, game):
    table = server.table(game, 3, ["Ann", "Bo", "Cy"])
    sections = table.get("/rulebook").raise_for_status().json()["sections"]
    paragraphs = [paragraph for section in sections for paragraph in section["paragraphs"]]
    page = visit.seated(table, 0)
    page.get_by_role("button", name="Rules", exact=True).click()
    rules = page.get_by_role("dialog")
    expect(rules.locator("h3")).to_have_text([section["title"] for section in sections])
    rulings = [f"Ruling {paragraph['text']}" for paragraph in paragraphs if paragraph["ruling"]]
    expect(rules.locator(".ruling")).to_have_text(rulings)
    expect(rules).to_contain_text(re.compile("published.*differs|unofficial version"))
    expect(rules.locator(".rule-picture").first).to_be_visible()


def test_the_rules_have_this_tables_own_numbers(visit, server):
    table = server.table("sheriff", 3, ["Ann"], options={"starting_coins": 37})
    page = visit.seated(table, 0, language="fa")
    page.locator(".lobby-banner button").click()
    expect(page.get_by_role("dialog")).to_contain_text("۳۷")
    table.act(table.host, "configure", options={"starting_coins": 41})
    expect(page.get_by_role("dialog")).to_contain_text("۴۱")


def test_a_learner_is_called_back_when_their_game_starts(visit, server):
    table = server.table("sheriff", 2, ["Ann"], first=1)
    page = visit.seated(table, 0)
    page.get_by_role("link", name="Learn to play").click()
    expect(page.locator(".coach")).to_be_visible()
    table.sit("Bo")
    page.get_by_role("link", name="Back to your table").click()
    expect(page.get_by_role("button", name="Hint")).to_be_enabled()
