"""Which rule answers a move."""

from meez.games.sheriff_box import gate, offers, packing, refusals
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.moves import (
    Accept,
    Bounty,
    Declare,
    Demand,
    Exchange,
    Inspect,
    Move,
    Offer,
    Pass,
)
from meez.games.sheriff_box.rounds import Result, Stages
from meez.games.sheriff_box.state import State
from meez.games.sheriff_common.suitcase import Load


def apply(rules: Rules, state: State, seat: int, move: Move, stages: Stages = None) -> Result:
    result = None
    if seat in state.turn.to_move:
        trip = state.trips[seat]
        if trip is None:
            result = _as_sheriff(rules, state, move, stages)
        elif trip.step == "gate":
            result = _answer(rules, state, seat, move, stages)
        else:
            result = _as_merchant(rules, state, seat, trip.step, move, stages)
    if result is None:
        raise refusals.out_of_turn(state, seat, move)
    return result


def _as_merchant(
    rules: Rules, state: State, seat: int, step: str, move: Move, stages: Stages
) -> Result | None:
    if step == "exchange" and type(move) is Exchange:
        return packing.exchange(rules, state, seat, move.cards, stages)
    if step == "load" and type(move) is Load:
        return packing.load(rules, state, seat, move.cards)
    if step == "declare" and type(move) is Declare:
        return packing.declare(rules, state, seat, move.good)
    if step == "offer" and type(move) is Offer:
        return offers.offer(rules, state, seat, move)
    if step == "offer" and type(move) is Bounty:
        return offers.bounty(rules, state, seat, move)
    return None


def _as_sheriff(rules: Rules, state: State, move: Move, stages: Stages) -> Result | None:
    if type(move) is Pass:
        return gate.let_pass(rules, state, move.seat, stages)
    if type(move) is Inspect:
        return gate.inspect(rules, state, move.seat, stages)
    if type(move) is Demand:
        return offers.demand(rules, state, move)
    return None


def _answer(rules: Rules, state: State, seat: int, move: Move, stages: Stages) -> Result | None:
    if type(move) is Accept:
        return gate.accept(rules, state, seat, stages)
    if type(move) is Offer:
        return offers.counter(rules, state, seat, move)
    return None
