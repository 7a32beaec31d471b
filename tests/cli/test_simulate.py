import json
import os
import re
import select
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import meez
from meez.cli.simulate_output import follow
from meez.games.registry import BUILT_IN
from meez.simulation.batches import Job, Variant
from meez.simulation.files import CsvFile
from meez.simulation.run import run as simulation_steps
from tests.support.commands import QUICK_RUN, run, with_defaults
from tests.support.process import is_alive, wait_until_idle
from tests.support.server import until

OWN = "tests.support.own_bots:"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and a terminal")


def simulate(*flags, game="sheriff", **environment):
    return run("simulate", game, *with_defaults(flags, QUICK_RUN), **environment)


def data(*flags, **settings):
    done = simulate("--json", *with_defaults(flags, {"--seed": 1}), **settings)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout, object_hook=lambda found: {**found, "seconds": None})


def launch(setup, *flags):
    """The command, after a line of Python. `-P` hides the current folder, as a script does."""
    return [
        sys.executable,
        "-P",
        "-c",
        f"{setup}; import meez.cli; meez.cli.main()",
        *map(str, flags),
    ]


def test_the_json_has_a_share_for_each_entry_of_bots():
    three = json.loads(simulate("--json", "--bots", "easy,random,random").stdout)
    assert (three["games"], three["players"], len(three["win_share"])) == (12, 3, 3)
    assert three["decisions"] > 12
    assert three["seconds"] > 0
    assert sum(three["win_share"]) == pytest.approx(1)
    assert data()["win_share"] == [1]


def test_the_table_shows_shares_with_intervals_and_the_seed_that_repeats_them():
    first = simulate("--bots", "easy,random")
    assert re.search(r"easy +\d+\.\d% +\(\d+\.\d% to \d+\.\d%\)", first.stdout)
    assert first.stderr == ""
    again = simulate("--bots", "easy,random", "--seed", re.search(r"seed (\d+)", first.stdout)[1])
    assert again.stdout.splitlines()[:-1] == first.stdout.splitlines()[:-1]


@pytest.mark.slow
@pytest.mark.parametrize("game", BUILT_IN)
def test_a_seed_gives_the_same_games_whatever_the_jobs_start_method_or_hash_seed(game, tmp_path):
    ways = [("spawn", 1), ("spawn", 2), *([("fork", 3)] if sys.platform == "linux" else [])]
    outputs = []
    for method, jobs in ways:
        folder = tmp_path / str(jobs)
        flags = f"--bots {OWN}Forgetful,easy,random --games 15 --seed 9 --json --stats".split()
        command = launch(
            f"import multiprocessing; multiprocessing.set_start_method('{method}')",
            *["simulate", game, "--rules", "quick", *flags, "--jobs", jobs],
            *["--records", folder, "--csv", folder / "rows.csv"],
        )
        printed = subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": str(jobs)})
        files = {path.name: path.read_bytes() for path in folder.iterdir()}
        outputs.append(({**json.loads(printed), "seconds": None}, files))
    assert len(outputs[0][1]) == 16
    assert all(output == outputs[0] for output in outputs[1:])


def test_a_sweep_and_a_second_file_are_played_on_the_same_seeds(tmp_path):
    rules = tmp_path / "mine.toml"
    rules.write_text('game = "sheriff"\n[options]\nrounds = 3\n', encoding="utf-8")
    variants = data("--sweep", "silk.count=0,12", "--against", rules)["variants"]
    labels = [f"{own} silk.count={count}" for own in ("classic", "mine.toml") for count in (0, 12)]
    assert [variant["rules"] for variant in variants] == labels
    assert variants[0]["statistics"]["cards"]["silk"]["per_game"] == 0
    assert variants[1]["statistics"]["cards"]["silk"]["per_game"] > 0
    assert variants[3] == {**data("--rules", rules, "--stats"), "rules": labels[3]}


@pytest.mark.slow
def test_a_comparison_is_in_the_table_the_report_and_the_records(tmp_path):
    report = tmp_path / "new" / "report.html"
    done = simulate("--sweep", "rounds=2,3", "--report", report, "--records", tmp_path)
    assert re.search(r"Rounds .*\n.*\n rounds=2 +2.00 .*\n rounds=3 +3.00", done.stdout)
    assert "rounds=3" in report.read_text("utf-8")
    record = meez.read_record(tmp_path / "2-rounds=3" / "sheriff-12.json")
    assert record.game.document["options"]["rounds"] == 3


def test_letter_case_spaces_and_persian_digits_change_nothing():
    clean = data("--bots", "easy,random", "--sweep", "rounds=2,3", "--games", 4)
    typed = ["--bots", " Easy ، RANDOM", "--sweep", "Rounds = ۲، ۳", "--games", "۴", "--seed", "۱"]
    assert data(*typed, game="Sheriff") == clean


def test_persian_output_is_utf8_in_any_code_page():
    done = simulate("--lang", "fa", "--stats", PYTHONIOENCODING="cp1252")
    assert "دروغ و بازرسی" in done.stdout
    assert set(re.findall("[A-Za-z0-9]+", done.stdout)) == {"classic", "random", "verdict"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--games", 0], "games"),
        (["--games", 10**12], "games"),
        (["--jobs", 0], "jobs"),
        (["--seed", -1], "seed"),
        (["--players", 9], "9"),
        (["--bots", "random,easy", "--players", 4], "4 players"),
        (["--bots", "clever"], "clever"),
        (["--bots", "nowhere:Bot"], "nowhere"),
        (["--sweep", "rounds"], "KEY=A,B,C"),
        (["--sweep", "ronds=1,2"], "rounds"),
        (["--sweep", "rounds=4,1000"], "1000"),
        (["--sweep", f"rounds={','.join(map(str, range(1, 30)))}"], "at most 20"),
        (["--sweep", "rounds=5..2"], "backwards"),
        (["--sweep", "players=5..7"], "not 7"),
        (["--against", "missing.toml"], "missing.toml"),
        (["--report", Path(__file__).parent], "cannot be written"),
        (["--report", Path(__file__, "report.html")], "cannot be written"),
        (["--records", __file__], "cannot be written"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(flags, cause, tmp_path):
    done = simulate(
        *with_defaults(flags, {"--csv": tmp_path / "rows.csv", "--records": tmp_path / "games"})
    )
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert cause in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_bot_in_the_current_folder_that_crashes_leaves_its_seed_and_its_record(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Bot:\n  def decide(self, view, events, moves, rng):\n    return moves[view.round]"
    )
    flags = ["--bots", "mine:Bot,random", "--seed", 7, "--jobs", 2]
    command = launch("pass", "simulate", "sheriff", *flags)
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert re.search(r"seed 700000000\. .*IndexError.*mine\.py:3", done.stderr)
    record = meez.read_record(tmp_path / re.search(r"failed-\S+\.json", done.stderr)[0])
    assert f"at move {len(record.steps) + 1} " in done.stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_what_a_bot_prints_stays_out_of_the_json(jobs):
    assert data("--bots", f"{OWN}Chatty", "--jobs", jobs)["games"] == 12


def test_a_worker_that_dies_is_reported():
    done = simulate("--bots", f"{OWN}Killer", "--jobs", 2)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "worker process died" in done.stderr


def hanging_run(folder, jobs):
    flags = ["--bots", f"{OWN}Sleeper,random", "--games", 5000, "--jobs", jobs, "--json"]
    (folder / "asleep").mkdir()
    process = subprocess.Popen(
        launch("pass", "simulate", "sheriff", *flags, "--csv", folder / "rows.csv"),
        env={**os.environ, "SLEEPERS": str(folder / "asleep")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    until(lambda: len(list((folder / "asleep").iterdir())) == jobs)
    return process, [psutil.Process(int(path.name)) for path in (folder / "asleep").iterdir()]


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_there_is_so_far_even_while_a_bot_hangs(jobs, tmp_path):
    process, workers = hanging_run(tmp_path, jobs)
    wait_until_idle(process)  # it has written out the games that were finished
    os.killpg(process.pid, signal.SIGINT)
    printed, message = process.communicate(timeout=60)
    games = json.loads(printed)["games"]
    assert (process.returncode, message) == (130, f"Stopped after {games} of 5000 games.\n")
    assert len((tmp_path / "rows.csv").read_text("utf-8").splitlines()) == 1 + 2 * games > 1
    assert not any(map(is_alive, workers))


def test_ctrl_c_while_a_batch_is_written_still_counts_its_games(tmp_path, monkeypatch):
    write = CsvFile.add

    def interrupted(file, batch):
        write(file, batch)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(CsvFile, "add", interrupted)
    job = Job((Variant("", meez.new_game("sheriff", 2)),), ("random",), seed=0, rows=True)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        (results,) = follow(simulation_steps(job, 50, csv=tmp_path / "rows.csv"), 50, "en")
    finally:
        signal.signal(signal.SIGINT, before)
    assert len((tmp_path / "rows.csv").read_text("utf-8").splitlines()) == 1 + 2 * results.games
    assert results.games == 1


@posix_only
def test_workers_do_not_outlive_a_command_that_is_killed(tmp_path):
    process, workers = hanging_run(tmp_path, 2)
    process.kill()
    process.communicate(timeout=60)
    assert until(lambda: not any(map(is_alive, workers)))


@posix_only
def test_a_terminal_gets_a_progress_bar():
    screen, terminal = os.openpty()
    command = launch("pass", "simulate", "sheriff", "--bots", "random", "--games", 5, "--jobs", 1)
    subprocess.run(
        command, stderr=terminal, env={**os.environ, "TERM": "xterm"}, check=True, timeout=60
    )
    shown = b""
    while b"5 of 5" not in shown:
        assert select.select([screen], [], [], 10)[0], shown
        shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"0 of 5 games" in shown
