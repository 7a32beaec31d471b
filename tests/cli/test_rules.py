import subprocess
import sys
import tomllib

import pytest

import meez
from meez.games.registry import BUILT_IN
from tests.support.commands import run


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_rules_are_told_with_a_files_own_numbers(game, tmp_path):
    printed = run("rules", game.upper(), "--toml", "--set", "starting_coins=۷۳۱").stdout
    assert tomllib.loads(printed)["options"]["starting_coins"] == 731
    (tmp_path / "mine.toml").write_text(printed, encoding="utf-16")
    assert "731" in run("rules", game, "--rules", tmp_path / "mine.toml").stdout
    assert "۷۳۱" in run("rules", game, "--rules", tmp_path / "mine.toml", "--lang", "fa").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["chess"], "sheriff, taverns and sheriff_box"),
        (["sheriff", "--rules", "blef"], "bluff"),
        (["sheriff", "--rules", "gone.toml"], "no file"),
        (["sheriff", "--set", "rounds"], "KEY=VALUE"),
        (["sheriff", "--lang", "de"], "en and fa"),
    ],
)
def test_bad_input_gives_status_2_and_names_the_cause(flags, cause):
    done = run("rules", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_version_is_the_packages():
    assert run("--version").stdout == f"meez {meez.__version__}\n"


def test_the_command_starts_without_the_heavy_libraries():
    heavy = {"babel", "fastapi", "numpy", "pydantic", "rich", "sqlalchemy", "uvicorn"}
    code = "import sys, meez.cli; print(*sys.modules)"
    assert not heavy & set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_each_change_is_listed_and_marked_beside_its_rule():
    flags = ("rules", "sheriff", "--set", "starting_coins=9", "--set", "silk.value=11")
    lines = run(*flags, COLUMNS="100").stdout.splitlines()
    assert lines[2:5] == [
        "## What differs from the usual rules (Classic)",
        "",
        "- Starting coins: 9 (usual: 6).",
    ]
    marks = [at for at, line in enumerate(lines) if line.startswith("  * Changed: ")]
    silk, coins = (" ".join(lines[at - 2 : at + 1]) for at in marks)
    assert silk.startswith("- silk: ")
    assert silk.endswith("11 (usual: 8).")
    assert "You each get 9 coins" in coins
    assert "تغییر: سکه‌های آغاز بازی: ۹ (معمولاً: ۶)." in run(*flags, "--lang", "fa").stdout
    assert "usual:" not in run("rules", "sheriff").stdout
