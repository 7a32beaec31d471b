"""The sample records, and playing given moves."""

import json
from pathlib import Path

from meez.games.registry import game_class

RECORDS = Path(__file__).parent.parent / "records"
LEVELS = ("random", "easy", "normal", "hard")


def fewest_players(name):
    return game_class(name).player_counts[0]


def sample(name):
    return json.loads((RECORDS / f"{name}.json").read_text("utf-8"))


def play(game, state, *moves):
    """The state after some `(seat, move)` pairs."""
    for seat, move in moves:
        state, _ = game.apply(state, seat, move)
    return state
