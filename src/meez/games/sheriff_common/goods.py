"""Goods cards: their pictures, their JSON and their words."""

from collections.abc import Mapping
from typing import Protocol

from meez.core.errors import RulesError
from meez.core.language import Language, Name, Text, plural
from meez.core.move_json import LARGEST_COUNT, bad_move_part, read_card, read_count
from meez.core.to_json import Json

# Goods by name, in alphabetical order: ("cheese", "cheese", "silk").
Cards = tuple[str, ...]

# The pictures that no shipped card has.
SPARE_PICTURES = {
    "fish": Text("Fish"),
    "honey": Text("Honey"),
    "grapes": Text("Grapes"),
    "saffron": Text("Saffron"),
    "gem": Text("Gem"),
    "crate": Text("Crate"),
    "casket": Text("Casket"),
}


class _Named(Protocol):
    @property
    def name(self) -> Name: ...


class GoodsRules(Protocol):
    @property
    def goods(self) -> Mapping[str, _Named]: ...
    @property
    def max_load(self) -> int: ...


def read_cards(parts: Json, key: str) -> Cards:
    counts = parts.get(key)
    if not isinstance(counts, dict) or (
        sum(read_count(count, good) for good, count in counts.items()) > LARGEST_COUNT
    ):
        raise bad_move_part(key, Text("goods with their counts"))
    return tuple([read_card(good, key) for good, count in counts.items() for _ in range(count)])


def goods(rules: GoodsRules, cards: Cards) -> list[Text]:
    """Cards counted by kind: "2 cheese and 1 silk"."""
    return [rules.goods[card].name.counted(cards.count(card)) for card in dict.fromkeys(cards)]


def cards_text(count: int) -> Text:
    return plural("{count} card", "{count} cards", count)


def plurals(rules: GoodsRules, language: Language) -> dict[str, str]:
    """For a board, by key. A Persian noun keeps its form after a number."""
    if language != "en":
        return {}
    return {kind: good.name.plural for kind, good in rules.goods.items() if good.name.plural}


def good_name(rules: GoodsRules, card: str) -> Name | str:
    """A move may name a good that the rules lack."""
    return rules.goods[card].name if card in rules.goods else card


def no_legal_good() -> RulesError:
    return RulesError("cannot_deal", "The rules need a legal good, or nothing can be declared.")


def check_enough(what: Text, has: int, each: int, players: int) -> None:
    if has < each * players:
        raise RulesError(
            "cannot_deal",
            "Dealing to {players} players takes {needs} {what}, and the rules have {has}.",
            players=players,
            needs=each * players,
            what=what,
            has=has,
        )
