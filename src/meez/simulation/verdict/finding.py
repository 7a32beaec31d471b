"""One answer of a verdict, and the words that the answers share."""

from collections.abc import Sequence
from functools import reduce
from math import ceil
from typing import Literal, NamedTuple

from meez.core.language import Language, Name, Text, digits
from meez.core.to_json import Json
from meez.simulation.results import Share

TOO_EARLY = "too_early"
_MOST_LISTED = 6
_LEVELS = {
    "random": Text("Random"),
    "easy": Text("Easy"),
    "normal": Text("Normal"),
    "hard": Text("Hard"),
}


class Finding(NamedTuple):
    topic: Literal["places", "length", "skill", "cards"]
    answer: str  # a stable code
    text: Text

    def to_json(self, language: Language) -> Json:
        return {"topic": self.topic, "answer": self.answer, "text": self.text.tell(language)}


def paragraph(sentences: Sequence[Text]) -> Text:
    return reduce(lambda said, more: Text("{said} {more}", said=said, more=more), sentences)


def figure(number: float, unit: str = "") -> Name:
    """To one decimal place, unless that is 0."""
    written = f"{number:.1f}".removesuffix(".0") + unit
    return Name(written, digits(written, "fa"))


def percent(share: float) -> Name:
    return figure(100 * share, "%")


def with_range(share: Share) -> Text:
    value, low, high = map(percent, share)
    return Text("{value} ({low} to {high})", value=value, low=low, high=high)


def points_at_most(gap: float) -> Name:
    """Percentage points, rounded up, so that "within" stays true."""
    return figure(ceil(1000 * gap) / 10)


def shortened(names: Sequence[object]) -> list[object]:
    if len(names) <= _MOST_LISTED:
        return list(names)
    kept = _MOST_LISTED - 1
    return [*names[:kept], Text("{count} more", count=len(names) - kept)]


def bot_label(name: str) -> Text | str:
    return _LEVELS.get(name, name)
