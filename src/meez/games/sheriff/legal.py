"""The moves that a seat may make. Hands repeat often, so their lists are remembered."""

from functools import lru_cache
from itertools import combinations_with_replacement

from meez.core.move_list import Memo
from meez.core.piles import selections
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.moves import Declare, Inspect, Move, Pass, Sell
from meez.games.sheriff.state import State
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.suitcase import LOADS

_VERDICTS = (Pass(), Inspect())

# Lists share their moves, which saves both the making and the memory.
_sell = lru_cache(maxsize=4096)(Sell)


def legal_moves(rules: Rules, state: State, seat: int) -> tuple[Move, ...]:
    turn = state.turn
    if seat not in turn.to_move:
        return ()
    step = turn.step
    if step == "judge":
        return _VERDICTS
    player = state.players[seat]
    if step == "load":
        return LOADS[player.hand, rules.max_load]
    if step == "declare":
        most_bribe = rules.max_bribe and min(rules.max_bribe, player.holdings.coins)
        return _declarations[rules.legal, len(turn.suitcase), most_bribe]
    return _sales[sellable(rules, player.hand, player.bag)]


def _list_sales(cards: Cards) -> tuple[Move, ...]:
    return tuple(map(_sell, selections(cards, len(cards))))


def _list_declarations(key: tuple[frozenset[str], int, int]) -> tuple[Move, ...]:
    legal, size, most_bribe = key
    return tuple(
        Declare(goods, bribe)
        for goods in combinations_with_replacement(sorted(legal), size)
        for bribe in range(most_bribe + 1)
    )


_sales = Memo(_list_sales)
_declarations = Memo(_list_declarations, most_items=75_000)  # they share no moves


def sellable(rules: Rules, hand: Cards, bag: Cards) -> Cards:
    if rules.black_market == "bag":
        return bag
    return tuple(sorted([*bag, *filter(rules.contraband.__contains__, hand)]))
