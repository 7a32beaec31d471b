"""The sets of tavern cards that could be bought in one round."""

from collections.abc import Sequence
from typing import NamedTuple

from meez.games.taverns.cards import Cards, Rules
from meez.games.taverns.picks import after_buying
from meez.games.taverns.refusals import buying_obstacle
from meez.games.taverns.state import Tavern

_MOST_IN_A_BASKET = 3
_MOST_COMBINATIONS = 25


class Basket(NamedTuple):
    cards: Cards
    price: int
    tavern: Tavern  # once it has bought them


def with_one_more(rules: Rules, basket: Basket, on_offer: Cards) -> list[Basket]:
    """Cards are added in alphabetical order, so that no set is made twice."""
    return [
        Basket(
            (*basket.cards, card),
            basket.price + rules.cards[card].price,
            after_buying(rules, basket.tavern, card),
        )
        for card in dict.fromkeys(on_offer)
        if (card,) >= basket.cards[-1:]
        and basket.cards.count(card) < on_offer.count(card)
        and not buying_obstacle(rules, basket.tavern, card)
    ]


def combinations(rules: Rules, singles: Sequence[Basket], on_offer: Cards) -> list[Basket]:
    """The larger baskets that hold only these baskets' cards."""
    chosen = {basket.cards[0] for basket in singles}
    on_offer = tuple([card for card in on_offer if card in chosen])
    found: list[Basket] = []
    latest = singles
    for _ in range(_MOST_IN_A_BASKET - 1):
        latest = [more for basket in latest for more in with_one_more(rules, basket, on_offer)]
        found += latest
    return found[:_MOST_COMBINATIONS]
