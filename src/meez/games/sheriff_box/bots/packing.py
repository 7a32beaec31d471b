"""Plain ways to go to market, to fill a suitcase and to name its good."""

from meez.core.piles import without
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.moves import Exchange
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.suitcase import Load


def cover(rules: Rules, cards: Cards) -> str:
    """The legal good of which there are most among these cards, or else in the game."""
    return max(rules.legal, key=lambda good: (cards.count(good), rules.goods[good].copies))


def copies(rules: Rules, hand: Cards, good: str) -> Cards:
    """As many of the hand's cards of this good as fit in a suitcase."""
    return (good,) * min(hand.count(good), rules.max_load)


def best_contraband(rules: Rules, hand: Cards) -> Cards:
    """The hand's contraband, the dearest first."""
    hidden = [card for card in hand if card not in rules.legal]
    return tuple(sorted(hidden, key=lambda card: -rules.goods[card].value))


def keep(rules: Rules, hand: Cards, kept: Cards) -> Exchange:
    """Set the other cards aside, or the cheapest of them if there are too many."""
    others = sorted(without(hand, kept), key=lambda card: rules.goods[card].value)
    return Exchange(tuple(others[: rules.max_exchange]))


def pack(rules: Rules, hand: Cards, good: str, contraband: int) -> Load:
    """The good, and up to so much contraband. With neither, the hand's cheapest card to lose."""
    hidden = best_contraband(rules, hand)[: min(contraband, rules.max_load)]
    cards = (hidden + copies(rules, hand, good))[: rules.max_load]
    return Load(cards or (min(hand, key=lambda card: rules.goods[card].penalty),))
