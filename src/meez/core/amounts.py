"""Amounts that games commonly speak of."""

from meez.core.language import Text, plural


def coins_text(count: int) -> Text:
    return plural("{count} coin", "{count} coins", count)


def points_text(count: int) -> Text:
    return plural("{count} point", "{count} points", count)
