"""The conformance suite finds a fault in any chapter of a lesson."""

from dataclasses import replace

import pytest

from meez.conformance.parts import PartChecks
from meez.core.errors import IllegalMoveError
from meez.games.registry import installed
from meez.games.sheriff.board.lesson import LESSON
from meez.web.views.lessons import lesson_frames

LAST = LESSON.chapters[-1]


def with_step(**changes):
    steps = (LAST.lesson.steps[-1]._replace(**changes),)
    return LAST._replace(key="added", lesson=LAST.lesson._replace(steps=steps))


@pytest.fixture
def check(monkeypatch):
    """Runs the lesson's check on Sheriff, with one more chapter."""

    def run(chapter):
        lesson, game = LESSON._replace(chapters=(*LESSON.chapters, chapter)), installed("sheriff")
        monkeypatch.setattr(game, "spec", replace(game.spec, lesson=lambda: lesson))
        monkeypatch.setitem(vars(game.lesson), "loaded", lesson)
        checks = PartChecks()
        checks.game = "sheriff"
        checks.test_the_lesson_plays()

    yield run
    lesson_frames.cache_clear()


def test_a_sound_chapter_passes(check):
    check(with_step(teaches=("gate",)))


@pytest.mark.parametrize(
    ("chapter", "fault"),
    [
        (with_step(teaches=("bribes",)), "no such section"),
        (LAST, "used twice"),
        (LAST._replace(key="added", lesson=LESSON), "nested"),
    ],
)
def test_a_faulty_chapter_fails(check, chapter, fault):
    with pytest.raises(AssertionError, match=fault):
        check(chapter)


def test_a_chapter_with_an_illegal_move_fails(check):
    with pytest.raises(IllegalMoveError):
        check(with_step(move={"type": "inspect"}))
