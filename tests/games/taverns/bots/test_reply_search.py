"""The benchmark that searches for a best reply."""

from random import Random

import pytest

import meez
from benchmarks.taverns_reply.leanings import FAMILIES, LeaningHard
from benchmarks.taverns_reply.search import Search, candidates
from meez.bots import make_bot
from meez.core.game import Outcome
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


def test_each_habit_is_tried_on_top_of_the_climb():
    assert candidates({"saving": 0.4}, ["reading"]) == [
        {"saving": 0.4},
        {"saving": 0.4, "reading": 1},
    ]


def test_the_climb_finds_the_one_leaning_that_wins(monkeypatch):
    class Leaning(dict):
        LEANINGS = ("saving", "chairs")

        def __init__(self, game, plain, leanings):
            super().__init__(leanings)

    def nearest_to_one_wins(self, bots, stage, number):
        scores = [-5 * abs(bot["saving"] - 1) for bot in bots]
        return Outcome(scores, (), (scores.index(max(scores)),), "points")

    monkeypatch.setitem(FAMILIES, "normal", Leaning)
    monkeypatch.setattr(Search, "_play", nearest_to_one_wins)
    top = Search(GAME, "normal", seed=1).climb(games=600)
    assert top["saving"] == pytest.approx(1, abs=0.1)
    assert abs(top.get("chairs", 0)) < 0.4


@pytest.mark.slow
def test_halving_drops_an_opponent_that_wastes_its_coins():
    wasteful = {"early_coins": -9, "late_coins": -9}
    assert Search(GAME, "normal", seed=1).best_of([wasteful, {}], games=40) == {}
