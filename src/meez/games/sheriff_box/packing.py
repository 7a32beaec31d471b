"""A round's first phase: each merchant exchanges, loads and declares, unseen by the others."""

from meez.core.piles import but_seat, clockwise, replaced, swapped, without
from meez.games.sheriff_box import refusals
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.deal import discard, draw
from meez.games.sheriff_box.events import (
    Declared,
    Event,
    Exchanged,
    OffersCalled,
    Packed,
    Reshuffled,
    SatOut,
    ShortHanded,
)
from meez.games.sheriff_box.rounds import Result, Stages, end_round
from meez.games.sheriff_box.state import Player, State, Trip, Turn
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.suitcase import load_refusal


def exchange(rules: Rules, state: State, seat: int, cards: Cards, stages: Stages) -> Result:
    centre, players, trips, turn = state
    hand, coins, stall, contraband = players[seat]
    if refusal := refusals.exchange_refusal(rules, hand, cards):
        raise refusal
    events: list[Event] = [ShortHanded(seat)] if len(hand) < rules.hand_size else []
    drawn: Cards = ()
    if cards or events:
        centre, drawn, reshuffled = draw(centre, rules.hand_size - len(hand) + len(cards))
        if reshuffled:
            turn = turn._replace(reshuffled=tuple(sorted(turn.reshuffled + reshuffled)))
        centre = discard(centre, cards)
        hand = swapped(hand, cards, drawn)
        players = replaced(players, seat, Player(hand, coins, stall, contraband))
    trip = Trip("load" if hand else "packed", cards, drawn)
    state = State(centre, players, replaced(trips, seat, trip), turn)
    return (state, tuple(events)) if hand else _finish(rules, state, seat, events, stages)


def load(rules: Rules, state: State, seat: int, cards: Cards) -> Result:
    centre, players, trips, turn = state
    hand, coins, stall, contraband = players[seat]
    if refusal := load_refusal(rules, hand, cards):
        raise refusal
    merchant = Player(without(hand, cards), coins, stall, contraband)
    trip = state.trip(seat)
    trips = replaced(trips, seat, Trip("declare", trip.set_aside, trip.drawn, cards))
    return State(centre, replaced(players, seat, merchant), trips, turn), ()


def declare(rules: Rules, state: State, seat: int, good: str) -> Result:
    if refusal := refusals.declare_refusal(rules, good):
        raise refusal
    centre, players, trips, turn = state
    trip = state.trip(seat)
    trips = replaced(trips, seat, Trip("packed", trip.set_aside, trip.drawn, trip.suitcase, good))
    return _finish(rules, State(centre, players, trips, turn), seat, [], None)


def _finish(rules: Rules, state: State, seat: int, events: list[Event], stages: Stages) -> Result:
    centre, players, trips, (number, sheriff, _, packing, _, before, reshuffled) = state
    events.append(Packed(seat))
    if len(packing) == 1:
        return _show_packing(rules, state, events, stages)
    turn = Turn(number, sheriff, "pack", but_seat(packing, seat), None, before, reshuffled)
    return State(centre, players, trips, turn), tuple(events)


def _show_packing(rules: Rules, state: State, events: list[Event], stages: Stages) -> Result:
    """Clockwise from the sheriff, so that the order in which they packed is not told."""
    centre, players, packed, turn = state
    trips = [*packed]
    if turn.reshuffled:
        events.append(Reshuffled(turn.reshuffled))
    offering = []
    for seat in clockwise(turn.sheriff, rules.players)[1:]:
        _, set_aside, drawn, suitcase, good, _, _, _ = state.trip(seat)
        events.append(Exchanged(seat, set_aside, len(drawn), drawn))
        if good is None:
            trips[seat] = Trip("sat_out", set_aside, drawn)
            events.append(SatOut(seat))
        else:
            trips[seat] = Trip("offer", set_aside, drawn, suitcase, good)
            events.append(Declared(seat, good, len(suitcase), suitcase))
            offering.append(seat)
    turn = Turn(turn.round, turn.sheriff, "offers", tuple(sorted(offering)))
    state = State(centre, players, tuple(trips), turn)
    if not offering:
        return end_round(rules, state, events, stages)
    return state, (*events, OffersCalled(turn.round))
