"""The kinds of value in a rules file. Each knows its limits and reads what a person gave."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from meez.core.errors import RulesError
from meez.core.language import Name, Text, printable
from meez.core.to_json import Json
from meez.core.user_input import INVISIBLE_MARKS, brief, fold, nearest, whole_number

Names = Mapping[str, Name | Text]  # of cards, by their keys

LONGEST_NAME = 40
_KEY = re.compile(rf"\w[\w\u200c-]{{0,{LONGEST_NAME - 1}}}")


@dataclass(frozen=True, kw_only=True)
class Field(ABC):
    label: Text | None = None  # an option, a figure or a table in plain words
    optional: bool = False
    # Filled in where stored rules lack the key: an option added later keeps the old behaviour.
    default: Any = None
    left_out: Any = None  # the value that an optional key stands for when it is absent

    @abstractmethod
    def read(self, value: object, key: str) -> Any:
        """The clean value. `key` is its dotted path, for the message if it is refused."""

    def told(self, value: Any, names: Names) -> object:
        """A clean value as a fact for a `Text`."""
        return value

    def told_absent(self) -> Text:
        return Text("none")

    def neighbours(self, value: Any) -> Sequence[Any]:
        """A few other values, to find out which words of the rules depend on this one."""
        return ()


class Zero(NamedTuple):
    """How to compare a figure whose 0 is no amount."""

    label: Text  # the figure's, with no word of the 0
    meaning: Text


@dataclass(frozen=True)
class Number(Field):
    """A whole number within limits."""

    least: int
    greatest: int
    zero: Zero | None = None

    def read(self, value: object, key: str) -> int:
        number = whole_number(value) if isinstance(value, str) else value
        if isinstance(number, float) and number.is_integer():
            number = int(number)
        if isinstance(number, bool) or not isinstance(number, int):
            raise _wrong_type(key, value, Text("a whole number"))
        if not self.least <= number <= self.greatest:
            raise RulesError(
                "out_of_range",
                "{key} must be from {least} to {greatest}, not {value}.",
                key=key,
                least=self.least,
                greatest=self.greatest,
                value=brief(value),
            )
        return number

    def neighbours(self, value: int | None) -> Sequence[int]:
        return () if value is None else (value + 1, value - 1)


@dataclass(frozen=True)
class Choice(Field):
    """One of a few lower-case words, each with its label."""

    choices: Mapping[str, Text]

    def read(self, value: object, key: str) -> str:
        return _one_of(self.choices, value, key)

    def told(self, value: str, names: Names) -> Text:
        return self.choices[value]

    def neighbours(self, value: str | None) -> Sequence[str]:
        return [choice for choice in self.choices if choice != value]


@dataclass(frozen=True)
class Picture(Field):
    """Which of its board's pictures a card has. One with no label is named after its card."""

    choices: Mapping[str, Text | None]

    def read(self, value: object, key: str) -> str:
        return _one_of(self.choices, value, key)

    def told(self, value: str, names: Names) -> object:
        return self.choices[value] or names.get(value, value)

    def told_absent(self) -> Text:
        return Text("its own")


@dataclass(frozen=True, kw_only=True)
class Key(Field):
    """The word by which moves and other tables refer to a card."""

    table: str | None = None  # the `CardTable` that holds the card, for the workshop to offer

    def offered(self, document: Json) -> Sequence[str] | None:
        """None if it may be any key."""
        return list(document.get(self.table, ())) if self.table else None

    def read(self, value: object, key: str) -> str:
        if isinstance(value, str) and _KEY.fullmatch(fold(value)):
            return fold(value)
        raise RulesError(
            "bad_card_key",
            "“{value}” in {key} is no card's key. Use up to {most} letters, digits, - and _.",
            key=key,
            value=brief(value),
            most=LONGEST_NAME,
        )

    def told(self, value: str, names: Names) -> object:
        return names.get(value, value)


@dataclass(frozen=True)
class Words(Field):
    """A card's name as players read it."""

    def read(self, value: object, key: str) -> str:
        words = " ".join(value.translate(INVISIBLE_MARKS).split()) if isinstance(value, str) else ""
        if not 0 < len(words) <= LONGEST_NAME or printable(words) != words:
            raise _wrong_type(key, value, Text("text of 1 to {most} letters", most=LONGEST_NAME))
        return words


@dataclass(frozen=True)
class ListOf(Field):
    """A list of up to `most` values of one kind."""

    item: Field
    most: int

    def read(self, value: object, key: str) -> list[Any]:
        if isinstance(value, str):  # as a flag or a form gives it: "1 2 3" or "[1, 2, 3]"
            value = re.findall(r"""[^\s\[\],،"']+""", value)
        if not isinstance(value, list):
            raise _wrong_type(key, value, Text("a list"))
        _check_length(len(value), self.most, key)
        return [self.item.read(item, key) for item in value]

    def told(self, value: list[Any], names: Names) -> object:
        return [self.item.told(item, names) for item in value] or Text("none")

    def neighbours(self, value: list[Any] | None) -> Sequence[list[Any]]:
        return [value[:-1]] if value else ()


@dataclass(frozen=True)
class ByPlayers(Field):
    """An option's value for each number of players, or an empty list.

    It holds where the rules leave that option out, so the option itself must be `optional`.
    """

    option: str
    item: Field
    counts: range

    def read(self, value: object, key: str) -> list[Any]:
        values = self._list.read(value, key)
        if 0 < len(values) < len(self.counts):
            expected = Text(
                "empty, or one value for each of {least} to {most} players",
                least=self.counts[0],
                most=self.counts[-1],
            )
            raise _wrong_type(key, value, expected)
        return values

    def told(self, value: list[Any], names: Names) -> object:
        return self._list.told(value, names)

    def neighbours(self, value: list[Any] | None) -> Sequence[list[Any]]:
        return [list(other) for other in zip(*map(self.item.neighbours, value or ()), strict=False)]

    @property
    def _list(self) -> ListOf:
        return ListOf(self.item, len(self.counts))


@dataclass(frozen=True)
class FieldTable(Field):
    """A table with fixed keys."""

    fields: Mapping[str, Field]

    def read(self, value: object, key: str) -> Json:
        if not isinstance(value, dict):
            raise _wrong_type(key, value, Text("a table"))
        prefix = f"{key}." if key else ""
        for name in value:
            if name not in self.fields:
                raise unknown_key(prefix + name, prefix + nearest(name, self.fields))
        clean = {}
        for name, field in self.fields.items():
            if name in value or field.default is not None:
                clean[name] = field.read(value.get(name, field.default), prefix + name)
            elif not field.optional:
                raise missing_key(prefix + name)
        return clean


CARD_NAME = FieldTable(dict.fromkeys(Name._fields, Words(optional=True)), optional=True)


@dataclass(frozen=True)
class CardTable(Field):
    """A table with one entry for each kind of card. Any card may carry its own name."""

    figures: Mapping[str, Field]
    most: int

    @property
    def card(self) -> FieldTable:
        return FieldTable({**self.figures, "name": CARD_NAME})

    def read(self, value: object, key: str) -> Json:
        if not isinstance(value, dict):
            raise _wrong_type(key, value, Text("a table"))
        _check_length(len(value), self.most, key)
        card = self.card
        return {
            Key().read(kind, key): card.read(item, f"{key}.{kind}") for kind, item in value.items()
        }


def missing_key(key: str) -> RulesError:
    return RulesError("missing_key", "The rules lack {key}.", key=key)


def unknown_key(key: str, suggestion: str) -> RulesError:
    return RulesError(
        "unknown_key",
        "The rules have no key “{key}”. The nearest is “{nearest}”.",
        key=brief(key),
        nearest=suggestion,
    )


def _one_of(choices: Mapping[str, object], value: object, key: str) -> str:
    if isinstance(value, str) and fold(value) in choices:
        return fold(value)
    raise RulesError(
        "unknown_choice",
        "{key} cannot be “{value}”. Its choices are {choices}.",
        key=key,
        value=brief(value),
        choices=list(choices),
    )


def _wrong_type(key: str, value: object, expected: Text) -> RulesError:
    return RulesError(
        "wrong_type",
        "{key} must be {expected}, not “{value}”.",
        key=key,
        expected=expected,
        value=brief(value),
    )


def _check_length(length: int, most: int, key: str) -> None:
    if length > most:
        raise RulesError("too_many", "{key} may have at most {most} entries.", key=key, most=most)
