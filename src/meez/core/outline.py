"""How `print` shows a state or a view. `repr` stays exact."""

from collections.abc import Iterator
from typing import Any

_WIDTH = 96
_MOST_ITEMS = 12


def outline(value: Any) -> str:
    """A named tuple as an indented outline, with long piles cut short."""
    return "\n".join(_lines(type(value).__name__, value, ""))


def _lines(label: str, value: Any, indent: str) -> Iterator[str]:
    line = f"{indent}{label}: {_inline(value)}"
    if len(line) <= _WIDTH or not _is_compound(value):
        yield line
        return
    yield f"{indent}{label}"
    for name, item in zip(getattr(value, "_fields", range(len(value))), value, strict=True):
        yield from _lines(str(name), item, f"{indent}  ")


def _inline(value: Any) -> str:
    if hasattr(value, "_fields"):
        return (
            f"({', '.join(f'{name}: {_inline(item)}' for name, item in value._asdict().items())})"
        )
    if not isinstance(value, tuple | bytes):
        return str(value)
    rest = f" and {len(value) - _MOST_ITEMS} more" if len(value) > _MOST_ITEMS else ""
    return f"[{' '.join(map(_inline, value[:_MOST_ITEMS]))}{rest}]"


def _is_compound(value: Any) -> bool:
    return hasattr(value, "_fields") or (
        isinstance(value, tuple) and any(isinstance(item, tuple | bytes) for item in value)
    )
