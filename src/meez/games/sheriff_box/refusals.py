"""Why a player may not make a move, or None if they may. No message gives a secret away."""

from meez.core.errors import IllegalMoveError
from meez.core.game import game_over
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.legal import most_coins
from meez.games.sheriff_box.moves import Accept, Bounty, Demand, Inspect, Move, Offer, Pass
from meez.games.sheriff_box.state import State
from meez.games.sheriff_common.goods import Cards, good_name
from meez.games.sheriff_common.suitcase import (
    Refusal,
    amount_refusal,
    hand_refusal,
    not_a_legal_good,
)


def exchange_refusal(rules: Rules, hand: Cards, cards: Cards) -> Refusal:
    if len(cards) > rules.max_exchange:
        return exchange_too_large(rules)
    return hand_refusal(rules, hand, cards)


def exchange_too_large(rules: Rules) -> IllegalMoveError:
    return IllegalMoveError(
        "exchange_too_large",
        "The most cards that a merchant may exchange is {most}.",
        most=rules.max_exchange,
    )


def declare_refusal(rules: Rules, good: str) -> Refusal:
    if good in rules.legal:
        return None
    return not_a_legal_good(rules, good) if good in rules.contraband else _absent(rules, good)


def terms_refusal(rules: Rules, purse: int, coins: int, card: str | None) -> Refusal:
    """`purse` is the merchant's coins."""
    if type(coins) is not int:
        return _not_whole("coins")
    if refusal := amount_refusal(coins, rules.max_bribe, purse):
        return refusal
    if card is None or card in rules.legal or card in rules.contraband:
        return None
    return _absent(rules, card)


def bounty_refusal(rules: Rules, state: State, seat: int, move: Bounty) -> Refusal:
    if state.trip(seat).bounty:
        return IllegalMoveError("second_bounty", "A merchant may put only one bounty each round.")
    if move.seat == seat:
        return IllegalMoveError("bounty_on_self", "A bounty goes on another merchant's suitcase.")
    if refusal := suitcase_refusal(state, move.seat):
        return refusal
    if type(move.coins) is not int:
        return _not_whole("coins")
    most = most_coins(rules, state.players[seat].coins)
    if not most:
        return IllegalMoveError("bounty_out_of_range", "This merchant has no coins for a bounty.")
    if move.coins not in range(1, most + 1):
        return IllegalMoveError(
            "bounty_out_of_range", "This bounty must be from 1 to {most}.", most=most
        )
    return None


def demand_refusal(rules: Rules, state: State, move: Demand) -> Refusal:
    if refusal := suitcase_refusal(state, move.seat):
        return refusal
    if state.trip(move.seat).demands >= rules.haggles:
        return no_more_demands()
    return terms_refusal(rules, state.players[move.seat].coins, move.coins, move.card)


def no_more_demands() -> IllegalMoveError:
    return IllegalMoveError(
        "no_more_demands", "No demand is left for this suitcase. Let it pass, or inspect it."
    )


def suitcase_refusal(state: State, seat: int) -> Refusal:
    if type(seat) is not int:
        return _not_whole("seat")
    trip = state.trips[seat] if seat in range(len(state.trips)) else None
    if trip and trip.suitcase:
        return None
    return IllegalMoveError("no_suitcase", "That seat has no suitcase at the gate.")


def out_of_turn(state: State, seat: int, move: Move) -> IllegalMoveError:
    """Why the seat has no open decision that this kind of move answers."""
    turn, is_sheriff = state.turn, seat == state.turn.sheriff
    if turn.phase == "over":
        return game_over()
    if isinstance(move, Pass | Inspect | Demand):
        return _sheriff_s_move(state, is_sheriff)
    if is_sheriff:
        return IllegalMoveError("not_a_merchant", "The sheriff has no suitcase this round.")
    if isinstance(move, Accept):
        return IllegalMoveError("no_demand", "This merchant has no demand to accept.")
    if isinstance(move, Bounty):
        return IllegalMoveError(
            "no_bounty_now", "A bounty comes when all have packed, and before one's first offer."
        )
    if isinstance(move, Offer):
        return IllegalMoveError(
            "no_offer_now", "A merchant makes an offer when all have packed, or to answer a demand."
        )
    return IllegalMoveError(
        "wrong_step", "Each round a merchant exchanges, loads and declares, once and in that order."
    )


def _sheriff_s_move(state: State, is_sheriff: bool) -> IllegalMoveError:
    if not is_sheriff:
        return IllegalMoveError("not_the_sheriff", "Only the sheriff may pass, inspect or demand.")
    if state.turn.demand:
        return IllegalMoveError("demand_open", "The sheriff must wait for the merchant's answer.")
    return IllegalMoveError("offers_not_in", "The sheriff must wait until all offers are in.")


def _not_whole(key: str) -> IllegalMoveError:
    """A program's 2.0 or True passes for a number in range, but no record could hold it."""
    return IllegalMoveError("not_a_whole_number", "The move's “{key}” must be an int.", key=key)


def _absent(rules: Rules, good: str) -> IllegalMoveError:
    return IllegalMoveError(
        "not_in_the_game", "This game has no cards of {good}.", good=good_name(rules, good)
    )
