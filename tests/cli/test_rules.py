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
        (["chess"], "sheriff and taverns"),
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
