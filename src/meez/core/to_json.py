"""Views, events and deals as plain JSON data."""

import re
from functools import cache
from typing import Any

Json = dict[str, Any]


def to_json(value: Any) -> Any:
    """Named tuples become objects and other tuples become lists, all the way down."""
    if not isinstance(value, tuple):
        return value
    items = [to_json(item) if isinstance(item, tuple) else item for item in value]
    fields = getattr(value, "_fields", None)
    return items if fields is None else dict(zip(fields, items, strict=True))


def event_to_json(event: Any) -> Json:
    told = {"type": event_code(event.__class__)}
    for field, value in zip(event._fields, event, strict=True):
        told[field] = to_json(value) if isinstance(value, tuple) else value
    return told


@cache
def event_code(event_type: type) -> str:
    """`RoundBegan` is "round_began"."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", event_type.__name__).lower()
