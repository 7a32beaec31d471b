"""A game's own statistics, with whatever it leaves out filled in as empty."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from meez.core.game import AnyGame
from meez.core.record import Record
from meez.core.statistics import Observation, Statistics
from meez.games.registry import installed

_NONE = Statistics[Any](observe=lambda record: Observation())


class Observed(Observation):
    """With the kinds of card that came up, were tried for and paid, if the game tells them."""

    offered: Collection[str] | None = None
    tried: Collection[str] | None = None
    paid: Collection[str] | None = None


def statistics_of(game: AnyGame) -> Statistics[Any]:
    return installed(game.name).statistics.loaded or _NONE


def counted_cards(game: AnyGame) -> list[str]:
    return list(game.card_names) if statistics_of(game).taking else []


def observe(record: Record) -> Observed:
    statistics = statistics_of(record.game)
    rounds, cards, counts = statistics.observe(record)
    nothing = [Counter[str]()] * record.game.players
    observed = Observed(rounds, cards or nothing, counts or nothing)
    if statistics.offered:
        observed.offered = statistics.offered(record)
    if statistics.tried:
        observed.tried = statistics.tried(record)
    if statistics.paid:
        observed.paid = statistics.paid(record)
    return observed
