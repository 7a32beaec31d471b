"""What the Sheriff board needs besides a view: the open choices, their stakes, and why not."""

from typing import NamedTuple

from meez.core.board import BUILT_IN_BOARDS, Board
from meez.core.caches import remembered
from meez.core.game import GameEnded
from meez.core.language import Language
from meez.core.piles import clockwise
from meez.core.to_json import Json
from meez.games.sheriff import Sheriff, events
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.legal import sellable
from meez.games.sheriff.rules import unscored
from meez.games.sheriff.view import View
from meez.games.sheriff_common.goods import plurals
from meez.games.sheriff_common.suitcase import empty_suitcase, suitcase_too_full


class _Packing(NamedTuple):
    most_bribe: int
    market_ahead: bool


def present(game: Sheriff, view: View, language: Language) -> Json:
    rules = game.rules
    board = _board(rules, view.suitcase_size, _packing(rules, view), language)
    market = _market(rules, view)
    return board | {"market": market} if market else board


@remembered(most=2000)
def _board(rules: Rules, suitcase_size: int, packing: _Packing | None, language: Language) -> Json:
    return {
        "rounds": rules.rounds,
        "plurals": plurals(rules, language),
        "fine_if_true": rules.fine_per_card * suitcase_size,
        "unscored": unscored(rules, tuple(rules.goods)),
        "flat_seizure": rules.flat_seizure,
        "market": None,
        "packing": packing and _told_packing(rules, packing, language),
    }


def pause_after(event: events.Event) -> float:
    match event:
        case events.Declared():
            return 2.4
        case events.Passed():
            return 2.0
        case events.Inspected():
            return 3.4
        case events.RoundBegan(number):
            return 1.2 if number == 1 else 1.6
        case GameEnded():
            return 1.4
    return 0.0


def _market(rules: Rules, view: View) -> Json | None:
    if view.step != "market" or view.seat is None or view.seat not in view.to_move:
        return None
    own = view.players[view.seat]
    return {
        "from_hand": sellable(rules, own.hand or (), ()),
        "last_chance": not _market_ahead(rules, view),
    }


def _packing(rules: Rules, view: View) -> _Packing | None:
    """A merchant may prepare a suitcase all the way to the gate."""
    if view.seat is None or view.seat not in _yet_to_declare(view):
        return None
    own = view.players[view.seat]
    if not own.hand and view.merchant != view.seat:
        return None
    return _Packing(min(rules.max_bribe, own.coins), _market_ahead(rules, view))


def _told_packing(rules: Rules, packing: _Packing, language: Language) -> Json:
    return {
        "most": rules.max_load,
        "legal": [kind for kind in rules.goods if kind in rules.legal],
        "most_bribe": packing.most_bribe,
        "market_ahead": packing.market_ahead,
        "empty": empty_suitcase().tell(language),
        "too_full": suitcase_too_full(rules).tell(language),
    }


def _yet_to_declare(view: View) -> tuple[int, ...]:
    merchants = clockwise(view.sheriff, len(view.players))[1:]
    if view.merchant is None:
        return merchants if view.step == "market" else ()
    return merchants[merchants.index(view.merchant) + (view.step == "judge") :]


def _market_ahead(rules: Rules, view: View) -> bool:
    """Whether the seat is a merchant in a later round. No one is sheriff twice running."""
    rounds_left = rules.rounds - view.round
    next_sheriff = clockwise(view.sheriff, rules.players)[1]
    return rounds_left > (view.seat == next_sheriff)


BOARD = Board(folder=BUILT_IN_BOARDS / "sheriff", present=present, pause_after=pause_after)
