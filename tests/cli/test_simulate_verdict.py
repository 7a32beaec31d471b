"""The verdict, the ranking and the wider comparisons of `meez simulate`."""

import csv
import html
import json
import re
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


@pytest.mark.parametrize(
    ("flags", "each"), [([], ""), (["--sweep", "liar_fine=0..1"], " under each rule set")]
)
def test_a_stopped_run_has_as_many_skill_games_as_others(monkeypatch, flags, each):
    play = Job.play

    def interrupted(job, numbers):
        if numbers.start:
            raise KeyboardInterrupt
        return play(job, numbers)

    monkeypatch.setattr(Job, "play", interrupted)
    found = data("--verdict", *flags, status=130)
    assert (found["games"], found["skill"]["games"]) == (1, 1)
    done = simulate("--verdict", *flags, status=130)
    assert done.stderr == f"Stopped after 1 of 12 games{each}.\n"
    assert f"Skill is judged from 1 further game{each}." in done.stdout


def test_the_skill_games_are_in_no_file_of_a_comparison(tmp_path):
    rows, records = tmp_path / "rows.csv", tmp_path / "records"
    data("--verdict", "--against", "fair", "--games", 2, "--csv", rows, "--records", records)
    assert sorted(own.name for own in records.iterdir()) == ["1-quick", "2-fair"]
    with rows.open(encoding="utf-8-sig") as file:
        assert Counter(row["bot"] for row in csv.DictReader(file)) == {"random": 2 * 2 * 4}


def test_rules_compared_with_themselves_have_no_fairest():
    fairest = data("--against", "quick")["fairest"]
    assert fairest["text"] == "These rule sets are the same, so none is fairer than another."
    assert fairest["tied_with"] == fairest["cannot_be_told_from"] == ["2: quick"]


def test_files_of_one_name_are_shown_with_their_folders_and_keep_their_labels(tmp_path):
    for folder in ("old", "new"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "mine.toml").write_text('game = "sheriff"\nextends = "quick"')
    flags = ["--rules", tmp_path / "old/mine.toml", "--against", tmp_path / "new/mine.toml"]
    printed = simulate(*flags, "--csv", tmp_path / "rows.csv", "--records", tmp_path).stdout
    assert re.findall("Verdict on “(.*)”", printed) == ["old/mine.toml", "new/mine.toml"]
    found, labels = data(*flags), ["1: mine.toml", "2: mine.toml"]
    assert [one["rules"] for one in found["variants"]] == found["ranking"] == labels
    assert (tmp_path / "2-2_mine_toml").is_dir()
    assert labels[1] in (tmp_path / "rows.csv").read_text("utf-8")


def test_commas_part_the_rules_of_against_unless_a_file_is_so_named(tmp_path):
    (tmp_path / "a,b.toml").write_text('game = "sheriff"')
    found = data("--against", "fair، Bluff", "--against", tmp_path / "a,b.toml")
    assert [one["rules"] for one in found["variants"]] == ["quick", "fair", "bluff", "a,b.toml"]


@pytest.mark.parametrize(
    ("flag", "typed", "code", "ending"),
    [
        ("--sweep", "player=3,4", "unknown_key", "Did you mean “--sweep players=3,4”?"),
        ("--sweep", "rules=classic,fair", "unknown_key", "To compare rules, use --against."),
        ("--sweep", "bots=easy,normal", "unknown_key", "seat them together with --bots."),
        ("--sweep", "round=1,2", "unknown_key", "The nearest is “rounds”."),
        ("--sweep", "liar_fine=0-4", "wrong_type", "“--sweep liar_fine=0..4”?"),
        ("--sweep", "liar_fine=۰ تا ۲", "wrong_type", "“--sweep liar_fine=0..2”?"),
        ("--sweep", "liar_fine=0 2 4", "wrong_type", "“--sweep liar_fine=0,2,4”?"),
        ("--sweep", "players=3-5", "bad_sweep", "“--sweep players=3..5”?"),
        ("--sweep", "liar_fine = 0 .. 2,", "bad_sweep", "or add the missing value."),
        ("--set", "liar_fine=0..2", "wrong_type", "“--sweep liar_fine=0..2”?"),
        ("--set", "players=3", "unknown_key", "Did you mean “--players 3”?"),
        ("--set", "server.price=3", "unknown_key", "This game is Sheriff of Nottingham."),
        ("--sweep", "server.price=3,4", "unknown_key", "This game is Sheriff of Nottingham."),
        ("--rules", "fair,bluff", "unknown_preset", "To compare rules, use --against."),
    ],
)
def test_a_slip_gets_the_hint_that_mends_it(flag, typed, code, ending):
    done = simulate(flag, typed, "--json", status=2)
    assert json.loads(done.stdout) == {"error": code}
    assert done.stderr.endswith(f"{ending}\n")
