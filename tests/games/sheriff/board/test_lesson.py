"""The lesson's words hold on the real engine."""

from functools import partial

from meez.games.sheriff.board.lesson import LESSON
from meez.games.sheriff.events import BonusWon, Inspected, Passed, Sold
from meez.games.sheriff_common.lesson_script import MARIAN, TUCK, YOU
from tests.support.lessons import PlayedChapter

Played = partial(PlayedChapter, "sheriff")


def test_in_the_first_run_the_learner_makes_every_kind_of_move():
    own = {step.move["type"] for step in LESSON.steps if step.move}
    assert own == {"load", "declare", "pass", "inspect", "sell"}


def test_the_first_run_states_the_real_games_figures():
    words = Played("first").words
    assert "for 3 players has 6 rounds; we will play 3" in words
    assert "3 coins for each merchant, and 5 coins for the sheriff" in words
    assert "pays 40 coins for your own silk. Left in your bag, it would cost you 8 points" in words


def test_the_first_runs_verdicts_are_those_that_it_tells_of():
    played = Played("first")
    assert [(event.seat, event.arrived, event.contraband) for event in played.all(Passed)] == [
        (YOU, ("cheese", "cheese"), ("silk",)),
        (MARIAN, ("bread",), ("pepper",)),
        (TUCK, ("chicken",), ()),
    ]
    assert [(event.seat, event.seized, event.fine) for event in played.all(Inspected)] == [
        (MARIAN, ("apple",), 0),
        (TUCK, ("silk",), 0),
        (YOU, (), 3),
    ]
    assert "she pays you 3 coins" in played.words


def test_the_learner_wins_the_first_run_with_the_bonus():
    played = Played("first")
    outcome = played.game.outcome(played.state)
    assert outcome.winners == (YOU,)
    assert played.all(BonusWon) == [BonusWon(YOU, "cheese_4")]
    assert outcome.parts[YOU]["seized"] == 1


def test_a_misnamed_apple_is_seized_if_inspected_and_arrives_if_not():
    played = Played("lies")
    [caught], [passed] = played.all(Inspected), played.all(Passed)
    assert (caught.seat, caught.seized, caught.fine) == (YOU, ("apple",), 0)
    assert (passed.declared, passed.arrived) == (("bread",) * 3, ("apple", "bread", "bread"))
    assert played.game.score_parts(played.state)[TUCK]["seized"] == 2
    assert "The apple scores 2 points for Tuck" in played.words


def test_the_last_fine_leaves_a_debt_that_income_does_not_repay():
    played = Played("debt")
    assert [(event.fine, event.debt) for event in played.all(Inspected)] == [(3, 0), (3, 1)]
    assert "you pay 3 and have 2 left" in played.words
    assert "you are 1 coin short" in played.words
    assert (played.player(YOU).coins, played.player(YOU).debt) == (3, 1)


def test_the_learner_sells_while_the_sheriff_keeps_her_bag():
    played = Played("market")
    assert played.all(Sold) == [Sold(YOU, 2, 0, 70, ("pelt", "silk"))]
    assert "You got 70 coins, worth 7 points" in played.words
    assert played.game.open_view(played.state).sheriff == MARIAN
    assert played.player(MARIAN).bag == ("pepper",)


def test_the_earlier_of_two_merchants_wins_the_bonus():
    played = Played("bonuses")
    assert played.all(BonusWon) == [BonusWon(YOU, "cheese_2")]
    assert played.player(MARIAN).warehouse == ("cheese", "cheese")


def test_an_unsold_pepper_costs_its_value_at_the_end():
    played = Played("score")
    assert played.game.outcome(played.state).parts[MARIAN]["bag"] == -10
    assert "pepper costs her 10 points" in played.words
