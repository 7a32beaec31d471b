"""Reading the parts of a move or a deal from JSON."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from sys import intern

from meez.core.errors import RecordError, UnreadableMoveError
from meez.core.language import Text
from meez.core.to_json import Json
from meez.core.user_input import brief, fold

# No rules file allows a move with more cards, dice or coins than this.
LARGEST_COUNT = 10_000


def move_parts(data: object, shapes: Mapping[str, Sequence[str]]) -> tuple[str, Json]:
    """A move's type and its object. `shapes` gives the fields that each type may have."""
    if not isinstance(data, dict) or not data.get("type"):
        raise UnreadableMoveError("unreadable_move", 'A move is an object with a "type".')
    kind = data["type"]
    if not isinstance(kind, str) or fold(kind) not in shapes:
        raise UnreadableMoveError(
            "unknown_move",
            "“{kind}” is no move of this game. Its moves are {kinds}.",
            kind=brief(kind),
            kinds=list(shapes),
        )
    kind = fold(kind)
    for key in data:
        if key != "type" and key not in shapes[kind]:
            raise UnreadableMoveError(
                "unreadable_move", "The move “{kind}” has no “{key}”.", kind=kind, key=brief(key)
            )
    return kind, data


def read_count(value: object, key: str) -> int:
    """A move's field `key`, as a whole number from 0."""
    if type(value) is not int or value > LARGEST_COUNT:
        raise bad_move_part(key, Text("a whole number up to {most}", most=LARGEST_COUNT))
    if value < 0:
        raise UnreadableMoveError(
            "negative_count", "The number for “{key}” cannot be negative.", key=brief(key)
        )
    return value


def read_card(value: object, key: str) -> str:
    """A move's field `key`, as a card's key. The rules must still check that it exists."""
    if not isinstance(value, str):
        raise bad_move_part(key, Text("the name of a card"))
    return fold(brief(value))


def bad_move_part(key: str, expected: Text) -> UnreadableMoveError:
    return UnreadableMoveError(
        "unreadable_move",
        "The move's “{key}” must be {expected}.",
        key=brief(key),
        expected=expected,
    )


def deal_parts(data: object, players: int) -> tuple[int, Json]:
    """A deal's first seat and its object."""
    if not isinstance(data, dict):
        raise bad_deal_part("deal")
    return check_first(data.get("first"), players), data


def check_first(first: object, players: int) -> int:
    if type(first) is not int or not 0 <= first < players:
        raise RecordError("bad_deal", "The first seat must be from 0 to {last}.", last=players - 1)
    return first


def read_pile(value: object, key: str) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(card, str) for card in value):
        raise bad_deal_part(key)
    return tuple([intern(fold(card)) for card in value])  # a server holds thousands of deals


def check_same_cards(dealt: Iterable[str], expected: Iterable[str]) -> None:
    dealt_counts, expected_counts = Counter(dealt), Counter(expected)
    for card in (dealt_counts - expected_counts) + (expected_counts - dealt_counts):
        raise RecordError(
            "bad_deal",
            "The deal has {dealt} of “{card}” where the rules have {expected}.",
            card=brief(card),
            dealt=dealt_counts[card],
            expected=expected_counts[card],
        )


def bad_deal_part(key: str) -> RecordError:
    """The error to raise for a deal's field that these rules could not have given."""
    return RecordError("bad_deal", "The deal's “{key}” is missing or of the wrong kind.", key=key)
