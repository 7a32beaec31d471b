from random import Random

import pytest

from meez.bots import make_bot
from meez.games.taverns import Hire
from meez.games.taverns.bots.hard.pick_game import pick_mixes
from tests.games.taverns.bots.positions import contest


def worths(most, **cards):
    """A seat that can take up to `most` of these cards."""
    wants = {(): 0.0, **{(card,): worth for card, worth in cards.items()}}
    pairs = {(a, b): cards[a] + cards[b] for a in cards for b in cards if a < b}
    return wants | pairs if most == 2 else wants


def test_a_later_seat_takes_the_best_card_that_is_sure_to_be_left():
    wants = worths(1, a=0.3, b=0.2, c=0.1)
    assert pick_mixes([wants] * 2, ("a", "b", "c")) == [{"a": 1}, {"b": 1}]


def test_a_second_copy_is_left_for_the_second_seat():
    wants = worths(1, a=0.3, b=0.2)
    assert pick_mixes([wants] * 2, ("a", "b", "a")) == [{"a": 1}, {"a": 1}]


def test_the_card_that_a_rival_wants_is_picked_before_a_better_one_that_is_safe():
    wants = [worths(2, a=0.3, b=0.1), worths(1, b=0.2)]
    assert pick_mixes(wants, ("a", "b"))[0] == {"b": 1}


def test_back_and_forth_the_last_seat_can_leave_a_contested_card_for_its_second_pick():
    wants = [worths(2, a=0.5, b=0.1), worths(2, a=0.0001, b=0.1, c=0.5)]
    assert "b" in pick_mixes(wants, ("a", "b", "c"))[1]
    assert pick_mixes(wants, ("a", "b", "c"), back_and_forth=True) == [{"a": 1}, {"c": 1}]


def test_two_seats_that_want_the_same_two_cards_toss_a_coin():
    for mix in pick_mixes([worths(2, a=0.2, b=0.2), worths(1, a=0.2, b=0.2)], ("a", "b")):
        assert mix == pytest.approx({"a": 0.5, "b": 0.5}, abs=0.15)


def test_the_pick_of_hard_cannot_be_worked_out_from_the_table():
    game, knowledge = contest(guests="judge-3 judge-4", green=(3, 4))
    hard = make_bot("hard", game)
    picks = [hard.decide(*knowledge, Random(seed)) for seed in range(40)]
    assert min(picks.count(Hire("judge-3")), picks.count(Hire("judge-4"))) >= 10
