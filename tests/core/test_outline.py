import pytest

import meez
from meez.games.registry import BUILT_IN


@pytest.mark.parametrize("name", BUILT_IN)
def test_states_and_views_print_as_short_lines(name):
    game = meez.new_game(name)
    state = meez.play(game, "random").states[40]
    for value in (state, game.view(state, 0)):
        lines = str(value).splitlines()
        assert max(map(len, lines)) < 170
        assert any(line.strip().startswith("round: ") for line in lines)
        assert "\\x" not in str(value)
    assert " more]" in str(state)
