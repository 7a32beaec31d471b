"""A comparison as tables with a row for each rule set, each narrow enough for a phone."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from meez.core.language import Language, Text, tell
from meez.simulation.figures import Figure, Summary, blocks, figure_text, margin_text, value_of
from meez.simulation.results import Share

# In letters of the table's font.
_PHONE_WIDTH, _GAP = 44, 1
_DEEPEST_AT = 0.5  # the relative gap that gets the deepest colour
_LEAST_SCALE = 0.1  # of the table's largest figure, or a column of near zeros would stand out most


class Cell(NamedTuple):
    text: str
    margin: str = ""
    shade: float = 0  # from -1, far below, to 1, far above


class Grid(NamedTuple):
    headings: list[str]
    widths: list[int]
    rows: list[tuple[str, list[Cell]]]
    crowded: bool  # on a phone, each label needs a line of its own


def grids(headings: Sequence[str], rows: Sequence[tuple[str, Sequence[Cell]]]) -> list[Grid]:
    widths = [
        _GAP + _longest_word([heading, *(cells[at].text for _, cells in rows)])
        for at, heading in enumerate(headings)
    ]
    split = blocks(widths, _PHONE_WIDTH)
    room = _PHONE_WIDTH - _GAP - max(_letters(label) for label, _ in rows)
    crowded = any(sum(widths[at] for at in block) > room for block in split)
    return [
        Grid(
            [headings[at] for at in block],
            [widths[at] for at in block],
            [(label, [cells[at] for at in block]) for label, cells in rows],
            crowded,
        )
        for block in split
    ]


def heat_map(summary: Summary, language: Language) -> list[Grid]:
    rows = [
        (
            tell(series.label, language),
            [
                Cell(
                    figure_text(figure, summary.shares, language),
                    margin_text(figure, language),
                    shade,
                )
                for figure, shade in zip(series.figures, shades, strict=True)
            ],
        )
        for series, shades in zip(summary.series, _shades(summary), strict=True)
    ]
    return grids([tell(item, language) for item in summary.items], rows)


def colour_note(summary: Summary) -> Text:
    if summary.series[0].even:
        note = Text("Orange is above an even share, and blue is below it.")
    else:
        note = Text("Orange is above its column's mean, and blue is below it.")
    if not summary.has_intervals:
        return note
    return Text(
        "{note} Only the part of a gap that lies beyond the interval is coloured.", note=note
    )


def _shades(summary: Summary) -> list[list[float]]:
    """The scale is fixed, so that rule sets that hardly differ look alike."""
    columns = [
        [value_of(figure) for figure in column if figure is not None] or [0]
        for column in zip(*(series.figures for series in summary.series), strict=True)
    ]
    sizes = [max(map(abs, column)) for column in columns]

    def shade(figure: Figure, at: int, even: float | None) -> float:
        scale = even or max(sizes[at], _LEAST_SCALE * max(sizes))
        if figure is None or not scale:
            return 0
        gap = _shown_gap(figure, even or fmean(columns[at])) / scale
        return round(max(-1, min(1, gap / _DEEPEST_AT)), 2)

    return [
        [shade(figure, at, series.even) for at, figure in enumerate(series.figures)]
        for series in summary.series
    ]


def _shown_gap(figure: Share | float, usual: float) -> float:
    """From the nearer end of its interval, so that luck gets no colour."""
    if isinstance(figure, Share):
        return min(max(usual, figure.low), figure.high) - usual
    return figure - usual


def _longest_word(texts: Sequence[str]) -> int:
    return max(_letters(word) for text in texts for word in text.split())


def _letters(text: str) -> int:
    return sum(map(str.isprintable, text))
