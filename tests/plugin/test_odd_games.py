"""A missing part turns its feature off, and a broken game harms no other."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.browser.server import running_server
from tests.support.commands import run
from tests.support.server import refusal, until

BROKEN = ["no_module", "exits", "not_a_spec", "misnamed", "no_preset", "too_many", "plain_title"]


def games(server, **query):
    listed = server.api.get("api/games", params=query).json()["games"]
    return {game["name"]: game for game in listed}


def test_broken_games_are_left_out_and_logged_once(server):
    listed = games(server)
    assert list(listed)[:2] == ["sheriff", "taverns"]
    assert {"pig", "bare", "bad_parts", "bad_locale"} <= set(listed)
    assert listed["sheriff"]["presets"][0]["name"] == "classic"
    for name in BROKEN:
        assert name not in listed
        opened = server.api.post("api/tables", json={"game": name, "players": 2})
        assert refusal(opened) == (422, "broken_game")
    for name in (*BROKEN, "sheriff"):
        assert server.process.log.count(f"The game {name} cannot be loaded") == 1


def test_only_a_way_of_another_game_may_have_no_cover(server):
    listed = games(server)
    told = {name: (listed[name]["way_of"], listed[name]["cover"]) for name in listed}
    assert (told["pig_way"], told["stray_way"]) == (("pig", "pig"), (None, None))
    assert server.api.get("workshop/stray_way").status_code == 200
    assert refusal(server.api.get("workshop/no_cover")) == (404, "no_board")
    assert "folder needs cover.js" in server.process.log


def test_a_game_cannot_reword_another(server):
    listed = games(server, lang="fa")
    assert "ناتینگهام" in listed["sheriff"]["title"]
    assert (listed["pig"]["title"], listed["rewording"]["title"]) == ("خوک", "rewording")
    assert server.api.get("messages/fa.json").json()["Roll or hold?"]
    assert "The translations of the game bad_locale cannot be loaded" in server.process.log


@pytest.mark.parametrize(
    ("game", "players"), [("bare", 12), ("bad_parts", 2), ("wrong_parts", 2), ("crashing", 2)]
)
def test_with_no_parts_bots_still_play_while_someone_watches(server, game, players):
    table = server.table(game, players, bots=["random"] * (players - 1))
    with table.page() as page:
        assert page.next()["status"] == "waiting"
        table.sit("Ann")
        assert table.play_out()["status"] == "over"
    assert table.snapshot()["board"] is None
    assert len({*table.read()["names"]}) == players
    assert len(table.get("/replay").json()["frames"]) > 2
    assert refusal(table.get("/review")) == (404, "no_analyst")


def test_the_seventh_bot_has_a_name_in_each_language(server):
    table = server.table("bare", 8, bots=["random"] * 7)
    table.act(table.host, "add_bot", bot="random")
    assert table.read()["names"][::7] == ["Bot 8", "Bot 7"]
    assert table.read(lang="fa")["names"][7] == "ربات ۷"


def test_a_missing_part_is_refused_by_name(server):
    table = server.table("bare", 7, ["Ann"], bots=["random"] * 6)
    assert games(server)["bare"]["parts"] == []
    assert refusal(table.post("/hint", 0)) == (404, "no_coach")
    assert refusal(table.get("/rulebook")) == (404, "no_rulebook")
    for path, part in {
        "api/games/bare/rulebook": "rulebook",
        "api/games/crashing/rulebook": "rulebook",
        "rules/bare": "rulebook",
        "api/games/pig/lesson": "lesson",
        "learn/pig": "lesson",
        f"t/{table.id}": "board",
    }.items():
        assert refusal(server.api.get(path)) == (404, f"no_{part}")


def test_a_games_own_stand_in_takes_over_from_another_games_bot(server):
    table = server.table("sheriff", 3, bots=["hard"])
    table.act(table.host, "configure", game="counted")
    shown = table.snapshot()
    assert (shown["seats"][2]["bot"], shown["settings"]["preset"]) == ("steady", "only")


def test_a_bot_that_hangs_holds_up_no_other_game(server, odd_packages):
    stuck = [server.table("hanging", 2, bots=["slow"] * 2) for _ in range(3)]
    until((odd_packages / "hanging").exists)
    table = server.table("sheriff", 2, bots=["easy"] * 2, options={"rounds": 1})
    assert table.play_out()["status"] == "over"
    assert [own.logged("rolled") for own in stuck] == [[]] * 3


def test_a_board_is_served_from_its_own_folder_alone(server):
    assert "Roll or hold?" in server.api.get("static/boards/pig/index.js").text
    for path in ("pig/%2e%2e/game.py", "pig/", "pig/none.js", "bare/index.js"):
        assert server.api.get(f"static/boards/{path}").status_code == 404


@pytest.mark.slow
def test_a_table_waits_for_its_game_to_be_installed_again(pig_package, tmp_path, monkeypatch):
    def server_with(*packages):
        monkeypatch.undo()
        for package in packages:
            monkeypatch.setenv("PYTHONPATH", str(package), prepend=os.pathsep)
        return running_server(tmp_path)

    with server_with(pig_package) as server:
        table = server.table("pig", 2, ["Ann", "Bo"])
        before = table.read()
    with server_with() as server:
        assert refusal(server.api.get(f"api/tables/{table.id}")) == (410, "game_missing")
    with server_with(pig_package) as server:
        assert server.api.get(f"api/tables/{table.id}").json() == before


@pytest.mark.usefixtures("with_odd_games")
class TestCommands:
    def test_a_built_in_game_never_meets_a_broken_one(self):
        done = run("simulate", "sheriff", "--games", 1, "--json")
        assert (done.returncode, done.stderr) == (0, "")

    def test_a_broken_game_is_refused_with_its_cause(self):
        done = run("rules", "no_module")
        assert done.returncode == 2
        assert "No module named 'no_such_module'" in done.stderr
        assert "Traceback" not in done.stderr

    def test_a_game_with_no_parts_is_simulated_by_its_own_defaults(self):
        results = json.loads(run("simulate", "bare", "--games", 9, "--stats", "--json").stdout)
        assert (results["players"], results["bots"]) == (7, ["random"])
        assert run("rules", "bare").stderr == "bare has no rules page.\n"

    @pytest.mark.parametrize("bot", ["random", "normal"])
    def test_a_crash_in_the_rules_is_not_blamed_on_a_bot(self, bot):
        done = run("simulate", "bad_rules", "--bots", bot, "--jobs", 1, "--json")
        assert json.loads(done.stdout) == {"error": "game_failed"}
        assert "ImportError: it is missing (odd_games.py:" in done.stderr

    def test_measures_need_no_cards_or_rounds(self):
        printed = run("simulate", "counted", "--games", 9, "--stats", "--against", "only").stdout
        assert "Rolls" in printed
        assert "Rounds" not in printed
        assert "Copies" not in printed

    @pytest.mark.slow
    def test_openspiel_gets_the_games_that_have_an_encoding(self):
        pytest.importorskip("pyspiel")
        script = (
            "import pyspiel, meez.adapters.openspiel\n"
            "pyspiel.random_sim_test(pyspiel.load_game('meez_counted'), 1, False, False)\n"
            "print(*[name for name in pyspiel.registered_names() if 'meez' in name])"
        )
        printed = subprocess.check_output([sys.executable, "-c", script], text=True)
        assert printed.splitlines()[-1] == "meez_counted meez_sheriff meez_sheriff_box meez_taverns"
