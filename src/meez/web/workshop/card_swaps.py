"""What turns a preset's printed cards into a variant's."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from meez.core.to_json import Json


class Face(NamedTuple):
    """Equal for two pieces if one can stand in for the other."""

    name: str
    marks: tuple[str, ...]  # its label and figures, by which a reader can tell it from another
    whole: bytes


def card_swaps(old: Counter[Face], new: Counter[Face]) -> list[Json]:
    """Each has an `action`, and the `name`, `marks` and `count` of its cards."""
    by_name: dict[str, tuple[Counter[Face], Counter[Face]]] = {}
    for side, faces in enumerate((old, new)):
        for face, count in faces.items():
            by_name.setdefault(face.name, (Counter(), Counter()))[side][face] = count
    return [
        {"action": action, "name": name, "marks": marks, "count": count}
        for name, sides in by_name.items()
        for action, marks, count in _swaps(*sides)
        if count > 0
    ]


def _swaps(old: Counter[Face], new: Counter[Face]) -> Iterator[tuple[str, list[str], int]]:
    """Among cards of one name."""
    gone, added = old - new, (new - old).total()
    if gone == old:
        replaced = min(gone.total(), added)
        yield "remove", [], gone.total() - replaced
        yield "replace", [], replaced
        yield "add", [], added - replaced
        return
    for face, count in gone.items():
        own = [mark for mark in face.marks if any(mark not in other.marks for other in old)]
        yield "remove", own, count
    yield "add", [], added
