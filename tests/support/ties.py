"""Games in which everyone scores nothing, so that coins decide."""

import meez
from meez.conformance.random_play import random_record
from meez.core.record import Record

NAMES = ["Ann", "Bo"]
# One round, in which the sheriff's income is all that tells the players apart.
LEVEL_SHERIFF = {
    "rounds": 1,
    "coins_per_point": 1000,
    "fine_per_card": 0,
    **{f"{good}.value": 0 for good in meez.new_game("sheriff").document["goods"]},
    **{f"{bonus}.points": 0 for bonus in meez.new_game("sheriff").document["bonuses"]},
}


def sheriff_tie(sheriff_income=5):
    """Bo is the sheriff. Ann ends with 9 coins, and Bo with 6 and his income."""
    game = meez.new_game("sheriff", 2, options={**LEVEL_SHERIFF, "sheriff_income": sheriff_income})
    played = next(
        record for seed in range(99) if (record := random_record(game, seed)).deal.first == 1
    )
    return Record.from_moves(game, played.deal, [step[:2] for step in played.steps], NAMES)
