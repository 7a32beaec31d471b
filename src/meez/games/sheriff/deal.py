"""All of a game's chance."""

from itertools import chain
from random import Random
from typing import NamedTuple

from meez.core.errors import RecordError
from meez.core.move_json import bad_deal_part, check_same_cards, deal_parts, read_pile
from meez.core.piles import shuffled
from meez.games.sheriff.cards import OPENING_HANDS, Rules


class Deal(NamedTuple):
    first: int
    hands: tuple[tuple[str, ...], ...]
    deck: tuple[str, ...]
    bonuses: tuple[str, ...]


def new_deal(rules: Rules, rng: Random, first: int) -> Deal:
    if rules.opening_hand == "random":
        sources = [(list(rules.all_cards), rules.hand_size)]
    else:
        legal_each, contraband_each = OPENING_HANDS[rules.opening_hand]
        legal = [card for card in rules.all_cards if card in rules.legal]
        contraband = [card for card in rules.all_cards if card in rules.contraband]
        sources = [(legal, legal_each), (contraband, contraband_each)]
    draw = rng.random
    hands = [
        tuple([pile.pop(int(draw() * len(pile))) for pile, each in sources for _ in range(each)])
        for _ in range(rules.players)
    ]
    deck = shuffled(chain.from_iterable(pile for pile, _ in sources), rng)
    return Deal(first, tuple(hands), deck, shuffled(rules.bonuses, rng)[: rules.players])


def read_deal(rules: Rules, data: object) -> Deal:
    first, parts = deal_parts(data, rules.players)
    hands = parts.get("hands")
    if not isinstance(hands, list) or len(hands) != rules.players:
        raise bad_deal_part("hands")
    deal = Deal(
        first,
        tuple([read_pile(hand, "hands") for hand in hands]),
        read_pile(parts.get("deck"), "deck"),
        read_pile(parts.get("bonuses"), "bonuses"),
    )
    check_same_cards(chain(deal.deck, *deal.hands), rules.all_cards)
    for seat, hand in enumerate(deal.hands):
        legal = sum(card in rules.legal for card in hand)
        sorts = (legal, len(hand) - legal)
        if len(hand) != rules.opening_size or sorts != OPENING_HANDS.get(rules.opening_hand, sorts):
            raise RecordError(
                "bad_deal", "The hand of seat {seat} is no opening hand of these rules.", seat=seat
            )
    if not len(deal.bonuses) == len(rules.bonuses.keys() & set(deal.bonuses)) == rules.players:
        raise RecordError(
            "bad_deal", "The deal must have a different bonus card of the rules for each player."
        )
    return deal
