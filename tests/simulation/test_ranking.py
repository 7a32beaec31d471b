import pytest

from meez.simulation.ranking import rank
from meez.simulation.results import Share

NEAR, MIDDLE, FAR = Share(0.01, 0, 0.05), Share(0.08, 0.04, 0.12), Share(0.2, 0.16, 0.24)


def test_a_rule_set_is_the_fairest_only_if_its_interval_overlaps_no_other():
    ranking = rank({"far": FAR, "near": NEAR})
    assert (list(ranking.distances), ranking.rivals) == (["near", "far"], [])
    assert str(ranking.text) == "The fairest rule set is “near”."


def test_those_that_cannot_be_told_from_the_first_are_named():
    ranking = rank({"far": FAR, "middle": MIDDLE, "near": NEAR})
    assert (list(ranking.distances), ranking.rivals) == (["near", "middle", "far"], ["middle"])
    assert str(ranking.text) == (
        "“near” came closest to even, and is fairer than “far”. "
        "These games cannot tell “near” apart from “middle”."
    )


def test_none_is_the_fairest_if_all_overlap():
    assert "do not show which" in str(rank({"middle": MIDDLE, "near": NEAR}).text)


@pytest.mark.parametrize(
    ("others", "words"),
    [
        ({}, "fairest. They came equally close to even. More"),
        ({"c": MIDDLE}, "fairest. “a” and “b” tied for closest to even, perhaps by luck. More"),
        ({"d": FAR}, "“a” and “b” tied for closest to even, and are fairer than “d”."),
        (
            {"c": MIDDLE, "d": FAR},
            "than “d”. These games cannot tell those that tied apart from “c”",
        ),
    ],
)
def test_a_tie_is_no_lead(others, words):
    ranking = rank({"a": NEAR, "b": NEAR._replace(value=0.35 - 0.34), **others})
    assert ranking.tied == ["a", "b"]
    assert words in str(ranking.text)


def test_those_that_tie_are_fairer_only_than_what_each_of_them_beats():
    assert rank({"a": NEAR, "wide": Share(0.01, 0, 0.18), "far": FAR}).rivals == ["wide", "far"]
