"""Hints, and what the review is given."""

from random import Random

import pytest

import meez
from meez.bots import make_coach
from meez.bots.review import review
from meez.conformance.random_play import random_record
from meez.games.sheriff_box import (
    Accept,
    Bounty,
    Declare,
    Demand,
    Exchange,
    Inspect,
    Load,
    Offer,
    Pass,
)
from meez.games.sheriff_box.bots.analyst import BoxAnalyst
from meez.games.sheriff_box.bots.coach import reasons
from meez.games.sheriff_box.bots.spot import Spot
from tests.games.sheriff_box.positions import APPLES, GAME, SILK, at_the_gate, packed, start
from tests.support.games import play


def told(state, seat, move):
    return " ".join(map(str, reasons(Spot(GAME.rules, GAME.view(state, seat)), move)))


@pytest.mark.parametrize(
    ("state", "seat", "move", "words"),
    [
        (start(), 1, Exchange(("cheese", "mead")), "Keep 2 apples"),
        (start(stall=APPLES), 2, Exchange(("mead",)), "you have 0 and the best rival has 2"),
        (start(), 1, Load(SILK), "you lose 1 silk, worth 8 points, and pay 4 coins"),
        (start(), 1, Load(APPLES), "earns you 4 coins if it is opened"),
        (packed(SILK), 1, Offer(0, "mead"), "You have no such card"),
        (packed(APPLES), 1, Offer(2), "Bribing on true claims"),
        (play(GAME, at_the_gate(APPLES), (0, Demand(1, 9))), 1, Offer(1), "pay that. Bribing on"),
        (packed(APPLES), 1, Bounty(2, 3), "Player 3 is a rival"),
        (at_the_gate(SILK, (2, Bounty(1, 3))), 0, Inspect(1), "earns you 3 coins in bounties"),
        (at_the_gate(SILK, (1, Offer(2, "silk"))), 0, Pass(1), "1 silk. That card may not exist."),
    ],
)
def test_a_reason_gives_the_position_s_own_figures(state, seat, move, words):
    assert words in told(state, seat, move)


@pytest.mark.parametrize(
    "options", [{}, {"starting_coins": 1, "max_exchange": 0, "apple.penalty": 0, "haggles": 4}]
)
def test_every_decision_has_a_hint_in_persian(options):
    game = meez.new_game("sheriff_box", 3, "quick", options)
    coach, record, kinds = make_coach(game), random_record(game, 1), set()
    for index, (seat, _, _) in enumerate(record.steps):
        state = record.states[index]
        moves = game.legal_moves(state, seat)
        move, reason = coach.hint(
            game.view(state, seat), record.seen(seat, index), moves, Random(0)
        )
        assert move in moves
        assert not any(letter.isascii() and letter.isalpha() for letter in reason.tell("fa"))
        kinds.add(type(move))
    assert kinds >= {Exchange, Load, Declare, Offer, Accept}


def test_a_guess_believes_most_small_claims():
    view = GAME.view(at_the_gate(SILK), 0)
    guesses = [BoxAnalyst(GAME).guess(view, [], Random(seed)) for seed in range(40)]
    assert 15 < [guess.trip(1).suitcase for guess in guesses].count(APPLES) < 40


@pytest.mark.slow
def test_a_review_sets_a_verdict_only_against_a_move_about_the_same_suitcase():
    game = meez.new_game("sheriff_box", 4, "quick")
    record = meez.play(game, "random", seed=1)
    found = review(game, record.deal, [step[:2] for step in record.steps], 60_000).mistakes
    verdicts = [one for own in found for one in own if isinstance(one.better, Pass | Inspect)]
    assert verdicts
    assert all(one.better.seat == one.move.seat for one in verdicts)
