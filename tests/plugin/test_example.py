"""The example game, installed as its own package."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import meez.plugin
from meez.core.language import read_catalogues
from meez.core.spec import GameSpec
from tests.support.commands import run

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "pig"
GUIDE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")


def conformance(file, cwd):
    # With no plugins, as in a package that has only pytest.
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "no:cacheprovider"]
    env = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(
        [*command, file], cwd=cwd, env=env, capture_output=True, text=True, check=False
    )


def test_a_plain_install_does_not_have_it():
    refused = run("simulate", "pig", "--json")
    assert (refused.returncode, json.loads(refused.stdout)) == (2, {"error": "unknown_game"})


@pytest.mark.usefixtures("with_pig")
def test_it_passes_the_conformance_suite(tmp_path):
    (tmp_path / "test_pig.py").write_bytes((EXAMPLE / "test_pig.py").read_bytes())
    done = conformance("test_pig.py", tmp_path)
    assert done.returncode == 0, done.stdout
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 100


@pytest.mark.slow
@pytest.mark.usefixtures("with_odd_games")
def test_the_conformance_suite_finds_mistakes(tmp_path):
    (tmp_path / "test_odd.py").write_text(
        "from meez.conformance import Conformance\n"
        "class TestCareless(Conformance):\n"
        "    game = 'careless'\n"
        "    def any_move(self, *_): return 'hold'\n"
        "class TestBadParts(Conformance):\n"
        "    game = 'bad_parts'\n"
    )
    failed = set(re.findall(r"FAILED \S+?::(\w+::\w+)", conformance(".", tmp_path).stdout))
    assert failed >= {
        "TestCareless::test_every_listed_move_applies_and_no_other_does",
        "TestCareless::test_states_that_differ_only_in_secrets_give_equal_views_and_moves",
        "TestCareless::test_views_events_and_moves_can_be_sent_and_told",
        "TestBadParts::test_every_bot_makes_legal_moves",
        "TestBadParts::test_the_lesson_plays",
    }


@pytest.mark.usefixtures("with_pig")
def test_it_is_simulated_reported_and_replayed(tmp_path):
    files = ["--report", tmp_path / "r.html", "--csv", tmp_path / "r.csv", "--records", tmp_path]
    bots = ",".join(["normal", *["random"] * 7])
    done = run("simulate", "pig", "--bots", bots, "--games", 40, "--seed", 1, "--json", *files)
    results = json.loads(done.stdout)
    assert (results["players"], results["statistics"]["cards"]) == (8, {})
    assert results["win_share"][0] == max(results["win_share"])
    report = (tmp_path / "r.html").read_text("utf-8")
    assert "Wins by bot" in report
    assert "Card by card" not in report
    assert "Rounds" not in report
    assert len((tmp_path / "r.csv").read_text("utf-8").splitlines()) == 1 + 40 * 8
    assert "دست نگه داشت" in run("replay", tmp_path / "pig-01.json", "--lang", "fa").stdout


@pytest.mark.usefixtures("with_pig")
def test_its_own_default_preset_fills_a_rules_file(tmp_path):
    (tmp_path / "mine.toml").write_text('game = "pig"\n[options]\ntarget = 55\n')
    printed = run("rules", "pig", "--rules", tmp_path / "mine.toml").stdout
    assert "hold 55 points" in printed
    assert "after 1000 rolls" in printed


def test_its_board_has_its_persian():
    package = EXAMPLE / "meez_pig"
    code = "".join(file.read_text("utf-8") for file in package.glob("board/*.js"))
    translated = read_catalogues(package.glob("locale/fa/browser/*.po"))
    assert set(re.findall(r'\bt\("(.+?)"', code)) == set(translated)


def test_the_guide_names_every_part_and_public_name():
    script = (ROOT / "src/meez/web/static/js/plugin.js").read_text("utf-8")
    exported = re.findall(r"\w+", " ".join(re.findall(r"export {(.*?)}", script, re.DOTALL)))
    names = {*GameSpec.__dataclass_fields__, *meez.plugin.__all__, *exported}
    assert names <= set(re.findall(r"`(\w+)", GUIDE))


def test_the_guide_quotes_the_example_as_it_is():
    quotes = re.findall(r"\[`(\S+)`\]\(\S+\):\n\n```\w+\n(.*?)```", GUIDE, re.DOTALL)
    assert quotes
    for file, quote in quotes:
        assert quote in (EXAMPLE / file).read_text("utf-8"), file
