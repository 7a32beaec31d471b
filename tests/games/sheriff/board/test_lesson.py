"""The guided game's words hold on the real engine."""

import pytest

from meez.games import new_game
from meez.games.sheriff import events
from meez.games.sheriff.board.lesson import LESSON, MARIAN, TUCK, YOU


@pytest.fixture(scope="module")
def played():
    game = new_game("sheriff", len(LESSON.names), LESSON.rules, LESSON.options)
    state, happened = game.begin(game.read_deal(LESSON.deal))
    for step in LESSON.steps:
        for seat, move in [*([(LESSON.learner, step.move)] if step.move else []), *step.replies]:
            state, news = game.apply(state, seat, game.read_move(move))
            happened += news
    return game.outcome(state), happened


def test_the_learner_makes_every_move_but_pass_and_sees_that_one():
    own = {step.move["type"] for step in LESSON.steps if step.move}
    assert own == {"load", "declare", "inspect", "sell"}
    assert (TUCK, {"type": "pass"}) in [reply for step in LESSON.steps for reply in step.replies]


def test_three_cheese_is_two_cheese_and_a_silk(played):
    _, happened = played
    cheese = ("cheese",)
    assert events.Passed(YOU, TUCK, cheese * 3, cheese * 2, 1, 0, ("silk",)) in happened


def test_the_fines_and_seizures_are_those_that_the_steps_tell_of(played):
    _, happened = played
    inspections = [event for event in happened if isinstance(event, events.Inspected)]
    assert [(event.seat, event.seized, event.fine) for event in inspections] == [
        (MARIAN, ("pepper",), 0),
        (MARIAN, (), 2),
        (TUCK, ("silk",), 0),
        (YOU, (), 3),
    ]


def test_the_learner_wins_with_the_bonus_and_tuck_pays_for_his_bag(played):
    outcome, happened = played
    assert outcome.winners == (YOU,)
    assert events.BonusWon(YOU, "cheese_4") in happened
    assert outcome.parts[YOU]["seized"] == 1
    assert outcome.parts[TUCK]["bag"] < 0
