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
    assert "cannot tell it apart from “middle”" in str(ranking.text)
    assert "fairest" not in str(ranking.text)


def test_none_is_the_fairest_if_all_overlap():
    assert "do not show which" in str(rank({"middle": MIDDLE, "near": NEAR}).text)
