"""Positions in which the best move is plain."""

from random import Random

import pytest

from meez.bots import make_bot
from meez.games.taverns import Buy, Done, Hire, Reroll, Serve
from tests.games.taverns.bots.positions import behind_a_buyer, move_of


def test_dice_that_serve_everyone_are_kept():
    assert move_of("hard", "roll", seated="knight-1", white=(1, 6, 6), green=(3,)) == Reroll()


def test_the_die_that_is_half_of_the_target_is_kept():
    assert move_of("hard", "roll", seated="knight-1", white=(1, 6)) == Reroll((1,))


def test_a_green_die_is_rerolled_for_a_better_guest():
    table = {"guests": "countess-3 countess-4 beggar-1", "gold": 2, "coins": 9, "rival": 10}
    assert move_of("hard", "roll", green=(1,), **table) == Reroll((), (1,))
    assert move_of("hard", "roll", green=(3,), **table) == Reroll()


def test_in_the_last_round_only_a_guest_who_can_be_served_is_hired():
    table = {"guests": "countess-3 baker-3", "green": (3,), "coins": 9, "rival": 12, "points": 11}
    assert move_of("hard", "hire", white=(4, 5), **table) == Hire("baker-3")
    assert move_of("hard", "hire", white=(6, 6), **table) == Hire("countess-3")
    assert move_of("hard", "hire", white=(1, 1), **table) == Done()


def test_income_is_bought_early_and_points_late():
    table = {"equipment": "cashbox fireplace", "coins": 13}
    assert move_of("hard", "improve", **table) == Buy("cashbox")
    assert move_of("hard", "improve", points=10, rival=12, round=7, **table) == Buy("fireplace")


def test_a_dear_card_for_its_end_points_waits_until_late():
    table = {"staff": "brewer", "upgrades": "cellar", "coins": 15}
    assert move_of("hard", "improve", **table) == Buy("cellar")
    assert move_of("hard", "improve", points=10, rival=12, round=7, **table) == Buy("brewer")


@pytest.mark.parametrize("points", [3, 8, 16])
def test_in_the_last_round_no_card_is_bought_that_scores_nothing(points):
    table = {"equipment": "fireplace", "upgrades": "bench", "coins": 15, "rival": 12}
    game, knowledge = behind_a_buyer(points=points, **table)
    assert make_bot("hard", game).decide(*knowledge, Random(0)) == Buy("fireplace")


def test_the_game_is_ended_to_win_it_and_not_to_lose_it():
    table = {"seated": "baker-1", "white": (4, 5), "points": 11, "coins": 14, "round": 7}
    assert move_of("hard", "serve", rival=9, **table) == Serve("baker-1", (4, 5))
    assert move_of("hard", "serve", rival=9, rival_cards="tapestry tapestry", **table) == Done()
