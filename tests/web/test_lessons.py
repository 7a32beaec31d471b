"""A lesson's chapters, and the tips of a real game."""

import pytest

from meez.games.registry import BUILT_IN
from tests.support.server import refusal


def lesson(site, game, **query):
    return site.http.get(f"api/games/{game}/lesson", params=query)


@pytest.mark.parametrize("game", BUILT_IN)
def test_each_listed_chapter_opens_alone(site, game):
    first = lesson(site, game).json()
    assert first["chapter"] == first["chapters"][0]["key"] == "first"
    assert len(first["chapters"]) > 1
    for listed in first["chapters"]:
        told = lesson(site, game, chapter=listed["key"]).json()
        assert (told["chapter"], len(told["steps"])) == (listed["key"], listed["steps"])
        assert told["steps"][0]["snapshot"]["fresh"]
        assert told["chapters"] == first["chapters"]


@pytest.mark.parametrize("key", ["nope", "", "FIRST", "x" * 2000], ids=lambda key: key[:5])
def test_an_unknown_chapter_is_refused_with_those_that_there_are(site, key):
    reply = lesson(site, "sheriff", chapter=key, lang="fa")
    assert refusal(reply) == (404, "unknown_chapter")
    assert "فصل" in reply.json()["message"]
    assert "debt" in reply.json()["message"]


@pytest.mark.parametrize("game", BUILT_IN)
def test_each_section_of_the_rules_names_a_step_that_teaches_it(site, game):
    for section in lesson(site, game).json()["rulebook"]["sections"]:
        place = section["lesson"]
        steps = lesson(site, game, chapter=place["chapter"]).json()["steps"]
        assert section["key"] in steps[place["step"] - 1]["teaches"]


def test_a_section_that_no_step_teaches_names_none(site):
    sections = site.http.get("api/games/sheriff/rulebook?rules=bribes").json()["sections"]
    assert [section["key"] for section in sections if not section["lesson"]] == ["bribes"]


def test_tips_are_worded_once_and_every_reader_gets_the_same_keys(site):
    party = site.start(options={"sheriff_income": 9, "rounds": 2})
    fresh = party.snapshot(0, lang="fa")
    assert "۹ سکه" in next(tip["text"] for tip in fresh["tips"] if tip["key"] == "income")
    party.play_out()
    later = [party.snapshot(reader, after=fresh["version"]) for reader in (None, 0, 1, 2)]
    assert not any("tips" in snapshot for snapshot in later)
    keys = [[event["tips"] for event in own["events"] if "tips" in event] for own in later]
    assert ["last_round", "income", "market"] in keys[0]
    assert keys[1:] == [keys[0]] * 3
