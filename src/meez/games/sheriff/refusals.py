"""Why a move is not allowed. A message tells the mover nothing that they may not know."""

from meez.core.errors import IllegalMoveError
from meez.core.game import game_over
from meez.core.language import Name
from meez.games.sheriff.cards import Cards, Rules
from meez.games.sheriff.moves import Declare, Inspect, Load, Move, Pass, Sell
from meez.games.sheriff.state import State


def out_of_turn(state: State, seat: int, move: Move) -> IllegalMoveError:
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


def check_sale_from_hand(rules: Rules, hand: Cards, cards: Cards) -> None:
    """`cards` are the part of a sale that the bag does not hold."""
    for card in cards:
        if card not in rules.contraband:
            raise IllegalMoveError(
                "not_contraband",
                "The black market buys only contraband, and {good} is none.",
                good=_name(rules, card),
            )
        if rules.black_market == "bag":
            raise IllegalMoveError(
                "not_in_bag",
                "Only cards in the bag can be sold, and it holds too few of {good}.",
                good=_name(rules, card),
            )
        if cards.count(card) > hand.count(card):
            raise not_in_hand(rules, hand, cards)


def bad_load_size(rules: Rules, cards: Cards) -> IllegalMoveError:
    if not cards:
        return IllegalMoveError("empty_suitcase", "A suitcase must hold at least one card.")
    return IllegalMoveError(
        "suitcase_too_full", "A suitcase holds at most {most} cards.", most=rules.max_load
    )


def not_in_hand(rules: Rules, hand: Cards, cards: Cards) -> IllegalMoveError:
    missing = next(card for card in cards if cards.count(card) > hand.count(card))
    return IllegalMoveError(
        "not_in_hand", "The hand holds too few cards of {good}.", good=_name(rules, missing)
    )


def bad_declaration(rules: Rules, suitcase: Cards, goods: Cards) -> IllegalMoveError:
    for good in goods:
        if good not in rules.legal:
            return IllegalMoveError(
                "not_a_legal_good",
                "Only legal goods can be declared, and {good} is none.",
                good=_name(rules, good),
            )
    return IllegalMoveError(
        "false_count",
        "The count must be true: the suitcase holds {holds}, and the declaration names {named}.",
        holds=len(suitcase),
        named=len(goods),
    )


def check_bribe(rules: Rules, coins: int, bribe: int) -> None:
    if not rules.max_bribe:
        raise IllegalMoveError("no_bribes", "These rules allow no bribes.")
    if bribe not in range(rules.max_bribe + 1):
        raise IllegalMoveError(
            "bribe_out_of_range", "A bribe must be from 0 to {most}.", most=rules.max_bribe
        )
    if bribe > coins:
        raise IllegalMoveError(
            "bribe_beyond_coins",
            "A bribe cannot be more than the merchant's coins, which are {coins}.",
            coins=coins,
        )


def _name(rules: Rules, card: str) -> Name | str:
    return rules.goods[card].name if card in rules.goods else card
