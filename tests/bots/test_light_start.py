"""NumPy is slow to import, and a new worker process is always one that someone waits for."""

import subprocess
import sys

import pytest

from meez.games.registry import BUILT_IN

PLAY_AND_CHART = """
import json, sys, meez
from meez.web.record_work import review_further

record = meez.play(meez.new_game(sys.argv[1], 3, "quick"), ["easy", "normal", "easy"], seed=1)
assert review_further(json.dumps(record.to_json()).encode(), {}, [0]).told["en"]["chances"]
print(*sys.modules)
"""


@pytest.mark.parametrize("game", BUILT_IN)
def test_quick_bots_and_the_start_of_a_review_need_no_numpy(game):
    modules = subprocess.check_output([sys.executable, "-c", PLAY_AND_CHART, game], text=True)
    assert "numpy" not in modules.split()
