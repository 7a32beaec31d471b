"""An added game is compared and judged, with whatever parts it has."""

import json

import pytest

from tests.support.commands import run


@pytest.mark.slow
@pytest.mark.usefixtures("with_odd_games")
def test_a_game_with_no_parts_is_ranked_and_not_asked_for_what_it_lacks(tmp_path):
    flags = ["bare", "--sweep", "players=7..12", "--games", 9, "--jobs", 1]
    found = json.loads(run("simulate", *flags, "--json").stdout)
    assert sorted(found["ranking"]) == sorted(f"players={count}" for count in range(7, 13))
    assert [own["topic"] for own in found["verdict"]["findings"]] == ["places", "length"]
    assert "left_out" not in found
    done = run("simulate", *flags, "--verdict", "--report", tmp_path / "r.html", COLUMNS="80")
    assert done.returncode == 0, done.stderr
    assert "Place 12" in done.stdout
    assert "Place 12" in (tmp_path / "r.html").read_text("utf-8")
