"""What each move does."""

from meez.core.errors import IllegalMoveError
from meez.core.piles import but_seat, replaced, without
from meez.games.taverns import checks
from meez.games.taverns.cards import Dice, Rules
from meez.games.taverns.deal import dice_ran_out
from meez.games.taverns.events import Event, Finished, Picked, Rerolled, Seated, Served
from meez.games.taverns.moves import Buy, Done, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.picks import settle, with_guest
from meez.games.taverns.rounds import Result, next_phase
from meez.games.taverns.state import Pick, State, Tavern, Tray


def apply(rules: Rules, state: State, seat: int, move: Move) -> Result:
    if seat in state.to_move:
        phase = state.phase
        if phase == "roll":
            if type(move) is Reroll:
                return _reroll(rules, state, seat, move)
        elif type(move) is Done:
            return _wait(rules, state, seat, state.picks, state.taverns, Finished(seat, phase))
        elif type(move) is Serve and phase == "serve":
            return _serve(rules, state, seat, move)
        elif type(move) is Hire and phase == "hire":
            return _hire(rules, state, seat, move)
        elif type(move) is Seat and phase == "hire":
            return _seat(rules, state, seat, move.card)
        elif type(move) is Buy and phase == "improve":
            return _buy(rules, state, seat, move.card)
    raise checks.out_of_turn(state, seat, move)


def _reroll(rules: Rules, state: State, seat: int, move: Reroll) -> Result:
    coins, points, seated, hand, served, (white, green, gold, rolled), fittings = state.taverns[
        seat
    ]
    faces = state.stock.dice[seat]
    white, new_white = _roll_again(white, move.white, faces, rolled)
    rolled += len(move.white)
    green, new_green = _roll_again(green, move.green, faces, rolled)
    rolled += len(move.green)
    if rolled > len(faces):
        raise dice_ran_out(seat)
    tavern = Tavern(coins, points, seated, hand, served, Tray(white, green, gold, rolled), fittings)
    event = Rerolled(seat, move.white, move.green, new_white, new_green)
    return _wait(rules, state, seat, (), replaced(state.taverns, seat, tavern), event)


def _roll_again(dice: Dice, chosen: Dice, faces: bytes, rolled: int) -> tuple[Dice, Dice]:
    """All the dice after the reroll, and the new faces among them."""
    if not chosen:
        return dice, ()
    new = tuple(sorted(faces[rolled : rolled + len(chosen)]))
    try:
        return tuple(sorted(without(dice, chosen) + new)), new
    except ValueError:
        raise IllegalMoveError(
            "die_not_rolled", "Only dice that were rolled can be rerolled."
        ) from None


def _seat(rules: Rules, state: State, seat: int, card: str) -> Result:
    phase, to_move, picks, taverns, offer, stock = state
    if refusal := checks.seat_refusal(rules, taverns[seat], card):
        raise refusal
    coins, points, seated, hand, served, dice, fittings = taverns[seat]
    fittings = with_guest(fittings, rules.guests[card])
    tavern = Tavern(coins, points, (*seated, card), without(hand, (card,)), served, dice, fittings)
    taverns = replaced(taverns, seat, tavern)
    return State(phase, to_move, picks, taverns, offer, stock), (Seated(seat, card),)


def _hire(rules: Rules, state: State, seat: int, move: Hire) -> Result:
    tavern, card, leaver = state.taverns[seat], move.card, move.replace
    refusal = checks.hire_refusal(rules, tavern, state.offer, card)
    if refusal := refusal or checks.replace_refusal(rules, tavern, leaver):
        raise refusal
    picks = (*state.picks, Pick(seat, card, leaver))
    return _wait(rules, state, seat, picks, state.taverns, Picked(seat, card, leaver))


def _buy(rules: Rules, state: State, seat: int, card: str) -> Result:
    if refusal := checks.buy_refusal(rules, state.taverns[seat], state.offer, card):
        raise refusal
    picks = (*state.picks, Pick(seat, card))
    return _wait(rules, state, seat, picks, state.taverns, Picked(seat, card, None))


def _serve(rules: Rules, state: State, seat: int, move: Serve) -> Result:
    phase, to_move, picks, taverns, offer, stock = state
    if refusal := checks.serve_refusal(rules, taverns[seat], move):
        raise refusal
    coins, points, seated, hand, served, (white, green, gold, rolled), fittings = taverns[seat]
    card = move.card
    guest = rules.guests[card]
    tavern = Tavern(
        coins + guest.coins,
        points + guest.points,
        without(seated, (card,)),
        hand,
        (*served, card),
        Tray(without(white, move.white), green, gold - move.gold, rolled),
        fittings,
    )
    state = State(phase, to_move, picks, replaced(taverns, seat, tavern), offer, stock)
    return state, (Served(seat, card, move.white, move.gold),)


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
    if picks:
        return settle(rules, state, picks, [event])
    return next_phase(rules, state, taverns, [event])
