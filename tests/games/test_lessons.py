"""What holds for the lesson of every built-in game."""

import json

import pytest

from meez.core.board import all_chapters
from meez.core.language import LANGUAGES
from meez.games import new_game
from meez.games.registry import BUILT_IN, game_class, installed
from meez.web.views.lessons import lesson_frames

# A careful reader, with time for each step's scene and each move's taps.
WORDS_A_MINUTE, SECONDS_A_STEP, SECONDS_A_MOVE = 160, 3, 5
# Four lines in the coach of a phone that is 360 px wide.
MOST_CHARACTERS = 160

pytestmark = pytest.mark.parametrize("name", BUILT_IN)


def chapters(name):
    return all_chapters(installed(name).lesson.require())


def steps(name):
    return [step for chapter in chapters(name) for step in chapter.lesson.steps]


def preselected(name):
    return game_class(name).rules_format.preselected


def sections(name):
    book = installed(name).rulebook.require()(new_game(name, rules=preselected(name)))
    return {section.key: section for section in book}


def words(step, language):
    return " ".join(text.tell(language) for text in (step.text, step.ruling) if text)


def minutes(lesson, language):
    reading = sum(len(words(step, language).split()) for step in lesson.steps) / WORDS_A_MINUTE
    moves = sum(step.move is not None for step in lesson.steps)
    return reading + (SECONDS_A_STEP * len(lesson.steps) + SECONDS_A_MOVE * moves) / 60


def test_the_steps_teach_every_section_of_the_rulebook_and_no_other(name):
    assert {key for step in steps(name) for key in step.teaches} == set(sections(name))


def test_every_chapter_plays_what_the_pages_preselect(name):
    """But for a chapter that is named after another way to play, and teaches that one."""
    for key, _, lesson in chapters(name):
        way = key if key in game_class(name).rules_format.presets else preselected(name)
        real = new_game(name, rules=way).document
        assert new_game(name, rules=lesson.rules).document == real, key
        assert set(lesson.options) <= {"rounds", "least_rounds"}, key


def test_a_ruling_in_a_step_belongs_to_a_section_that_has_one(name):
    book = sections(name)
    ruled = {key for key in book if any(part.ruling for part in book[key].paragraphs)}
    marked = [step for step in steps(name) if step.ruling]
    assert marked
    assert [str(step.ruling) for step in marked if not ruled & {*step.teaches}] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_run_takes_about_five_minutes_and_a_chapter_half_of_that(name, language):
    first, *rest = (minutes(chapter.lesson, language) for chapter in chapters(name))
    assert 3.5 < first < 5.5
    assert max(rest) < 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_step_is_short(name, language):
    told = [words(step, language) for step in steps(name)]
    assert [text for text in told if len(text) > MOST_CHARACTERS] == []


def test_a_chapter_asks_for_moves_only_in_turn_and_ends_on_their_result(name):
    for chapter in chapters(name):
        told = json.loads(lesson_frames(name, "en", chapter.key))["steps"]
        assert all(step["snapshot"]["decision"] for step in told if step["move"]), chapter.key
        assert told[-1]["move"] is None, chapter.key
