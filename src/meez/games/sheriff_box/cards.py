"""One rule set as typed values, and the check that it can be dealt and played."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from meez.core.caches import Owner
from meez.core.errors import RulesError
from meez.core.game import check_move_count
from meez.core.language import Name, Text
from meez.core.to_json import Json
from meez.core.user_input import nearest
from meez.games.sheriff_common.goods import Cards, check_enough, no_legal_good


class Good(NamedTuple):
    name: Name
    value: int
    penalty: int
    copies: int  # for this number of players
    king: int | None  # None for contraband
    queen: int
    counts_as: str | None  # a royal good's legal one
    times: int


@dataclass(frozen=True, slots=True, eq=False)
class Rules(Owner):
    players: int
    goods: Mapping[str, Good]  # all that the file names, even those with no copies
    # Only the goods that are in the game, in the file's order.
    legal: tuple[str, ...]
    contraband: tuple[str, ...]
    all_cards: Cards
    rounds: int

    least_rounds: int
    hand_size: int
    max_exchange: int
    max_load: int
    starting_coins: int
    max_bribe: int
    haggles: int

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.legal + self.contraband

    @property
    def most_draws(self) -> int:
        """Each draw after the opening hands replaces a card that was set aside or loaded."""
        each_round = min(self.max_exchange, self.hand_size) + min(self.max_load, self.hand_size)
        return self.players * self.hand_size + self.rounds * (self.players - 1) * each_round


def build_rules(document: Json, players: int, names: Mapping[str, Name]) -> Rules:
    _check_figures(document["goods"])
    goods = {kind: _good(given, players, names[kind]) for kind, given in document["goods"].items()}
    in_the_game = [kind for kind, good in goods.items() if good.copies]
    rules = Rules(
        players=players,
        goods=goods,
        legal=tuple([kind for kind in in_the_game if goods[kind].king is not None]),
        contraband=tuple([kind for kind in in_the_game if goods[kind].king is None]),
        all_cards=tuple([kind for kind in sorted(goods) for _ in range(goods[kind].copies)]),
        rounds=-(-document["options"]["least_rounds"] // players) * players,
        **document["options"],
    )
    if not rules.legal:
        raise no_legal_good()
    check_enough(Text("goods cards"), len(rules.all_cards), rules.hand_size, players)
    # The sheriff has the longest list of terms. The largest hand has only 2 ** 15 selections.
    terms = (rules.max_bribe + 1) * (len(rules.kinds) + 1)
    check_move_count(
        (players - 1) * (terms + 2),
        Text("There are too many terms to name: lower max_bribe or the number of goods."),
    )
    return rules


def _good(given: Json, players: int, name: Name) -> Good:
    return Good(
        name,
        given["value"],
        given["penalty"],
        given["count_for_three" if players == 3 and "count_for_three" in given else "count"],
        given.get("king"),
        given.get("queen", 0),
        given.get("counts_as"),
        given.get("times", 1),
    )


def _check_figures(goods: Json) -> None:
    legal = [kind for kind, good in goods.items() if "king" in good]
    if not legal:
        raise no_legal_good()
    for kind, good in goods.items():
        for figure, needs, idle in (("queen", "king", 0), ("times", "counts_as", 1)):
            if good.get(figure, idle) != idle and needs not in good:
                raise RulesError(
                    "figure_needs_another",
                    "{key} has no effect without {needs}.",
                    key=f"goods.{kind}.{figure}",
                    needs=f"goods.{kind}.{needs}",
                )
        if "counts_as" in good and kind in legal:
            raise RulesError(
                "legal_royal_good",
                "Only contraband can count as another good. Take out {key}, or the king's bonus.",
                key=f"goods.{kind}.counts_as",
            )
        if "counts_as" in good and good["counts_as"] not in legal:
            raise RulesError(
                "unknown_card",
                "{key} names “{good}”, which is no legal good. The nearest is “{nearest}”.",
                key=f"goods.{kind}.counts_as",
                good=good["counts_as"],
                nearest=nearest(good["counts_as"], legal),
            )
