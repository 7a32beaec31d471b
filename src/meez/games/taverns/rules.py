"""What each move does."""

from typing import get_args

from meez.core.piles import but_seat, replaced, swapped, without, without_one
from meez.games.taverns import refusals
from meez.games.taverns.cards import MOST_PLAYERS, Rules
from meez.games.taverns.deal import dice_ran_out
from meez.games.taverns.events import Event, Finished, Picked, Rerolled, Seated, Served
from meez.games.taverns.moves import Buy, Done, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.picks import settle, with_guest
from meez.games.taverns.rounds import Result, next_phase
from meez.games.taverns.state import Phase, Pick, State, Tavern, Tray

_FINISHED = {
    phase: [Finished(seat, phase) for seat in range(MOST_PLAYERS)] for phase in get_args(Phase)
}


def apply(rules: Rules, state: State, seat: int, move: Move) -> Result:
    phase, to_move, picks, taverns, _, _ = state
    if seat in to_move:
        if phase == "roll":
            if type(move) is Reroll:
                return _reroll(rules, state, seat, move)
        elif type(move) is Done:
            return _wait(rules, state, seat, picks, taverns, _FINISHED[phase][seat])
        elif type(move) is Serve and phase == "serve":
            return _serve(rules, state, seat, move)
        elif type(move) is Hire and phase == "hire":
            return _hire(rules, state, seat, move)
        elif type(move) is Seat and phase == "hire":
            return _seat(rules, state, seat, move.card)
        elif type(move) is Buy and phase == "improve":
            return _buy(rules, state, seat, move.card)
    raise refusals.out_of_turn(state, seat, move)


def _reroll(rules: Rules, state: State, seat: int, move: Reroll) -> Result:
    taverns, faces = state.taverns, state.stock.dice[seat]
    if refusal := refusals.reroll_refusal(taverns[seat].dice, move):
        raise refusal
    coins, points, seated, hand, served, (white, green, gold, rolled), fittings = taverns[seat]
    old_white, old_green = move.white, move.green
    white_end = rolled + len(old_white)
    green_end = white_end + len(old_green)
    new_white, new_green = tuple(faces[rolled:white_end]), tuple(faces[white_end:green_end])
    if green_end > len(faces):
        raise dice_ran_out(seat)
    white, green = swapped(white, old_white, new_white), swapped(green, old_green, new_green)
    dice = Tray(white, green, gold, green_end)
    tavern = Tavern(coins, points, seated, hand, served, dice, fittings)
    event = Rerolled(seat, old_white, old_green, new_white, new_green)
    return _wait(rules, state, seat, (), replaced(taverns, seat, tavern), event)


def _seat(rules: Rules, state: State, seat: int, card: str) -> Result:
    phase, to_move, picks, taverns, offer, stock = state
    if refusal := refusals.seat_refusal(rules, taverns[seat], card):
        raise refusal
    coins, points, seated, hand, served, dice, fittings = taverns[seat]
    fittings = with_guest(fittings, rules.guests[card])
    tavern = Tavern(coins, points, (*seated, card), without_one(hand, card), served, dice, fittings)
    taverns = replaced(taverns, seat, tavern)
    return State(phase, to_move, picks, taverns, offer, stock), (Seated(seat, card),)


def _hire(rules: Rules, state: State, seat: int, move: Hire) -> Result:
    tavern, card, leaver = state.taverns[seat], move.card, move.replace
    refusal = refusals.hire_refusal(rules, tavern, state.offer, card)
    if refusal := refusal or refusals.replace_refusal(rules, tavern, leaver):
        raise refusal
    picks = (*state.picks, Pick(seat, card, leaver))
    return _wait(rules, state, seat, picks, state.taverns, Picked(seat, card, leaver))


def _buy(rules: Rules, state: State, seat: int, card: str) -> Result:
    if refusal := refusals.buy_refusal(rules, state.taverns[seat], state.offer, card):
        raise refusal
    picks = (*state.picks, Pick(seat, card))
    return _wait(rules, state, seat, picks, state.taverns, Picked(seat, card, None))


def _serve(rules: Rules, state: State, seat: int, move: Serve) -> Result:
    phase, to_move, picks, taverns, offer, stock = state
    if refusal := refusals.serve_refusal(rules, taverns[seat], move):
        raise refusal
    coins, points, seated, hand, served, (white, green, gold, rolled), fittings = taverns[seat]
    card, white_given, gold_given = move.card, move.white, move.gold
    seated, white = without_one(seated, card), without(white, white_given)
    guest = rules.guests[card]
    coins += guest.coins
    points += guest.points
    served += (card,)
    dice = Tray(white, green, gold - gold_given, rolled)
    tavern = Tavern(coins, points, seated, hand, served, dice, fittings)
    state = State(phase, to_move, picks, replaced(taverns, seat, tavern), offer, stock)
    return state, (Served(seat, card, white_given, gold_given),)


def _wait(
    rules: Rules,
    state: State,
    seat: int,
    picks: tuple[Pick, ...],
    taverns: tuple[Tavern, ...],
    event: Event,
) -> Result:
    """The seat's decision is closed. When it was the last one open, the game moves on."""
    phase, to_move, _, _, offer, stock = state
    if len(to_move) > 1:
        return State(phase, but_seat(to_move, seat), picks, taverns, offer, stock), (event,)
    if not picks:
        return next_phase(rules, state, taverns, [event])
    state, events = settle(rules, state, picks, [event])
    if rules.pick_order == "back_and_forth":
        state = state._replace(stock=state.stock._replace(backwards=not stock.backwards))
    return state, events
