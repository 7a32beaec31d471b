"""Decisions from whole games, and small positions made by hand."""

from random import Random

import meez
from meez.bots import make_bot
from meez.games.taverns.cards import Piles
from meez.games.taverns.legal import legal_moves
from meez.games.taverns.state import Tray
from tests.support.games import sample

# The referee's card figures, which no retuning of the presets changes.
FIXED_RULES = sample("whole/taverns-classic-2")["rules"]


def decisions(game, bots, seed):
    """Each decision of a game, as its state and the arguments of `decide` but the generator."""
    record = meez.play(game, bots, seed=seed)
    for index, (state, step) in enumerate(zip(record.states, record.steps, strict=False)):
        seat = step.seat
        view, moves = game.view(state, seat), game.legal_moves(state, seat)
        yield state, (view, record.seen(seat, index), moves)


def position(phase, *, seated="", white=(), green=(), gold=0, coins=0, points=0, rival=0, **rest):
    """A game and seat 0's arguments. `rest` has rows of the offer, `round` and `rival_cards`."""
    game = meez.new_game("taverns", 2, FIXED_RULES)
    state = game.start(game.deal(Random(0), 0))
    own, other = state.taverns
    dice = Tray(white, green, gold, 0)
    own = own._replace(coins=coins, points=points, seated=tuple(seated.split()), hand=(), dice=dice)
    fittings = other.fittings._replace(cards=tuple(rest.get("rival_cards", "").split()))
    other = other._replace(points=rival, seated=(), fittings=fittings)
    offer = Piles(*[tuple(rest.get(row, "").split()) for row in Piles._fields])
    stock = state.stock._replace(round=rest.get("round", 1))
    state = state._replace(phase=phase, taverns=(own, other), offer=offer, stock=stock)
    return game, (game.view(state, 0), (), legal_moves(game.rules, phase, own, offer))


def move_of(name, phase, **setting):
    game, knowledge = position(phase, **setting)
    return make_bot(name, game).decide(*knowledge, Random(0))


def contest(first=0, **setting):
    """A hire phase in which the rival has the same tavern and dice, and so the same wishes."""
    game, (view, seen, moves) = position("hire", **{"gold": 4, "coins": 12, "points": 8, **setting})
    return game, (
        view._replace(first=first, taverns=view.taverns[:1] * 2, scores=view.scores[:1] * 2),
        seen,
        moves,
    )


def behind_a_buyer(**setting):
    """An improve phase in which a rival with 20 coins picks first."""
    game, (view, seen, moves) = position("improve", **setting)
    taverns = view.taverns[0], view.taverns[1]._replace(coins=20)
    return game, (view._replace(first=1, taverns=taverns, to_move=(0, 1)), seen, moves)
