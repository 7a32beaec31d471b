import csv
from collections import Counter
from statistics import fmean

import pytest
from pytest import approx  # noqa: PT013

import meez
from meez.games.registry import BUILT_IN
from meez.simulation.results import wilson

BOTS = ["tests.support.own_bots:Forgetful", "random", "random"]


@pytest.fixture(scope="module", params=BUILT_IN)
def run(request, tmp_path_factory):
    """A run's results, beside the records and the rows that it wrote."""
    folder = tmp_path_factory.mktemp("run")
    game = meez.new_game(request.param, 3, "quick")
    results = meez.simulate(
        game, BOTS, games=18, seed=3, statistics=True, records=folder, csv=folder / "rows.csv"
    )
    with (folder / "rows.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    return results, [meez.read_record(path) for path in sorted(folder.glob("*.json"))], rows


def test_the_interval_is_wilsons():
    assert wilson(81, 263) == approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == approx((0, 0, 0.1611), abs=1e-4)


def test_the_figures_are_those_of_the_records(run):
    results, records, _ = run
    by_place, own_wins = Counter(), 0
    for record in records:
        for seat in record.outcome.winners:
            share = 1 / len(record.outcome.winners) / len(records)
            by_place[(seat - record.deal.first) % 3] += share
            own_wins += share * ("Forgetful" in record.names[seat])
    assert results.games == len({record.deal for record in records}) == 18
    assert results.decisions == sum(len(record.steps) for record in records)
    assert results.win_share[0].value == approx(own_wins)
    assert sum(share.value for share in results.win_share) == approx(1)
    assert [own.value for own in results.win_share_by_place] == approx(
        [by_place[at] for at in range(3)]
    )
    assert results.scores == Counter(score for own in records for score in own.outcome.scores)
    assert +Counter(results.endings) == Counter(record.outcome.ending for record in records)
    assert sum(results.score_parts(BOTS[0]).values()) == approx(results.mean_score[0])


def test_the_rows_tell_the_same_as_the_figures(run):
    results, records, rows = run
    assert [int(row["score"]) for row in rows] == [
        score for record in records for score in record.outcome.scores
    ]
    assert Counter(int(row["rounds"]) for row in rows[::3]) == results.rounds
    for card, figures in results.cards.items():
        takers = [row for row in rows if row[f"took_{card}"] != "0"]
        assert figures.per_game == approx(sum(int(row[f"took_{card}"]) for row in rows) / 18)
        assert figures.takers == approx(len(takers) / len(rows))
        if takers:
            assert figures.takers_win_share.value == approx(fmean(float(r["win"]) for r in takers))
            assert figures.takers_mean_score == approx(fmean(int(r["score"]) for r in takers))


def test_a_rows_seed_and_place_play_its_game_again(run):
    results, records, rows = run
    seats = rows[12:15]
    first = next(int(row["seat"]) for row in seats if row["place"] == "1")
    bots = [row["bot"] for row in seats]
    again = meez.play(results.game, bots, seed=int(seats[0]["seed"]), first=first)
    assert again.to_json() == records[4].to_json()


def test_a_shared_win_is_split():
    nothing_counts = {f"{good}.value": 0 for good in meez.new_game("sheriff").document["goods"]}
    options = {"rounds": 2, "fine_per_card": 0, "hand_size": 1, "opening_hand": "random"}
    rules = {
        "game": "sheriff",
        "bonuses": {key: {"good": "apple", "needs": 99, "points": 0} for key in "ab"},
    }
    game = meez.new_game("sheriff", 2, rules, {**nothing_counts, **options})
    results = meez.simulate(game, ["random", "random"], games=3)
    assert [share.value for share in results.win_share] == [0.5, 0.5]


def test_statistics_that_were_not_gathered_are_not_made_up():
    results = meez.simulate(meez.new_game("sheriff"), "random", games=1)
    assert "statistics" not in results.to_json()
    with pytest.raises(ValueError, match="statistics=True"):
        results.measures()
