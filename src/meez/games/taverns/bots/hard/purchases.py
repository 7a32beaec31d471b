"""The sets of tavern cards that could be bought in one round."""

from collections.abc import Sequence
from typing import NamedTuple

from meez.games.taverns.bots.hard.game_length import score_of
from meez.games.taverns.cards import Cards, Rules
from meez.games.taverns.picks import after_buying
from meez.games.taverns.refusals import buying_obstacle
from meez.games.taverns.state import Tavern

_MOST_IN_A_PURCHASE = 3
_MOST_COMBINATIONS = 25


class Purchase(NamedTuple):
    cards: Cards
    price: int
    tavern: Tavern  # once it has bought them


def with_one_more(rules: Rules, purchase: Purchase, on_offer: Cards) -> list[Purchase]:
    """Cards are added in alphabetical order, so that no set is made twice."""
    cards, price, tavern = purchase
    last, coins, kinds = cards[-1] if cards else "", tavern.coins, rules.cards
    return [
        Purchase((*cards, card), price + kinds[card].price, after_buying(rules, tavern, card))
        for card in dict.fromkeys(on_offer)
        if card >= last
        and kinds[card].price <= coins  # only because it settles most cards
        and cards.count(card) < on_offer.count(card)
        and not buying_obstacle(rules, tavern, card)
    ]


def all_score(rules: Rules, tavern: Tavern, purchase: Purchase) -> bool:
    """Whether each of its cards adds to this tavern's score."""
    before = score_of(rules, tavern)
    return all(score_of(rules, after_buying(rules, tavern, key)) > before for key in purchase.cards)


def combinations(rules: Rules, singles: Sequence[Purchase], on_offer: Cards) -> list[Purchase]:
    """The larger purchases that hold only these purchases' cards."""
    chosen = {purchase.cards[0] for purchase in singles}
    on_offer = tuple([card for card in on_offer if card in chosen])
    found: list[Purchase] = []
    latest = singles
    for _ in range(_MOST_IN_A_PURCHASE - 1):
        latest = [more for purchase in latest for more in with_one_more(rules, purchase, on_offer)]
        found += latest
    return found[:_MOST_COMBINATIONS]
