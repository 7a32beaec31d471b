"""Reading and replacing one value of a rules file, by the keys that lead to it."""

from typing import Any

from meez.core.to_json import Json

Place = tuple[str, ...]


def value_at(document: Json, place: Place) -> Any:
    """None where there is none."""
    value: Any = document
    for key in place:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def with_value(document: Json, place: Place, value: Any) -> Json:
    """A copy that shares all else with the document. None takes the value out."""
    key, *within = place
    if within:
        value = with_value(document.get(key, {}), tuple(within), value)
    if value is None:
        return {other: kept for other, kept in document.items() if other != key}
    return {**document, key: value}
