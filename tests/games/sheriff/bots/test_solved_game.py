"""The solution, checked against replies that are worked out plainly here."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

import meez
from meez.games.sheriff.bots.hard.hands import Hands, grades_of
from meez.games.sheriff.bots.hard.solved_game import solved_game
from meez.games.sheriff.bots.stakes import stakes_of

DUEL = meez.new_game("sheriff", 2, "bluff").rules
TURNS = 4


def test_the_draws_are_those_of_dealing_card_by_card():
    shares = (0.1, 0.2)
    hands, odds = Hands(shares, hand_size=4, max_load=3), [*shares, 0.7]
    dealt = Counter()
    for cards in product(range(3), repeat=3):
        dealt[cards.count(0), 1 + cards.count(1)] += np.prod([odds[card] for card in cards])
    refill = hands.refills[hands.sight_at[3, 0], hands.hand_at[0, 1]]
    assert {hand: refill[hands.hand_at[hand]] for hand in dealt} == pytest.approx(dealt)
    assert refill.sum() == pytest.approx(1)


def test_the_goods_most_alike_share_a_grade():
    assert [grade.kinds for grade in grades_of(DUEL)] == [("straw",), ("pelt",), ("silk", "pepper")]


def best_merchant(risks_of):
    """The lead that a merchant makes over all turns, knowing every chance of an inspection."""
    hands, legal_value = solved_game(DUEL).hands, stakes_of(DUEL).legal_value
    prices = [grade.price for grade in grades_of(DUEL)]
    fines = np.where(hands.hidden, -DUEL.liar_fine * hands.hidden, DUEL.fine_per_card * hands.size)
    worth = np.zeros((len(hands.sights), len(hands.held)))
    for left in range(TURNS):
        risks = risks_of(left)[:, hands.size - 1]
        smuggled = hands.contraband @ prices * (1 if left else -1)
        now = hands.legal * legal_value + (1 - risks) * smuggled + risks * 2 * fines
        later = np.einsum("skh,sh->sk", hands.refills, worth)[hands.sight[:, None], hands.left]
        worth = np.where(hands.possible(6), now[:, :, None] + later, -np.inf).max(axis=1)
    return worth[0] @ hands.fresh


def test_the_best_reply_of_a_merchant_gains_under_half_a_point_in_a_game():
    turns = [solved_game(DUEL).turn(left, first=True) for left in range(TURNS)]
    usual = sum(turn.means[0] - turn.means[1] for turn in turns)
    assert best_merchant(lambda left: turns[left].risks) == pytest.approx(usual, abs=0.5)
    lax_on_threes = np.array([1, 1, 0.5, 1, 1])
    assert best_merchant(lambda left: turns[left].risks * lax_on_threes) > usual + 2


def test_a_small_honest_suitcase_makes_the_next_one_suspect():
    solved = solved_game(DUEL)
    turn, hands = solved.turn(2), solved.hands
    hoarded, emptied = hands.sight_at[3, 0], hands.sight_at[5, 3]
    assert turn.beliefs[hoarded] @ hands.held > turn.beliefs[emptied] @ hands.held + 1
    assert turn.risks[hoarded, -1] > turn.risks[emptied, -1] + 0.1
