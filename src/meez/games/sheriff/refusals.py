"""Why a player may not make a move, or None if they may. No message gives a secret away."""

from meez.core.errors import IllegalMoveError
from meez.core.game import game_over
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.moves import Declare, Inspect, Move, Pass, Sell
from meez.games.sheriff.state import State
from meez.games.sheriff_common.goods import Cards, good_name
from meez.games.sheriff_common.suitcase import (
    Load,
    Refusal,
    amount_refusal,
    not_a_legal_good,
    not_in_hand,
)


def sell_refusal(rules: Rules, hand: Cards, from_hand: Cards) -> Refusal:
    """`from_hand` is the part of the sale that the bag does not hold."""
    for card in from_hand:
        if card not in rules.contraband:
            return IllegalMoveError(
                "not_contraband",
                "The black market buys only contraband, and {good} is none.",
                good=good_name(rules, card),
            )
        if rules.black_market == "bag":
            return IllegalMoveError(
                "not_in_bag",
                "Only cards in the bag can be sold, and it holds too few of {good}.",
                good=good_name(rules, card),
            )
        if from_hand.count(card) > hand.count(card):
            return not_in_hand(rules, card)
    return None


def declare_refusal(rules: Rules, suitcase: Cards, goods: Cards) -> Refusal:
    for good in goods:
        if good not in rules.legal:
            return not_a_legal_good(rules, good)
    if len(goods) == len(suitcase):
        return None
    return IllegalMoveError(
        "false_count",
        "The count must be true: the suitcase holds {holds}, and the declaration names {named}.",
        holds=len(suitcase),
        named=len(goods),
    )


def bribe_refusal(rules: Rules, coins: int, bribe: int) -> Refusal:
    if not bribe:
        return None
    if not rules.max_bribe:
        return IllegalMoveError("no_bribes", "These rules allow no bribes.")
    return amount_refusal(bribe, rules.max_bribe, coins)


def out_of_turn(state: State, seat: int, move: Move) -> IllegalMoveError:
    """Why the seat has no open decision that this kind of move answers."""
    turn, is_sheriff = state.turn, seat == state.centre.sheriff
    if turn.step == "over":
        return game_over()
    match move:
        case Sell() if is_sheriff:
            return IllegalMoveError("sheriff_cannot_sell", "The sheriff cannot sell.")
        case Sell():
            return IllegalMoveError(
                "market_closed",
                "A merchant sells once a round, at its start, and only with something to sell.",
            )
        case Pass() | Inspect() if not is_sheriff:
            return IllegalMoveError("not_the_sheriff", "Only the sheriff may pass or inspect.")
        case Pass() | Inspect():
            return IllegalMoveError(
                "nothing_declared", "The sheriff must wait for a merchant's declaration."
            )
        case Load() | Declare() if seat != turn.merchant:
            return IllegalMoveError(
                "not_your_turn",
                "Only the merchant at the gate may load or declare. "
                "Merchants go one at a time, after the black market.",
            )
    return IllegalMoveError(
        "wrong_step", "A merchant loads once, declares once, and then waits for the sheriff."
    )
