import pytest

from tests.support.commands import run


@pytest.mark.usefixtures("with_pig")
def test_an_outside_game_s_changes_are_marked_with_no_work_of_its_own():
    printed = run("rules", "pig", "--rules", "short", "--set", "rolls=50", COLUMNS="100").stdout
    assert "30 points wins.\n  * Changed: Points that win: 30 (usual: 100).\n" in printed
    assert "score wins.\n  * Changed: Most rolls in a game: 50 (usual: 1000).\n" in printed
