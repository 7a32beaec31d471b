"""One rule set as typed values, and the check that it can be dealt and played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import comb
from typing import Literal, NamedTuple

from meez.core.caches import Owner
from meez.core.errors import RulesError
from meez.core.game import check_move_count
from meez.core.language import Name, Text
from meez.core.piles import most_selections
from meez.core.to_json import Json
from meez.core.user_input import nearest
from meez.games.sheriff_common.goods import Cards, check_enough, no_legal_good

# Legal and contraband cards in each of the two fixed opening hands.
OPENING_HANDS = {"six": (3, 3), "nine": (6, 3)}


class Good(NamedTuple):
    name: Name
    value: int
    copies: int
    price: int  # on the black market; 0 for a legal good


class Bonus(NamedTuple):
    good: str
    needs: int
    points: int


@dataclass(frozen=True, slots=True, eq=False)
class Rules(Owner):
    players: int
    goods: Mapping[str, Good]
    bonuses: Mapping[str, Bonus]
    legal: frozenset[str]
    contraband: frozenset[str]
    all_cards: Cards

    rounds: int  # for this number of players
    rounds_by_players: Sequence[int]
    hand_size: int
    max_load: int
    starting_coins: int
    merchant_income: int
    sheriff_income: int
    fine_per_card: int
    liar_fine: int
    coins_per_point: int
    opening_hand: Literal["six", "nine", "random"]
    black_market: Literal["bag", "bag_and_hand"]
    seized_contraband: Literal["reward", "penalty", "discard"]
    seized_points: int
    max_bribe: int

    @property
    def opening_size(self) -> int:
        return sum(OPENING_HANDS.get(self.opening_hand, (self.hand_size,)))

    @property
    def flat_seizure(self) -> int:
        """What every contraband card scores in a seized pile; 0 if they have no one figure."""
        return self.seized_points if self.seized_contraband == "reward" else 0


def build_rules(document: Json, players: int, names: Mapping[str, Name]) -> Rules:
    goods = {
        kind: Good(names[kind], good["value"], good["count"], good.get("price", 0))
        for kind, good in document["goods"].items()
    }
    rules = Rules(
        players=players,
        goods=goods,
        bonuses={
            key: Bonus(bonus["good"], bonus["needs"], bonus["points"])
            for key, bonus in document["bonuses"].items()
            if bonus.get("count", 1)
        },
        legal=frozenset(kind for kind, good in goods.items() if not good.price),
        contraband=frozenset(kind for kind, good in goods.items() if good.price),
        all_cards=tuple([kind for kind in sorted(goods) for _ in range(goods[kind].copies)]),
        **document["options"],
    )
    _check_cards(rules)
    _check_move_counts(rules)
    return rules


def _check_cards(rules: Rules) -> None:
    if not rules.legal:
        raise no_legal_good()
    legal = sum(rules.goods[kind].copies for kind in rules.legal)
    legal_each, contraband_each = OPENING_HANDS.get(rules.opening_hand, (0, 0))
    for what, has, each in (
        (Text("legal cards"), legal, legal_each),
        (Text("contraband cards"), len(rules.all_cards) - legal, contraband_each),
        (Text("goods cards"), len(rules.all_cards), rules.opening_size),
        (Text("bonus cards"), len(rules.bonuses), 1),
    ):
        check_enough(what, has, each, rules.players)
    for key, bonus in rules.bonuses.items():
        if key in rules.goods:
            raise RulesError("repeated_card", "Two kinds of card are called “{card}”.", card=key)
        if bonus.good not in rules.legal:
            raise RulesError(
                "unknown_card",
                "The bonus card {bonus} names “{good}”, which is no legal good. "
                "The nearest is “{nearest}”.",
                bonus=key,
                good=bonus.good,
                nearest=nearest(bonus.good, sorted(rules.legal)),
            )


def _check_move_counts(rules: Rules) -> None:
    # Loads need no check: the largest hand has 2 ** 15 selections.
    hand = max(rules.hand_size, rules.opening_size)
    load = min(rules.max_load, hand)
    check_move_count(
        comb(len(rules.legal) + load - 1, load) * (rules.max_bribe + 1),
        Text("There are too many declarations: lower max_load, max_bribe or the legal goods."),
    )
    earlier_rounds = rules.rounds - 1
    if rules.seized_contraband == "penalty":
        rounds_as_sheriff = -(-earlier_rounds // rules.players)
        suitcases = earlier_rounds + rounds_as_sheriff * (rules.players - 2)
    else:
        suitcases = earlier_rounds - earlier_rounds // rules.players
    for_sale = suitcases * load + (hand if rules.black_market == "bag_and_hand" else 0)
    check_move_count(
        most_selections([rules.goods[kind].copies for kind in rules.contraband], for_sale),
        Text("A bag could be sold in too many ways: lower rounds, max_load or the contraband."),
    )
