import json

import pytest

from tests.support.commands import run
from tests.support.games import RECORDS, sample
from tests.support.ties import sheriff_tie

WHOLE = RECORDS / "whole/sheriff-classic-3.json"


def test_json_gives_the_result_and_nothing_else():
    done = run("replay", WHOLE, "--json")
    assert json.loads(done.stdout) == {"over": True, "scores": [45, 50, -3], "winners": [1]}
    assert (done.returncode, done.stderr) == (0, "")


def test_an_illegal_move_gives_its_code_its_number_and_status_2():
    done = run("replay", RECORDS / "illegal/sheriff-false-count.json", "--json")
    assert (done.returncode, json.loads(done.stdout)) == (2, {"error": "false_count", "move": 2})
    assert done.stderr.startswith("Move 2 is refused. The count must be true")


def test_the_story_is_told_in_persian_whatever_the_code_page():
    done = run("replay", WHOLE, "--lang", " FA", PYTHONIOENCODING="cp1252")
    assert "بازیکن ۱ با ۵۰ امتیاز برنده شد." in done.stdout


def test_a_tie_won_on_coins_ends_with_the_coins(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(sheriff_tie().to_json()))
    story = run("replay", tmp_path / "game.json").stdout
    assert story.endswith("The tie is broken by coins: 11 for Bo and 9 for Ann.\n")


def test_a_name_cannot_send_codes_to_the_terminal(tmp_path):
    data = {**sample("whole/sheriff-classic-2"), "names": ["\x1b[2JAda", "Bo"]}
    (tmp_path / "game.json").write_text(json.dumps(data))
    story = run("replay", tmp_path / "game.json").stdout
    assert "[2JAda" in story
    assert "\x1b" not in story


@pytest.mark.parametrize("name", ["missing.json", ".", "noise"])
def test_a_file_that_is_no_record_gets_one_line(tmp_path, name):
    (tmp_path / "noise").write_bytes(bytes(range(256)))
    done = run("replay", tmp_path / name)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
