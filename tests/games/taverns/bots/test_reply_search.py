"""The benchmark that searches for a best reply."""

from random import Random

import pytest

import meez
from benchmarks.taverns_reply.leanings import FAMILIES, LeaningHard
from benchmarks.taverns_reply.search import Estimate, Search, candidates
from meez.bots import make_bot
from meez.games.taverns import Hire
from tests.games.taverns.bots.positions import contest, decisions

GAME = meez.new_game("taverns", 2, "quick")


@pytest.mark.parametrize("name", FAMILIES)
def test_an_opponent_differs_from_the_bot_only_by_its_leanings(name):
    plain, family = make_bot(name, GAME), FAMILIES[name]
    asked = [knowledge for _, knowledge in decisions(GAME, "normal", seed=1)][:40]

    def moves(bot):
        return [bot.decide(*knowledge, Random(0)) for knowledge in asked]

    assert moves(family(GAME, plain, {})) == moves(plain)
    assert moves(family(GAME, plain, dict.fromkeys(family.LEANINGS, 1))) != moves(plain)


def test_a_reader_takes_the_card_that_the_first_player_is_least_likely_to():
    game, (view, seen, moves) = contest(first=1, guests="judge-3 judge-4", green=(3, 4))
    hard = make_bot("hard", game)
    pick = LeaningHard(game, hard, {"reading": 1}).decide(view, seen, moves, Random(0))
    assert {pick, hard.think(view._replace(seat=1)).move} == {Hire("judge-3"), Hire("judge-4")}


def test_candidates_follow_clear_slopes_and_leave_out_those_that_may_be_chance():
    slopes = {"saving": Estimate(-0.4, 0.05), "chairs": Estimate(0.01, 0.05)}
    found = candidates(slopes, ["reading"])
    assert all(one["saving"] < 0 and "chairs" not in one for one in found)
    assert "reading" in found[-1]


@pytest.mark.slow
def test_halving_drops_an_opponent_that_wastes_its_coins():
    wasteful = {"early_coins": -9, "late_coins": -9}
    assert Search(GAME, "normal", seed=1).best_of([wasteful, {}], games=40) == {}
