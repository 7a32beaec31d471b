"""The lesson's words hold on the real engine."""

from functools import partial

from meez.games.sheriff_box import events
from meez.games.sheriff_box.board.lesson import LESSON
from meez.games.sheriff_box.board.lesson_script import RULES, draws_for
from meez.games.sheriff_box.deal import draw
from meez.games.sheriff_box.scoring import crowns
from meez.games.sheriff_box.state import Centre
from meez.games.sheriff_common.lesson_script import MARIAN, TUCK, YOU
from tests.support.lessons import PlayedChapter

Played = partial(PlayedChapter, "sheriff_box")


def penalties(played):
    return [(event.seat, event.payee, event.coins) for event in played.all(events.PenaltyPaid)]


def test_a_scripts_numbers_draw_its_cards_in_order():
    wanted = ["silk", "apple", "crossbow", "silk", "cheese"]
    centre = Centre(RULES.all_cards, (), tuple(draws_for(RULES, wanted)), 0)
    assert len(centre.draws) == RULES.most_draws
    for card in wanted:
        centre, drawn, _ = draw(centre, 1)
        assert drawn == (card,)


def test_in_the_first_run_the_learner_makes_every_kind_of_move_but_a_bounty():
    own = {step.move["type"] for step in LESSON.steps if step.move}
    assert own == {"exchange", "load", "declare", "offer", "accept", "demand", "pass", "inspect"}


def test_the_first_runs_verdicts_are_those_that_it_tells_of():
    played = Played("first")
    assert f"a quick game of {played.game.rules.rounds} rounds" in played.words
    assert [(event.seat, event.contraband, event.paid) for event in played.all(events.Passed)] == [
        (YOU, ("silk",), 4),
        (MARIAN, ("pepper",), 4),
        (TUCK, (), 0),
    ]
    assert [event.seized for event in played.all(events.Inspected)] == [(), ("chicken", "mead"), ()]
    assert penalties(played) == [(TUCK, MARIAN, 6), (TUCK, YOU, 6), (MARIAN, YOU, 6)]
    assert "penalty: 6 coins in all" in played.words
    assert "their penalties: 6 coins" in played.words


def test_the_learner_wins_the_first_run_with_two_crowns():
    played = Played("first")
    assert played.game.outcome(played.state).winners == (YOU,)
    ruled = [event.good for event in played.all(events.Crowned) if event.kings == (YOU,)]
    assert ruled == ["cheese", "chicken"]


def test_the_set_up_states_the_real_games_lengths():
    assert "9 rounds for 3, 8 rounds for 4 and 10 rounds for 5 players" in Played("set-up").words


def test_the_bait_is_never_paid():
    played = Played("bait")
    assert played.player(YOU).coins == RULES.starting_coins + 8
    assert "he pays you 8 coins" in played.words


def test_only_the_bounty_on_the_inspected_suitcase_is_paid():
    played = Played("bounty")
    assert [event.seat for event in played.all(events.BountyPut)] == [YOU, MARIAN]
    assert played.all(events.BountyPaid) == [events.BountyPaid(YOU, TUCK, MARIAN, 3, 3)]
    assert [event.seat for event in played.all(events.Inspected) if event.seized] == [MARIAN]


def test_one_promise_is_kept_and_one_is_empty():
    played = Played("promises")
    assert played.all(events.PromiseKept) == [events.PromiseKept(YOU, TUCK, "pepper")]
    assert played.all(events.PromiseEmpty) == [events.PromiseEmpty(MARIAN, TUCK, "crossbow")]
    assert played.player(YOU).contraband == ("silk",)


def test_a_penalty_takes_the_cheapest_legal_goods_and_gives_no_change():
    played = Played("penalty")
    cards = ("apple", "apple", "cheese")
    assert played.all(events.PenaltyPaid) == [events.PenaltyPaid(MARIAN, YOU, 2, cards, 0)]
    assert "owes you 8 coins, and has only 2" in played.words
    assert (played.player(MARIAN).coins, played.player(MARIAN).contraband) == (0, ("silk",))


def test_the_crowns_are_those_that_the_chapter_tells_of():
    played = Played("kings")
    assert played.all(events.Crowned) == [
        events.Crowned("apple", (4, 4, 1), (YOU, MARIAN), 15, (), 0),
        events.Crowned("cheese", (2, 0, 1), (YOU,), 15, (TUCK,), 10),
        events.Crowned("chicken", (0, 0, 2), (TUCK,), 10, (), 0),
    ]
    assert "15 points each" in played.words


def test_a_royal_good_puts_the_learner_ahead_in_secret():
    played = Played("royal")
    apples, *_ = crowns(played.game.rules, played.state.players)
    assert apples.counts == (5, 4, 0)
    assert played.player(YOU).stall == ("apple", "apple")
    assert "you have 5" in played.words
