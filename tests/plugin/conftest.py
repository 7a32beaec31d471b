"""Other packages' games. Each is installed in a folder that only a test's own processes see."""

import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.browser.server import running_server
from tests.support.packages import installed

EXAMPLE = Path(__file__).parents[2] / "examples" / "pig"
WORKING = ("bare", "counted", "bad_parts", "bad_locale", "rewording", "hanging", "careless")
WORKING += ("wrong_parts", "crashing", "bad_rules", "pig_way", "stray_way", "no_cover")
BROKEN = ("no_preset", "too_many", "sheriff", "misnamed", "not_a_spec", "plain_title")


@pytest.fixture(scope="session")
def pig_package(tmp_path_factory):
    """The example, built and installed by pip."""
    folder = tmp_path_factory.mktemp("pig")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps"]
    subprocess.run([*pip, "--no-build-isolation", "--target", folder, EXAMPLE], check=True)
    return folder


@pytest.fixture(scope="session")
def odd_packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("odd")
    shutil.copy(Path(__file__).with_name("odd_games.py"), folder)
    no_cover = shutil.ignore_patterns("cover.*")
    shutil.copytree(EXAMPLE / "meez_pig" / "board", folder / "coverless", ignore=no_cover)
    points = [f"{name} = odd_games:{name}" for name in (*WORKING, *BROKEN)]
    points += ["no_module = no_such_module:SPEC", "exits = exits:SPEC"]
    files = {
        "odd-1.dist-info/entry_points.txt": "\n".join(["[meez.games]", *points]),
        "odd-1.dist-info/METADATA": "Name: odd\nVersion: 1",
        "exits.py": "raise SystemExit(3)",
        "damaged_locale/fa/a.po": 'msgid "Pig"\nmsgstr "\xff"',
        "rewording_locale/fa/a.po": 'msgid "Sheriff of Nottingham"\nmsgstr "Other"\n\n'
        'msgid "rewording"\nmsgstr "{other}"\n\nmsgid "Standard"\nmsgstr "{"',
    }
    for name in {*WORKING, *BROKEN} - {"no_preset"}:
        files[f"rules/{name}/presets/only.toml"] = (
            f'game = "{name}"\noptions = {{target = 30, rolls = 300}}'
        )
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(f"{text}\n", "latin-1")
    return folder


@pytest.fixture
def with_pig(pig_package):
    with installed(pig_package):
        yield


@pytest.fixture
def with_odd_games(pig_package, odd_packages):
    with installed(pig_package, odd_packages):
        yield


@pytest.fixture(scope="module")
def server(pig_package, odd_packages, tmp_path_factory):
    """A server with the example and every odd game installed."""
    with ExitStack() as stack:
        with installed(pig_package, odd_packages):
            running = stack.enter_context(running_server(tmp_path_factory.mktemp("server")))
        yield running
