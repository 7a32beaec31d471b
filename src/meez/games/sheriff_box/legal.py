"""The moves that a seat may make. Terms are many, so each is made only when it is asked for."""

from collections.abc import Sequence
from functools import lru_cache

from meez.core.move_list import LazyMoves, Memo
from meez.core.piles import selections
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.moves import (
    Accept,
    Bounty,
    Declare,
    Demand,
    Exchange,
    Inspect,
    Move,
    Offer,
    Pass,
)
from meez.games.sheriff_box.state import State
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.suitcase import LOADS

_Kinds = tuple[str, ...]
_Seats = tuple[int, ...]

_exchange = lru_cache(maxsize=4096)(Exchange)


def legal_moves(rules: Rules, state: State, seat: int) -> Sequence[Move]:
    turn = state.turn
    if seat not in turn.to_move:
        return ()
    trip, player = state.trips[seat], state.players[seat]
    if trip is None:
        return _sheriff_s_moves(rules, state)
    if trip.step == "exchange":
        return _exchanges[player.hand, rules.max_exchange]
    if trip.step == "load":
        return LOADS[player.hand, rules.max_load]
    if trip.step == "declare":
        return _declarations[rules.legal]
    kinds, most = rules.kinds, most_coins(rules, player.coins)
    offers = _count_terms(kinds, most)
    if trip.step == "gate":
        return LazyMoves(1 + offers, _answer_at, kinds)
    rivals = () if trip.bounty else tuple([at for at in with_suitcases(state) if at != seat])
    return LazyMoves(offers + most * len(rivals), _offer_or_bounty_at, (kinds, offers, rivals))


def most_coins(rules: Rules, coins: int) -> int:
    """The limit of terms, and of a bounty, for a merchant who has so many."""
    return min(rules.max_bribe, coins)


def with_suitcases(state: State) -> list[int]:
    return [seat for seat, trip in enumerate(state.trips) if trip and trip.suitcase]


def _sheriff_s_moves(rules: Rules, state: State) -> Sequence[Move]:
    kinds, waiting = rules.kinds, with_suitcases(state)
    demands = [
        (seat, _count_terms(kinds, most_coins(rules, state.players[seat].coins)))
        for seat in waiting
        if state.trip(seat).demands < rules.haggles
    ]
    count = 2 * len(waiting) + sum([terms for _, terms in demands])
    return LazyMoves(count, _verdict_or_demand_at, (kinds, waiting, demands))


def _count_terms(kinds: _Kinds, most: int) -> int:
    return (most + 1) * (len(kinds) + 1)


def _terms_at(kinds: _Kinds, index: int) -> tuple[int, str | None]:
    coins, card = divmod(index, len(kinds) + 1)
    return coins, kinds[card - 1] if card else None


def _answer_at(kinds: _Kinds, index: int) -> Move:
    return Offer(*_terms_at(kinds, index - 1)) if index else Accept()


def _offer_or_bounty_at(choices: tuple[_Kinds, int, _Seats], index: int) -> Move:
    kinds, offers, rivals = choices
    if index < offers:
        return Offer(*_terms_at(kinds, index))
    coins, rival = divmod(index - offers, len(rivals))
    return Bounty(rivals[rival], coins + 1)


def _verdict_or_demand_at(
    choices: tuple[_Kinds, list[int], list[tuple[int, int]]], index: int
) -> Move:
    kinds, waiting, demands = choices
    if index < 2 * len(waiting):
        return Inspect(waiting[index // 2]) if index % 2 else Pass(waiting[index // 2])
    index -= 2 * len(waiting)
    for seat, terms in demands:
        if index < terms:
            return Demand(seat, *_terms_at(kinds, index))
        index -= terms
    raise IndexError(index)


def _list_exchanges(hand_and_most: tuple[Cards, int]) -> tuple[Move, ...]:
    return tuple(map(_exchange, selections(*hand_and_most)))


def _list_declarations(legal: _Kinds) -> tuple[Move, ...]:
    return tuple(map(Declare, legal))


_exchanges = Memo(_list_exchanges)
_declarations = Memo(_list_declarations, most_items=2000)
