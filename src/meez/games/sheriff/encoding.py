"""Moves and views as numbers, for learning and search."""

from collections import Counter
from collections.abc import Iterable

from meez.core.encoding import Encoding, named, prefixed
from meez.core.piles import clockwise
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.limits import Limits
from meez.games.sheriff.moves import Declare, Move, Pass, Sell
from meez.games.sheriff.view import View
from meez.games.sheriff_common.suitcase import Load

_STEPS = ("market", "load", "declare", "judge", "over")
_TABLE_FIGURES = ("round", "suitcase_size", "bribe", "deck_size")
_PLAYER_FIGURES = ("coins", "debt", "hand_size", "bag_size", "board_score")


class SheriffEncoding(Encoding):
    """A sale, a load or a declaration is its goods in alphabetical order, then `confirm`.

    A bribe takes the place of `confirm`.
    """

    def __init__(self, game: Sheriff) -> None:
        rules = game.rules
        limits = Limits(rules)
        goods = dict.fromkeys(sorted(rules.goods), limits.suitcase)  # a lie needs no such cards
        goods |= _of_each(rules, rules.contraband, limits.sale)
        self.most_chosen = {
            **dict.fromkeys(("pass", "inspect", "confirm"), 0),
            **prefixed("good", goods),
            **dict.fromkeys(named("bribe", range(1, rules.max_bribe + 1)), 0),
        }
        self.actions = tuple(self.most_chosen)
        least = {f"{at}:board_score": limits.lowest_score for at in range(rules.players)}
        self.feature_bounds = {
            name: (least.get(name, 0), most) for name, most in _features(rules, limits).items()
        }
        self.features = tuple(self.feature_bounds)
        # For each merchant: four confirmations, and each card loaded, declared and at last sold.
        each_turn = 4 + 3 * rules.max_load + limits.hand
        self.longest_game = rules.rounds * (rules.players - 1) * each_turn

    def spell(self, move: Move) -> tuple[str, ...]:
        match move:
            case Sell(cards) | Load(cards):
                return (*named("good", cards), "confirm")
            case Declare(goods, bribe):
                return (*named("good", goods), f"bribe:{bribe}" if bribe else "confirm")
        return ("pass" if isinstance(move, Pass) else "inspect",)

    def describe(self, view: View) -> Counter[str]:
        assert view.seat is not None
        own = view.players[view.seat]
        present = [f"step:{view.step}", *named("bonus", view.bonuses)]
        present += named("hand", own.hand or ()) + named("bag", own.bag or ())
        present += named("suitcase", view.suitcase or ()) + named("declared", view.declared)
        figures = {name: getattr(view, name) for name in _TABLE_FIGURES}
        for at, seat in enumerate(clockwise(view.seat, len(view.players))):
            player = view.players[seat]
            present += named(f"{at}:warehouse", player.warehouse)
            present += named(f"{at}:seized", player.seized)
            figures[f"{at}:sheriff"] = seat == view.sheriff
            figures[f"{at}:merchant"] = seat == view.merchant
            figures[f"{at}:to_move"] = seat in view.to_move
            figures.update({f"{at}:{name}": getattr(player, name) for name in _PLAYER_FIGURES})
        return Counter(present, **figures)


def _features(rules: Rules, limits: Limits) -> dict[str, int]:
    """Each feature, in order, with its greatest value."""
    deck = len(rules.all_cards) - rules.players * rules.opening_size
    table = (rules.rounds, limits.suitcase, rules.max_bribe, deck)
    features = dict(zip(_TABLE_FIGURES, table, strict=True))
    features |= dict.fromkeys(named("step", _STEPS) + named("bonus", rules.bonuses), 1)
    features |= prefixed("hand", _of_each(rules, rules.goods, limits.hand))
    features |= prefixed("bag", bag := _of_each(rules, rules.contraband, limits.bag))
    features |= prefixed("suitcase", _of_each(rules, rules.goods, limits.suitcase))
    features |= dict.fromkeys(named("declared", sorted(rules.legal)), limits.suitcase)

    bag_size = min(limits.bag, sum(bag.values()))
    figures = (limits.coins, limits.debt, limits.hand, bag_size, limits.score)
    player = dict.fromkeys(("sheriff", "merchant", "to_move"), 1)
    player |= zip(_PLAYER_FIGURES, figures, strict=True)
    player |= prefixed("warehouse", _of_each(rules, rules.legal, limits.warehouse))
    player |= dict.fromkeys(named("seized", sorted(rules.goods)), 0)
    player |= prefixed("seized", _of_each(rules, limits.seizable, limits.seized))
    for at in range(rules.players):
        features |= prefixed(at, player)
    return features


def _of_each(rules: Rules, kinds: Iterable[str], room: int) -> dict[str, int]:
    """How many of each kind a pile of so many cards can hold."""
    return {kind: min(room, rules.goods[kind].copies) for kind in sorted(kinds)}


encoding = SheriffEncoding
