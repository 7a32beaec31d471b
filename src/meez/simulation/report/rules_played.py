"""The figures of the rules that were played: those that differ, and the options that do not."""

from collections.abc import Iterator
from typing import NamedTuple

from meez.core.language import Language, Text, tell
from meez.core.to_json import Json
from meez.simulation.report.heat_maps import Cell, Grid, grids
from meez.simulation.summaries import Compared


class RulesPlayed(NamedTuple):
    differing: list[Grid]
    shared: list[tuple[object, object]]  # an option's label, and its value


def rules_played(compared: Compared, language: Language) -> RulesPlayed:
    headings, columns, shared = [], [], []
    for label, values, differs in _figures(compared):
        if differs:
            headings.append(tell(label, language))
            columns.append([Cell(tell(value, language) or "–") for value in values])
        else:
            shared.append((label, values[0]))
    rows = [
        (tell(label, language), [column[at] for column in columns])
        for at, label in enumerate(compared)
    ]
    return RulesPlayed(grids(headings, rows), shared)


def _figures(compared: Compared) -> Iterator[tuple[object, list[object], bool]]:
    """Every option, and each card's figure that differs: its label, its values, whether they do."""
    games = [results.game for results in compared.values()]
    if len({game.players for game in games}) > 1:
        yield Text("Number of players"), [game.players for game in games], True
    options = games[0].rules_format.options
    rule_sets = [dict(_flattened(game.as_played)) for game in games]
    for place in dict.fromkeys(place for rules in rule_sets for place in rules):
        values = [rules.get(place, "–") for rules in rule_sets]
        differs = any(value != values[0] for value in values)
        if place[0] == "options":
            option = options[place[1]]
            told = [value if value == "–" else option.told(value, {}) for value in values]
            yield option.label or place[1], told, differs
        elif differs:
            yield ".".join(place), values, True


def _flattened(
    table: Json, place: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, (*place, key))
        else:
            yield (*place, key), value
