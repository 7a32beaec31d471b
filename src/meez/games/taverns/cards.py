"""One rule set as typed values, and the check that it can be dealt and played."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from meez.core.caches import Owner
from meez.core.errors import RulesError
from meez.core.game import check_move_count
from meez.core.language import Name, Text
from meez.core.piles import most_selections
from meez.core.to_json import Json
from meez.core.user_input import nearest

Cards = tuple[str, ...]
Dice = tuple[int, ...]  # faces, lowest first

FACES = range(1, 7)
MOST_PLAYERS = 4
HIGHEST_TARGET = 18
MOST_GUEST_CARDS = 2000
MOST_OF_EACH = {
    "white": (12, Text("white dice")),
    "gold": (16, Text("gold dice")),
    "chairs": (16, Text("chairs")),
}


class Piles(NamedTuple):
    """The five piles, top first, or the five rows of the offer in the order dealt."""

    guests: Cards
    specials: Cards
    staff: Cards
    equipment: Cards
    upgrades: Cards


GUESTS, SPECIALS, STAFF, EQUIPMENT, UPGRADES = range(5)


@dataclass(frozen=True, slots=True)
class Guest:
    """One guest card, such as "miller-4": its kind is "miller" and its green number 4."""

    kind: str
    name: Name
    number: int
    pile: int
    target: int
    price: int
    coins: int
    points: int
    green: int


@dataclass(frozen=True, slots=True)
class TavernCard:
    name: Name
    pile: int
    price: int
    copies: int
    limit: int
    gold: int = 0
    income: int = 0
    points: int = 0
    end_points: int = 0
    point_per_guests: int = 0
    chairs: int = 0
    white: int = 0
    green: int = 0


class _HiredBy(dict[Dice, Callable[[str], bool]]):
    def __init__(self, guests: Mapping[str, Guest]) -> None:
        self._guests = guests

    def __missing__(self, green: Dice) -> Callable[[str], bool]:
        faces = tuple(dict.fromkeys(green))
        if faces != green:
            self[green] = self[faces]
        else:
            fitting = {card for card, guest in self._guests.items() if guest.number in faces}
            self[green] = fitting.__contains__
        return self[green]


@dataclass(frozen=True, slots=True, eq=False)
class Rules(Owner):
    players: int
    guests: Mapping[str, Guest]
    cards: Mapping[str, TavernCard]
    piles: Piles  # before shuffling
    start_seated: Cards
    start_hand: Cards

    # Short cuts for listing moves.
    cheapest_guest: int
    cheapest_card: int
    hired_by: Mapping[Dice, Callable[[str], bool]]  # whether one of these green dice fits a guest

    target_points: int
    max_rounds: int
    starting_coins: int
    white_dice: int
    waiters: int
    chairs: int
    max_green_dice: int
    max_staff: int
    max_cards: int
    guest_offer: int
    special_offer: int
    card_offer: int
    served_guests: Literal["discard", "deck"]
    pick_order: Literal["turn", "back_and_forth"]

    def pile_of(self, card: str) -> int:
        return (self.guests.get(card) or self.cards[card]).pile

    def most(self, effect: str) -> int:
        """The most white dice, gold dice or chairs that a tavern can come to have."""
        start = {"white": self.white_dice, "gold": self.waiters, "chairs": self.chairs}[effect]
        gains: list[int] = []
        for card in self.cards.values():
            gains += [getattr(card, effect)] * min(card.limit, card.copies)
        return start + sum(sorted(gains, reverse=True)[: self.max_cards])


def build_rules(document: Json, players: int, names: Mapping[str, Name]) -> Rules:
    _check_distinct_kinds(document)
    piles: list[list[str]] = [[] for _ in Piles._fields]
    guests = {}
    for kind, figures in document["guests"].items():
        pile = SPECIALS if figures.get("green") else GUESTS
        gives = [figures.get(key, 0) for key in ("target", "price", "coins", "points", "green")]
        # Every number has a card, since a starting guest need not be in a pile.
        keys = {number: f"{kind}-{number}" for number in FACES}
        guests.update({keys[n]: Guest(kind, names[kind], n, pile, *gives) for n in FACES})
        piles[pile] += [keys[n] for n in figures["dice"]] * figures.get("count", 1)
    cards = {}
    for pile in (STAFF, EQUIPMENT, UPGRADES):
        for key, figures in document[Piles._fields[pile]].items():
            apart = ("name", "picture", "count")
            rest = {name: value for name, value in figures.items() if name not in apart}
            cards[key] = TavernCard(names[key], pile, copies=figures["count"], **rest)
            piles[pile] += [key] * figures["count"]
    rules = Rules(
        players=players,
        guests=guests,
        cards=cards,
        piles=Piles(*[tuple(sorted(pile)) for pile in piles]),
        start_seated=tuple(document["start"]["seated"]),
        start_hand=tuple(document["start"]["hand"]),
        cheapest_guest=min([guest.price for guest in guests.values()], default=0),
        cheapest_card=min([card.price for card in cards.values()], default=0),
        hired_by=_HiredBy(guests),
        **document["options"],
    )
    _check_start(rules)
    _check_sizes(rules)
    return rules


def _check_distinct_kinds(document: Json) -> None:
    keys = Counter(key for table in ("guests", *Piles._fields[STAFF:]) for key in document[table])
    keys.update(f"{kind}-{number}" for kind in document["guests"] for number in FACES)
    for key, count in keys.items():
        if count > 1:
            raise RulesError("repeated_card", "Two kinds of card are called “{card}”.", card=key)


def _check_start(rules: Rules) -> None:
    for card in rules.start_seated + rules.start_hand:
        if card not in rules.guests:
            raise RulesError(
                "unknown_card",
                "[start] names “{card}”, which is no guest of these rules. "
                "The nearest is “{nearest}”.",
                card=card,
                nearest=nearest(card, rules.guests),
            )
    if len(rules.start_seated) > rules.chairs:
        raise RulesError(
            "cannot_deal",
            "{guests} guests start at the table, so chairs cannot be {chairs}.",
            guests=len(rules.start_seated),
            chairs=rules.chairs,
        )
    if rules.waiters > rules.max_staff:
        raise RulesError(
            "cannot_deal", "Waiters count as staff, so waiters cannot be more than max_staff."
        )


def _check_sizes(rules: Rules) -> None:
    if len(rules.piles.guests) + len(rules.piles.specials) > MOST_GUEST_CARDS:
        raise RulesError(
            "too_many",
            "{key} may have at most {most} entries.",
            key="guests",
            most=MOST_GUEST_CARDS,
        )
    for effect, (limit, things) in MOST_OF_EACH.items():
        if rules.most(effect) > limit:
            raise RulesError(
                "too_many",
                "With its cards, a tavern could have {reach} {things}; the limit is {most}.",
                effect=effect,
                things=things,
                reach=rules.most(effect),
                most=limit,
            )
    white_ways = _dice_selections(rules.most("white"))
    check_move_count(
        white_ways * _dice_selections(rules.max_green_dice),
        Text("There are too many rerolls: lower the white dice or max_green_dice."),
    )
    check_move_count(
        white_ways * (rules.most("gold") + 1) * rules.most("chairs"),
        Text("There are too many ways to serve: lower the white dice, gold dice or chairs."),
    )


def _dice_selections(dice: int) -> int:
    return most_selections([dice] * len(FACES), dice)
