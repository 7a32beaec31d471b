"""The moves that a seat may make. Hands repeat often, so their lists are remembered."""

from functools import lru_cache
from itertools import combinations_with_replacement

from meez.core.move_list import Memo
from meez.core.piles import selections
from meez.games.sheriff.cards import Cards, Rules
from meez.games.sheriff.moves import Declare, Inspect, Load, Move, Pass, Sell
from meez.games.sheriff.state import State

_VERDICTS = (Pass(), Inspect())

# Lists share their moves, which saves both the making and the memory.
_load = lru_cache(maxsize=4096)(Load)
_sell = lru_cache(maxsize=4096)(Sell)


class LegalMoves:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._loads = Memo(self._list_loads)
        self._sales = Memo(self._list_sales)
        self._declarations = Memo(self._list_declarations)

    def of(self, state: State, seat: int) -> tuple[Move, ...]:
        turn = state.turn
        if seat not in turn.to_move:
            return ()
        step = turn.step
        if step == "judge":
            return _VERDICTS
        player, rules = state.players[seat], self._rules
        if step == "load":
            return self._loads[player.hand]
        if step == "declare":
            most_bribe = rules.max_bribe and min(rules.max_bribe, player.holdings.coins)
            return self._declarations[len(turn.suitcase), most_bribe]
        return self._sales[sellable(rules, player.hand, player.bag)]

    def _list_loads(self, hand: Cards) -> tuple[Move, ...]:
        return tuple(map(_load, selections(hand, self._rules.max_load)[1:]))

    def _list_sales(self, cards: Cards) -> tuple[Move, ...]:
        return tuple(map(_sell, selections(cards, len(cards))))

    def _list_declarations(self, size_and_most_bribe: tuple[int, int]) -> tuple[Move, ...]:
        size, most_bribe = size_and_most_bribe
        return tuple(
            Declare(goods, bribe)
            for goods in combinations_with_replacement(sorted(self._rules.legal), size)
            for bribe in range(most_bribe + 1)
        )


def sellable(rules: Rules, hand: Cards, bag: Cards) -> Cards:
    if rules.black_market == "bag":
        return bag
    return tuple(sorted([*bag, *filter(rules.contraband.__contains__, hand)]))
