"""Loading a suitcase, and what may be said and offered for it."""

from dataclasses import dataclass
from functools import lru_cache

from meez.core.errors import IllegalMoveError
from meez.core.move_list import Memo
from meez.core.piles import selections
from meez.games.sheriff_common.goods import Cards, GoodsRules, good_name

Refusal = IllegalMoveError | None


@dataclass(frozen=True, slots=True)
class Load:
    """Put cards from the hand in the suitcase."""

    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))


# Lists share their moves, which saves both the making and the memory.
_load = lru_cache(maxsize=4096)(Load)


def _list_loads(hand_and_most: tuple[Cards, int]) -> tuple[Load, ...]:
    return tuple(map(_load, selections(*hand_and_most)[1:]))


LOADS = Memo(_list_loads)  # by the hand, and the most cards that fit


def load_refusal(rules: GoodsRules, hand: Cards, cards: Cards) -> Refusal:
    if not cards:
        return empty_suitcase()
    if len(cards) > rules.max_load:
        return suitcase_too_full(rules)
    return hand_refusal(rules, hand, cards)


def hand_refusal(rules: GoodsRules, hand: Cards, cards: Cards) -> Refusal:
    for card in cards:
        if cards.count(card) > hand.count(card):
            return not_in_hand(rules, card)
    return None


def amount_refusal(bribe: int, most: int, purse: int) -> Refusal:
    if bribe not in range(most + 1):
        return IllegalMoveError(
            "bribe_out_of_range", "A bribe must be from 0 to {most}.", most=most
        )
    if bribe > purse:
        return IllegalMoveError(
            "bribe_beyond_coins",
            "A bribe cannot be more than the merchant's coins, which are {coins}.",
            coins=purse,
        )
    return None


def empty_suitcase() -> IllegalMoveError:
    return IllegalMoveError("empty_suitcase", "A suitcase must hold at least one card.")


def suitcase_too_full(rules: GoodsRules) -> IllegalMoveError:
    return IllegalMoveError(
        "suitcase_too_full", "A suitcase holds at most {most} cards.", most=rules.max_load
    )


def not_in_hand(rules: GoodsRules, card: str) -> IllegalMoveError:
    return IllegalMoveError(
        "not_in_hand", "The hand holds too few cards of {good}.", good=good_name(rules, card)
    )


def not_a_legal_good(rules: GoodsRules, good: str) -> IllegalMoveError:
    return IllegalMoveError(
        "not_a_legal_good",
        "Only legal goods can be declared, and {good} is none.",
        good=good_name(rules, good),
    )
