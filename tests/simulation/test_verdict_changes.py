"""A variant is said to differ from its preset only where the intervals bear it out."""

import pytest

from meez.simulation.verdict.changes import changes
from tests.support.made_up_runs import FINE_CARDS, growing_runs, made_up


def answers(*runs):
    return [finding.answer for finding in changes(*runs)]


@pytest.mark.parametrize(
    ("variant", "preset", "expected"),
    [
        ([0, 0], [0, 0], []),
        ([7, 3], [4, 6], []),
        ([520, 480], [490, 510], []),
        ([500, 500], [700, 300], ["more_even"]),
        ([700, 300], [500, 500], ["less_even"]),
        ([300, 700], [700, 300], ["shifted"]),
    ],
)
def test_places(variant, preset, expected):
    assert answers(made_up(variant), made_up(preset)) == expected


@pytest.mark.parametrize(
    ("rounds", "expected"),
    [({7: 45, 9: 55}, []), ({9: 50, 11: 50}, ["longer"]), ({3: 100}, ["shorter"])],
)
def test_length(rounds, expected):
    usual = made_up([50, 50], rounds={7: 50, 9: 50})
    assert answers(made_up([50, 50], rounds=rounds), usual) == expected


def test_a_change_of_length_that_no_player_would_notice_is_not_named():
    assert changes(made_up([50, 50], decisions=101), made_up([50, 50], decisions=100)) == []


def test_a_game_with_no_rounds_is_compared_by_its_decisions():
    [finding] = changes(made_up([50, 50], decisions=30), made_up([50, 50]))
    assert str(finding.text) == "A player makes 30 decisions instead of 20."


@pytest.mark.parametrize(
    ("wins", "expected"), [([290, 10], ["pays_more"]), ([215, 85], []), ([150, 150], ["pays_less"])]
)
def test_skill(wins, expected):
    skills = tuple(made_up(own, bots=("normal", "easy")) for own in (wins, [225, 75]))
    assert answers(made_up([5, 5]), made_up([5, 5]), skills) == expected


def test_cards():
    fine = made_up([500, 500], cards=FINE_CARDS)
    shunned = made_up([500, 500], cards=FINE_CARDS | {"silk": (1000, 0, 0, 0)})
    assert (answers(shunned, fine), answers(fine, shunned)) == (["taken_less"], ["taken_more"])
    assert answers(shunned, shunned) == []


@pytest.mark.parametrize(
    ("counts", "worse", "better", "words"),
    [
        ((1000, 0, 0, 0, 900, 0), "taken_less", "taken_more", "Loaded, but gets past"),
        ((1000, 900, 1000, 500, 900, 0), "worth_less", "worth_more", "Gets into the city"),
    ],
)
def test_a_change_in_a_card_is_told_by_its_cause(counts, worse, better, words):
    fine = made_up([500, 500], cards=FINE_CARDS)
    faulty = made_up([500, 500], cards=FINE_CARDS | {"silk": counts})
    assert (answers(faulty, fine), answers(fine, faulty)) == ([worse], [better])
    assert str(changes(faulty, fine)[0].text).startswith(words)


def test_like_rules_are_seldom_said_to_differ_however_often_one_looks():
    runs = list(growing_runs([4, 3, 2, 1], 200))
    pairs = [zip(one, other, strict=True) for one, other in zip(runs[::2], runs[1::2], strict=True)]
    alarms = sum(any(answers(*map(made_up, look)) for look in pair) for pair in pairs)
    assert alarms <= 0.05 * len(pairs)
