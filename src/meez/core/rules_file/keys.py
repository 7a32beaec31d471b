"""The two spellings of a figure's key: `goods.silk.value`, and `silk.value`."""

from meez.core.rules_file.format import RulesFormat


def same_figure(one: str, other: str, rules_format: RulesFormat) -> bool:
    """Whether two folded keys name one figure."""
    short, long = sorted((one, other), key=len)
    return long in (short, *(f"{table}.{short}" for table in ("options", *rules_format.tables)))
