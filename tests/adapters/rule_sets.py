"""Rule sets for the adapters: every preset at both ends of the player count, and odd ones."""

import pytest

from meez import new_game
from meez.games.registry import BUILT_IN, game_class

ODD = {
    "sheriff": {
        "game": "sheriff",
        "extends": "bribes",
        "options": {"black_market": "bag_and_hand", "seized_contraband": "penalty", "rounds": 3},
        "goods": {"زعفران": {"value": 1000, "count": 30, "price": 1000}, "apple": {"count": 0}},
    },
    # Few coins and few cards: penalties are paid in goods, and the deck runs dry.
    "sheriff_box": {
        "game": "sheriff_box",
        "options": {"least_rounds": 5, "starting_coins": 3, "haggles": 1, "hand_size": 4},
        "goods": {
            "coins": {"value": 1, "penalty": 9, "count": 14, "king": 0},
            "زعفران": {"value": 1000, "penalty": 1000, "count": 7, "counts_as": "coins"},
            "apple": {"value": 2, "penalty": 2, "count": 0, "king": 5},
        },
    },
    "taverns": {
        "game": "taverns",
        "extends": "classic",
        "options": {"starting_coins": 1000, "max_rounds": 4, "served_guests": "deck", "chairs": 2},
        "guests": {"شاعر": {"target": 1, "price": 0, "green": 1, "dice": [1, 2, 3], "count": 5}},
        "staff": {"done": {"price": 0, "count": 20, "limit": 2, "white": 1}},
    },
}

SHORT = {"sheriff": {"rounds": 2}, "sheriff_box": {"least_rounds": 1}, "taverns": {"max_rounds": 2}}

every_rule_set = pytest.mark.parametrize(
    "game",
    [
        pytest.param(new_game(name, players, rules), id=f"{name}-{label}-{players}")
        for name in BUILT_IN
        for kind in [game_class(name)]
        for label, rules in [*((own, own) for own in kind.rules_format.presets), ("odd", ODD[name])]
        for players in (kind.player_counts[0], kind.player_counts[-1])
    ],
)
