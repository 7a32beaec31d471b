"""Amounts that games commonly speak of."""

from functools import lru_cache

from meez.core.language import Phrase, Text, plural


def coins_text(count: int) -> Text:
    return plural("{count} coin", "{count} coins", count)


@lru_cache(maxsize=256)
def coins_phrase(count: int) -> Phrase:
    return Phrase(coins_text(count))


def points_text(count: int) -> Text:
    return plural("{count} point", "{count} points", count)
