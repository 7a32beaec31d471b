"""Plain ways to fill a suitcase and to name its goods, shared by the simpler bots."""

from meez.games.sheriff.cards import Rules
from meez.games.sheriff.legal import sellable
from meez.games.sheriff.moves import Declare, Sell
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.suitcase import Load


def sell_all(rules: Rules, hand: Cards, bag: Cards) -> Sell:
    return Sell(sellable(rules, hand, bag))


def pack(rules: Rules, hand: Cards, contraband: int) -> Load:
    """Every legal card that fits, the best first, then up to so much of the best contraband."""
    goods = rules.goods
    best_first = sorted(hand, key=lambda card: -(goods[card].price or goods[card].value))
    legal = [card for card in best_first if card in rules.legal]
    hidden = [card for card in best_first if card in rules.contraband]
    # With no legal card, something must still be loaded.
    return Load(tuple(legal + hidden[: contraband if legal else contraband or 1])[: rules.max_load])


def simple_declaration(rules: Rules, suitcase: Cards, bribe: int = 0) -> Declare:
    """The legal cards as they are, and each contraband card as one more of the commonest."""
    legal = tuple([card for card in suitcase if card in rules.legal])
    cover = max(
        legal or sorted(rules.legal), key=lambda card: (legal.count(card), rules.goods[card].copies)
    )
    return Declare(legal + (cover,) * (len(suitcase) - len(legal)), bribe)
