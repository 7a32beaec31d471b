"""The verdict, the ranking and the wider comparisons of `meez simulate`."""

import csv
import html
import json
from collections import Counter

import pytest
from typer.testing import CliRunner

import meez
from meez.cli import app
from meez.simulation.batches import Job
from meez.simulation.verdict import verdict
from tests.support.commands import QUICK_RUN, with_defaults


def simulate(*flags, status=0):
    flags = with_defaults(flags, {**QUICK_RUN, "--seed": 1, "--rules": "quick"})
    done = CliRunner().invoke(app, ["simulate", "sheriff", *map(str, flags)])
    assert done.exit_code == status, done.output
    return done


def data(*flags, status=0):
    return json.loads(simulate("--json", *flags, status=status).stdout)


def topics(found):
    return [finding["topic"] for finding in found["verdict"]["findings"]]


def test_a_plain_run_says_how_to_get_the_rest_and_the_rest_changes_none_of_its_figures(tmp_path):
    plain, full = data(), data("--verdict", "--records", tmp_path)
    assert (topics(plain), "statistics" in plain) == (["places", "length"], False)
    assert "Add --verdict" in plain["left_out"]
    assert "Add --verdict" in simulate().stdout
    assert (topics(full), "left_out" in full) == (["places", "length", "skill", "cards"], False)
    for key in ("games", "decisions", "win_share_by_place", "bots"):
        assert full[key] == plain[key]
    assert full["skill"]["bots"] == ["normal", "easy", "easy", "easy"]
    assert len(list(tmp_path.iterdir())) == full["skill"]["games"] == 12


def test_a_run_of_the_skill_line_up_needs_no_further_games():
    found = data("--bots", "normal,easy", "--verdict")
    assert "skill" in topics(found)
    assert "skill" not in found


@pytest.mark.slow
def test_the_terminal_the_report_and_the_json_give_the_same_verdict(tmp_path):
    flags = ["--sweep", "players=2,3", "--games", 30, "--verdict"]
    printed = " ".join(simulate(*flags, "--report", tmp_path / "r.html").stdout.split())
    page, found = html.unescape((tmp_path / "r.html").read_text("utf-8")), data(*flags)
    texts = [own["text"] for one in found["variants"] for own in one["verdict"]["findings"]]
    assert len(texts) == 8
    for text in [*texts, found["fairest"]["text"]]:
        assert text in printed
        assert text in page
    game = meez.new_game("sheriff", 3, "quick")
    results = meez.simulate(game, "random", games=30, seed=1, statistics=True)
    skill = meez.simulate(game, ["normal", "easy", "easy"], games=30, seed=1)
    assert found["variants"][1]["verdict"] == verdict(results, skill).to_json("en")


def test_the_ranking_puts_lopsided_rules_last_and_the_variants_keep_their_order():
    # In a game of one round, the sheriff brings no goods to the city.
    found = data("--players", 2, "--sweep", "rounds=1,2", "--games", 600)
    assert [one["rules"] for one in found["variants"]] == ["rounds=1", "rounds=2"]
    assert found["ranking"] == ["rounds=2", "rounds=1"]
    assert (found["fairest"]["rules"], found["fairest"]["cannot_be_told_from"]) == ("rounds=2", [])


def test_every_against_counts_at_every_number_of_players_in_every_file(tmp_path):
    found = data(
        *["--against", "bluff", "--against", "classic", "--sweep", "players=2,3"],
        *["--bots", "easy,random", "--games", 6, "--jobs", 2],
        *["--csv", tmp_path / "rows.csv", "--records", tmp_path],
    )
    counts = {f"{side} players={n}": n for side in ("quick", "bluff", "classic") for n in (2, 3)}
    assert [(one["rules"], one["bots"]) for one in found["variants"]] == [
        (label, ["easy", *["random"] * (n - 1)]) for label, n in counts.items()
    ]
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig") as file:
        rows = Counter(row["rules"] for row in csv.DictReader(file))
    assert rows == {label: 6 * n for label, n in counts.items()}
    assert meez.read_record(tmp_path / "4-bluff_players=3" / "sheriff-6.json").game.players == 3


@pytest.mark.parametrize(("in_skill_games", "games", "further"), [(False, 1, 0), (True, 12, 1)])
def test_ctrl_c_ends_the_skill_games_too(monkeypatch, in_skill_games, games, further):
    play = Job.play

    def interrupted(job, numbers):
        if numbers.start and job.statistics != in_skill_games:
            raise KeyboardInterrupt
        return play(job, numbers)

    monkeypatch.setattr(Job, "play", interrupted)
    done = simulate("--verdict", "--json", status=130)
    found = json.loads(done.stdout)
    assert (found["games"], found["skill"]["games"]) == (games, further)
    assert done.stderr == f"Stopped after {games + further} of 24 games.\n"
