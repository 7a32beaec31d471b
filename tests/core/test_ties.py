import pytest

import meez
from meez.conformance.random_play import random_record
from meez.core.game import Game
from meez.core.ties import tie_in
from tests.support.ties import NAMES, sheriff_tie


def told(record):
    tie = tie_in(record.game, record.states[-1])
    return tie and tie.told(NAMES).tell()


def test_a_tie_won_on_coins_shows_the_coins_with_the_winner_s_first():
    assert told(sheriff_tie()) == "The tie is broken by coins: 11 for Bo and 9 for Ann."


def test_a_shared_win_shows_that_the_coins_were_level_too():
    assert told(sheriff_tie(3)) == "The tie stands on coins too: 9 for Ann and 9 for Bo."


def test_nothing_is_told_before_the_end():
    record = sheriff_tie()
    assert tie_in(record.game, record.states[-2]) is None


def test_only_those_who_tied_for_the_best_score_are_compared():
    game = meez.new_game("taverns", 4, options={"max_rounds": 3})
    sizes = set()
    for seed in range(30):
        record = random_record(game, seed)
        scores, state = record.outcome.scores, record.states[-1]
        best = [seat for seat, score in enumerate(scores) if score == max(scores)]
        tie = tie_in(game, state)
        sizes.add(len(best))
        if len(best) == 1:
            assert tie is None
        else:
            assert tie.figures == {seat: state.taverns[seat].coins for seat in best}
            assert next(iter(tie.figures)) in record.outcome.winners
    assert {1, 2} <= sizes


@pytest.mark.parametrize(
    ("income", "words"), [(5, "The scores are tied, and the game's tie-break decides."), (3, None)]
)
def test_a_game_that_gives_no_figures_is_not_said_to_count_coins(monkeypatch, income, words):
    record = sheriff_tie(income)
    monkeypatch.setattr(type(record.game), "tie_break_figures", Game.tie_break_figures)
    assert told(record) == words
