"""A first round of four, up to each of its phases."""

from random import Random

import meez
from meez.games.sheriff_box import Declare, Exchange, Load, Offer
from tests.support.games import play

GAME = meez.new_game("sheriff_box", 4, "royal")
HAND = ("apple", "apple", "cheese", "green_apples", "mead", "silk")
APPLES, SILK = ("apple", "apple"), ("apple", "silk")


def start(**first_merchant):
    """Seat 0 is sheriff, and everyone holds `HAND`."""
    state = GAME.start(GAME.deal(Random(0), first=0))
    players = [player._replace(hand=HAND) for player in state.players]
    players[1] = players[1]._replace(**first_merchant)
    return state._replace(players=tuple(players))


def packed(cards, **first_merchant):
    state = start(**first_merchant)
    for seat in (1, 2, 3):
        moves = Exchange(), Load(cards if seat == 1 else APPLES), Declare("apple")
        state = play(GAME, state, *[(seat, move) for move in moves])
    return state


def at_the_gate(cards, *moves, **first_merchant):
    state = play(GAME, packed(cards, **first_merchant), *moves)
    return play(GAME, state, *[(seat, Offer()) for seat in GAME.to_move(state)])
