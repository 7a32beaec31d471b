"""The tables of odds, against plain counting with the engine's own serving."""

from itertools import product
from random import Random

import pytest

import meez
from meez.games.taverns.best_serving import best_served, serve_all
from meez.games.taverns.bots.hard.dice_odds import chance_to_serve, chance_to_show
from meez.games.taverns.state import Tray
from tests.games.taverns.bots.positions import FIXED_RULES
from tests.games.taverns.exhaustive import most_worth
from tests.support.games import play

GAME = meez.new_game("taverns", 2, FIXED_RULES)
RULES = GAME.rules
START = GAME.start(GAME.deal(Random(0)))


def tavern(seated, white, gold):
    return START.taverns[0]._replace(seated=seated, dice=Tray(tuple(sorted(white)), (), gold, 0))


def random_table(rng, most_guests):
    seated = tuple(rng.choices(RULES.piles.guests, k=rng.randint(1, most_guests)))
    return seated, [rng.randint(1, 6) for _ in range(rng.randint(3, 7))], rng.randint(0, 4)


def test_two_dice_make_seven_one_time_in_six():
    assert chance_to_serve(2, (), 0, (7,)) == pytest.approx(1 / 6)
    assert chance_to_show(2, (), (4,)) == pytest.approx(11 / 36)
    assert chance_to_show(2, (4,), (4, 4)) == pytest.approx(1 / 6)


@pytest.mark.parametrize("seed", range(25))
def test_the_chance_to_serve_is_the_share_of_rolls_that_do(seed):
    seated, white, gold = random_table(Random(seed), 3)
    kept = tuple(sorted(white[2:]))
    rolls = [tavern(seated, kept + roll, gold) for roll in product(range(1, 7), repeat=2)]
    served = [most_worth(RULES, each) == len(seated) for each in rolls]
    targets = tuple(sorted(RULES.guests[card].target for card in seated))
    assert chance_to_serve(len(white), kept, gold, targets) == pytest.approx(sum(served) / 36)


def test_quick_serving_is_legal_and_earns_as_much_as_trying_every_way():
    rng = Random(0)

    def worth(guest):
        return 5 * guest.points + guest.coins

    def total(moves):
        return sum(worth(RULES.guests[move.card]) for move in moves)

    for _ in range(300):
        own = tavern(*random_table(rng, 6))
        moves = serve_all(RULES, own, best_served(RULES, own, worth))
        assert total(moves) == most_worth(RULES, own, worth)
        state = START._replace(phase="serve", taverns=(own, own))
        assert len(play(GAME, state, *[(0, move) for move in moves]).taverns[0].served) == len(
            moves
        )
