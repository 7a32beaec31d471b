"""Moves and views as numbers, for learning and search."""

from collections import Counter

from meez.core.encoding import Encoding, named
from meez.core.piles import clockwise
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Declare, Load, Move, Pass, Sell
from meez.games.sheriff.view import View

_STEPS = ("market", "load", "declare", "judge", "over")
_TABLE_FIGURES = ("round", "suitcase_size", "bribe", "deck_size")
_PLAYER_FIGURES = ("coins", "debt", "hand_size", "bag_size", "board_score")


class SheriffEncoding(Encoding):
    """A sale, a load or a declaration is its goods in alphabetical order, then `confirm`.

    A bribe takes the place of `confirm`.
    """

    def __init__(self, game: Sheriff) -> None:
        rules = game.rules
        goods, legal = sorted(rules.goods), sorted(rules.legal)
        bribes = named("bribe", range(1, rules.max_bribe + 1))
        self.actions = ("pass", "inspect", "confirm", *named("good", goods), *bribes)
        features = [*_TABLE_FIGURES, *named("step", _STEPS), *named("bonus", rules.bonuses)]
        features += named("hand", goods) + named("bag", sorted(rules.contraband))
        features += named("suitcase", goods) + named("declared", legal)
        for at in range(rules.players):
            features += named(str(at), ("sheriff", "merchant", "to_move", *_PLAYER_FIGURES))
            features += named(f"{at}:warehouse", legal) + named(f"{at}:seized", goods)
        self.features = tuple(features)
        # For each merchant: four confirmations, and each card loaded, declared and at last sold.
        each_turn = 4 + 3 * rules.max_load + max(rules.hand_size, rules.opening_size)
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


encoding = SheriffEncoding
