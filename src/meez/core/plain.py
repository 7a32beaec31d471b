"""Views, events and deals as plain JSON data."""

import re
from functools import cache
from typing import Any

Json = dict[str, Any]


def plain(value: Any) -> Any:
    """Named tuples become objects and other tuples become lists, all the way down."""
    if not isinstance(value, tuple):
        return value
    items = [plain(item) if isinstance(item, tuple) else item for item in value]
    fields = getattr(value, "_fields", None)
    return items if fields is None else dict(zip(fields, items, strict=True))


def plain_event(event: Any) -> Json:
    return {"type": event_code(event.__class__), **plain(event)}


@cache
def event_code(event_type: type) -> str:
    """`RoundBegan` is "round_began"."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", event_type.__name__).lower()
