"""A key as it is typed: in full (`goods.silk.value`), short (`silk.value`), or with a slip."""

from difflib import SequenceMatcher
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from meez.core.rules_file.format import RulesFormat

_ALIKE = 0.75  # one wrong letter in four


def is_slip_for(typed: str, key: str) -> bool:
    return SequenceMatcher(None, typed[:80], key).ratio() >= _ALIKE


def same_figure(one: str, other: str, rules_format: "RulesFormat") -> bool:
    """Whether two folded keys name one figure."""
    short, long = sorted((one, other), key=len)
    return long in (short, *(f"{table}.{short}" for table in ("options", *rules_format.tables)))
