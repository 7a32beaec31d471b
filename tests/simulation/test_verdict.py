"""What a verdict says of places, length and skill, on made-up counts and on real games."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

import meez
from meez.games.registry import BUILT_IN
from meez.simulation.results import wilson
from meez.simulation.verdict import distance_from_even, skill_line_up, verdict
from tests.support.made_up_runs import found, growing_runs, made_up


@pytest.mark.parametrize("players", [2, 4, 6])
def test_even_places_are_seldom_called_uneven_however_often_one_looks(players):
    runs = list(growing_runs([1] * players, 200))
    alarms = sum(any(distance_from_even(made_up(wins)).low for wins in run) for run in runs)

    def plainly_uneven(wins):
        shares = (wilson(own, sum(wins)) for own in wins)
        return any(not share.low <= 1 / players <= share.high for share in shares)

    assert alarms <= 0.05 * len(runs)
    assert sum(any(map(plainly_uneven, run)) for run in runs) > 0.3 * len(runs)


def test_a_lead_of_five_points_is_found_within_three_thousand_games():
    last_looks = [run[-1] for run in growing_runs([0.3, 0.7 / 3, 0.7 / 3, 0.7 / 3], 50)]
    texts = [str(found(made_up(wins), "places").text) for wins in last_looks]
    assert sum("Place 1 has an edge" in text for text in texts) >= 47


@pytest.mark.parametrize(
    ("wins", "answer", "words"),
    [
        ([0, 0, 0], "too_early", "too early"),
        ([3, 0, 0], "too_early", "too early"),
        ([40, 30, 30], "too_early", "too early"),
        ([1010, 990, 1000], "even", "even to within 3.4 percentage points"),
        ([500, 250, 250], "uneven", "Place 1 has an edge: it wins 50% (44.6% to 55.4%)"),
        ([720, 720, 840, 720], "nearly_even", "nearly even, to within 6 percentage points"),
        ([150, 130, 150, 130], "too_early", "None is more than"),
        ([500, 250, 250], "uneven", "Places 2 and 3 are at a disadvantage"),
        ([200, 200, 200, 200, 120], "uneven", "Place 5 is at a disadvantage"),
    ],
)
def test_places(wins, answer, words):
    finding = found(made_up(wins), "places")
    assert finding.answer == answer
    assert words in str(finding.text)


def test_the_distance_from_even_ranks_runs_of_different_sizes():
    two, four = distance_from_even(made_up([530, 470])), distance_from_even(made_up([3, 3, 3, 1]))
    assert (two.value, four.value) == pytest.approx((0.03, 0.15))
    assert four.low == two.low == 0 < two.high < four.high
    assert 0 < distance_from_even(made_up([700, 300])).low < 0.2


@pytest.mark.parametrize(
    ("wins", "answer"),
    [([70, 30], "pays"), ([6, 4], "too_early"), ([1000, 1000], "little"), ([20, 80], "backfires")],
)
def test_skill(wins, answer):
    skill = made_up(wins, bots=("normal", "easy"))
    assert found(made_up([5, 5]), "skill", skill).answer == answer


@pytest.mark.parametrize(
    ("rounds", "words"),
    [
        ({6: 100}, "Every game lasted 6 rounds."),
        ({5: 2, 6: 98}, "Nearly every game lasted 6 rounds."),
        ({3: 5, 7: 45, 9: 45, 30: 5}, "about 9 rounds, and nine in ten lasted 7 to 9."),
    ],
)
def test_length(rounds, words):
    text = str(found(made_up([50, 50], rounds=rounds), "length").text)
    assert words in text
    assert "about 20 decisions" in text


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        (
            "taverns",
            {"target_points": 100, "max_rounds": 2},
            "100% of these games ended the same way: The last round",
        ),
        (
            "sheriff",
            {"rounds": 100, "apple.count": 20, "straw.count": 0, "pelt.count": 0},
            "nothing to decide",
        ),
    ],
)
def test_rules_that_spoil_a_game_show_in_its_length(name, options, words):
    def length(options):
        game = meez.new_game(name, 4, options=options)
        return str(found(meez.simulate(game, "random", games=20, statistics=True), "length").text)

    assert words in length(options)
    assert words not in length({})


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_real_run_is_told_in_both_languages(name):
    game = meez.new_game(name, 3, "quick")
    assert skill_line_up(game) == ("normal", "easy", "easy")
    skill = meez.simulate(game, skill_line_up(game), games=2)
    told = verdict(meez.simulate(game, "random", games=20, statistics=True), skill)
    english, persian = told.to_json("en"), told.to_json("fa")
    assert [own["topic"] for own in english["findings"]] == ["places", "length", "skill", "cards"]
    assert "between bots (Random)" in english["note"]
    words = persian["note"] + "".join(own["text"] for own in persian["findings"])
    assert not any(letter.isascii() and letter.isalnum() for letter in words)


def test_a_run_without_statistics_says_nothing_of_rounds_or_cards():
    findings = verdict(meez.simulate(meez.new_game("sheriff", 3), "random", games=20)).findings
    assert [finding.topic for finding in findings] == ["places", "length"]
    assert "round" not in str(findings[1].text)


def test_a_game_for_one_has_only_a_length():
    alone = SimpleNamespace(name="sheriff", players=1, ending_labels={})
    results = replace(made_up([50, 0]), game=alone)
    assert skill_line_up(alone) is None
    assert [finding.topic for finding in verdict(results).findings] == ["length"]
