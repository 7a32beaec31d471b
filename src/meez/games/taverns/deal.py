"""All of a game's chance."""

from random import Random
from typing import NamedTuple

from meez.core.errors import RecordError
from meez.core.move_json import bad_deal_part, check_same_cards, deal_parts, read_pile
from meez.core.piles import shuffled
from meez.games.taverns.cards import Cards, Piles, Rules

_DIGITS = "123456"
_BYTE_TO_DIGIT = (_DIGITS * 43)[:256].encode()
_UNFAIR_BYTES = bytes(range(252, 256))  # 252 is the last multiple of 6 that a byte can hold
_DIGIT_TO_FACE = bytes.maketrans(_DIGITS.encode(), bytes(range(1, 7)))


class Deal(NamedTuple):
    first: int
    guests: Cards
    specials: Cards
    staff: Cards
    equipment: Cards
    upgrades: Cards
    dice: tuple[str, ...]

    @property
    def piles(self) -> Piles:
        return Piles(self.guests, self.specials, self.staff, self.equipment, self.upgrades)


def new_deal(rules: Rules, rng: Random, first: int) -> Deal:
    piles = Piles(*[shuffled(pile, rng) for pile in rules.piles])
    return Deal(first, *piles, new_dice(rules, rng))


def new_dice(rules: Rules, rng: Random) -> tuple[str, ...]:
    """Enough for each seat to roll every die twice in every round."""
    each = 2 * rules.max_rounds * (rules.most("white") + rules.max_green_dice)
    digits = b""
    while len(digits) < each * rules.players:
        digits += rng.randbytes(each + 32).translate(_BYTE_TO_DIGIT, _UNFAIR_BYTES)
    return tuple(
        [digits[seat * each : (seat + 1) * each].decode() for seat in range(rules.players)]
    )


def faces(dice: tuple[str, ...]) -> tuple[bytes, ...]:
    return tuple([digits.encode().translate(_DIGIT_TO_FACE) for digits in dice])


def read_deal(rules: Rules, data: object) -> Deal:
    first, parts = deal_parts(data, rules.players)
    piles = Piles(*[read_pile(parts.get(key), key) for key in Piles._fields])
    for dealt, expected in zip(piles, rules.piles, strict=True):
        check_same_cards(dealt, expected)
    dice = read_pile(parts.get("dice"), "dice")
    if len(dice) != rules.players:
        raise bad_deal_part("dice")
    if not set(_DIGITS).issuperset("".join(dice)):
        raise RecordError("bad_deal", "The deal's dice may hold only the digits 1 to 6.")
    return Deal(first, *piles, dice)


def dice_ran_out(seat: int) -> RecordError:
    return RecordError("dice_ran_out", "The deal has too few dice for seat {seat}.", seat=seat)
