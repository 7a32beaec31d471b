"""All of a game's chance, and the drawing of cards by it."""

from random import Random
from typing import NamedTuple

from meez.core.errors import RecordError
from meez.core.move_json import bad_deal_part, deal_parts
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.state import Centre
from meez.games.sheriff_common.goods import Cards

_BITS = 31


class Deal(NamedTuple):
    first: int
    draws: tuple[int, ...]


def new_draws(count: int, rng: Random) -> tuple[int, ...]:
    return tuple(map(rng.getrandbits, (_BITS,) * count))


def read_deal(rules: Rules, data: object) -> Deal:
    first, parts = deal_parts(data, rules.players)
    draws = parts.get("draws")
    if not isinstance(draws, list) or any(type(number) is not int for number in draws):
        raise bad_deal_part("draws")
    if any(not 0 <= number < 2**_BITS for number in draws):
        raise RecordError(
            "bad_deal", "The deal's draws must be from 0 to {most}.", most=2**_BITS - 1
        )
    if len(draws) < rules.players * rules.hand_size:
        raise _too_few(len(draws))
    return Deal(first, tuple(draws))


def draw(centre: Centre, count: int) -> tuple[Centre, Cards, Cards]:
    """What is left, the cards drawn, and any discards that became the deck on the way."""
    pile, discards, draws, drawn = centre
    count = min(count, len(pile) + len(discards))
    if drawn + count > len(draws):
        raise _too_few(len(draws))
    deck = [*pile]
    cards = []
    reshuffled: Cards = ()
    for number in draws[drawn : drawn + count]:
        if not deck:
            deck, reshuffled, discards = [*discards], discards, ()
        cards.append(deck.pop(number % len(deck)))
    cards.sort()
    return Centre(tuple(deck), discards, draws, drawn + count), tuple(cards), reshuffled


def discard(centre: Centre, cards: Cards) -> Centre:
    deck, discards, draws, drawn = centre
    return Centre(deck, tuple(sorted(discards + cards)), draws, drawn)


def _too_few(count: int) -> RecordError:
    return RecordError("bad_deal", "The deal's draws run out after {count} cards.", count=count)
