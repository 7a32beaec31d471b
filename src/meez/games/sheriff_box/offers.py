"""The moves that only name terms: bounties, sealed offers, demands and counter-offers."""

from meez.core.piles import but_seat, clockwise, replaced
from meez.games.sheriff_box import refusals
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.events import (
    BountyPut,
    Countered,
    Demanded,
    Event,
    Offered,
    OfferSealed,
)
from meez.games.sheriff_box.moves import Bounty, Demand, Offer
from meez.games.sheriff_box.rounds import Result
from meez.games.sheriff_box.state import Reward, State, Terms, Trip, Turn


def bounty(rules: Rules, state: State, seat: int, move: Bounty) -> Result:
    if refusal := refusals.bounty_refusal(rules, state, seat, move):
        raise refusal
    centre, players, trips, turn = state
    trip = state.trip(seat)._replace(bounty=Reward(move.seat, move.coins))
    return State(centre, players, replaced(trips, seat, trip), turn), ()


def offer(rules: Rules, state: State, seat: int, move: Offer) -> Result:
    centre, players, _, (number, sheriff, _, offering, _, _, _) = state
    trips = _with_offer(rules, state, seat, move)
    if len(offering) > 1:
        turn = Turn(number, sheriff, "offers", but_seat(offering, seat))
        return State(centre, players, trips, turn), (OfferSealed(seat),)
    events: list[Event] = [OfferSealed(seat)]
    for merchant in clockwise(sheriff, rules.players):
        trip = trips[merchant]
        if trip and trip.offer:
            events.append(Offered(merchant, *trip.offer))
            if trip.bounty:
                events.append(BountyPut(merchant, *trip.bounty))
    return State(centre, players, trips, Turn(number, sheriff, "gate", (sheriff,))), tuple(events)


def demand(rules: Rules, state: State, move: Demand) -> Result:
    if refusal := refusals.demand_refusal(rules, state, move):
        raise refusal
    centre, players, trips, turn = state
    seat, trip = move.seat, state.trip(move.seat)
    trips = replaced(trips, seat, Trip._make((*trip[:-1], trip.demands + 1)))
    turn = Turn(turn.round, turn.sheriff, "gate", (seat,), Terms(move.coins, move.card))
    demanded = Demanded(seat, turn.sheriff, move.coins, move.card)
    return State(centre, players, trips, turn), (demanded,)


def counter(rules: Rules, state: State, seat: int, move: Offer) -> Result:
    centre, players, _, turn = state
    trips = _with_offer(rules, state, seat, move)
    turn = Turn(turn.round, turn.sheriff, "gate", (turn.sheriff,))
    return State(centre, players, trips, turn), (Countered(seat, move.coins, move.card),)


def _with_offer(rules: Rules, state: State, seat: int, move: Offer) -> tuple[Trip | None, ...]:
    coins, card = move.coins, move.card
    if refusal := refusals.terms_refusal(rules, state.players[seat].coins, coins, card):
        raise refusal
    _, set_aside, drawn, suitcase, good, given, _, demands = state.trip(seat)
    trip = Trip("gate", set_aside, drawn, suitcase, good, given, Terms(coins, card), demands)
    return replaced(state.trips, seat, trip)
