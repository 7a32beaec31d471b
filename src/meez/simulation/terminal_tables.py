"""A summary as tables that fit the terminal. Headings wrap between words, never within one."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rich import box
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text as Verbatim  # Rich reads markup in a plain string

from meez.core.language import Language, Text, tell
from meez.simulation.figures import (
    Figure,
    Summary,
    blocks,
    figure_text,
    interval_text,
    margin_note,
    margin_text,
    reach,
)

_GAP = 2
_Interval = Callable[[Figure, Language], str]


class _Column(NamedTuple):
    heading: str
    cells: list[Verbatim]

    @property
    def narrowest(self) -> int:
        return max(_longest_word([self.heading]), *(cell.cell_len for cell in self.cells))


class Tables:
    """A comparison has a row for each rule set. Columns that do not fit go in further tables."""

    def __init__(self, summary: Summary, width: int, language: Language) -> None:
        items = [tell(item, language) for item in summary.items]
        names = [tell(own.label, language) if own.label else "" for own in summary.series]
        figures: list[Sequence[Figure]] = [own.figures for own in summary.series]
        self._labels, headings = items, names
        if summary.by_rules:
            self._labels, headings, figures = names, items, list(zip(*figures, strict=True))

        def columns(interval: _Interval) -> list[_Column]:
            return [
                _Column(heading, _cells(own, summary.shares, interval, language))
                for heading, own in zip(headings, figures, strict=True)
            ]

        self._width = width
        self._label_width = max(map(cell_len, self._labels))
        self._columns = columns(_both_ends)
        self.note: Text | None = None  # how the intervals are written, if not in full
        least = max(width // 4, _longest_word(self._labels))
        may_wrap = self._label_width > width // 2
        if summary.by_rules and summary.has_intervals and self._spare(self._columns) < 0:
            self._columns, self.note = columns(margin_text), margin_note()
            bare = [*columns(lambda figure, language: ""), _row_margins(summary, language)]
            bare_fits = self._spare(bare) + max(0, self._label_width - least) >= 0
            if bare_fits and self._spare(self._columns) < 0:
                self._columns, may_wrap = bare, True
                self.note = Text(
                    "± is the longest side of any 95% interval in its row, in percentage points."
                )
        if self._spare(self._columns) < 0 and may_wrap:
            fitting = self._label_width + self._spare(self._columns)
            self._label_width = fitting if fitting >= least else max(least, width // 2)

    def __iter__(self) -> Iterator[Table]:
        widths = [column.narrowest + _GAP for column in self._columns]
        for block in blocks(widths, self._width - 1 - self._label_width):
            yield self._table([self._columns[at] for at in block])

    def _spare(self, columns: Sequence[_Column]) -> int:
        return self._width - 1 - self._label_width - sum(own.narrowest + _GAP for own in columns)

    def _table(self, columns: Sequence[_Column]) -> Table:
        headed = any(column.heading for column in columns)
        table = Table(
            box=box.SIMPLE_HEAD, show_edge=False, show_header=headed, padding=(0, 0, 0, 1)
        )
        table.add_column(width=self._label_width, overflow="fold")
        spare = max(0, self._spare(columns))
        for at, column in enumerate(columns):
            wanted = max(0, cell_len(column.heading) - column.narrowest)
            extra = min(wanted, spare // (len(columns) - at))
            spare -= extra
            width = column.narrowest + extra
            table.add_column(
                Verbatim(column.heading), justify="right", width=width, overflow="fold"
            )
        for row, label in enumerate(self._labels):
            table.add_row(Verbatim(label), *(column.cells[row] for column in columns))
        return table


def _both_ends(figure: Figure, language: Language) -> str:
    return (told := interval_text(figure, language)) and f" ({told})"


def _row_margins(summary: Summary, language: Language) -> _Column:
    widest = (max(series.figures, key=reach, default=None) for series in summary.series)
    return _Column("", [Verbatim(margin_text(figure, language), "dim") for figure in widest])


def _cells(
    figures: Sequence[Figure], shares: bool, interval: _Interval, language: Language
) -> list[Verbatim]:
    ranges = [interval(figure, language) for figure in figures]
    widest = max(map(cell_len, ranges))
    return [
        Verbatim.assemble(
            figure_text(figure, shares, language),
            (" " * (widest - cell_len(own)) + own if own else "", "dim"),
        )
        for figure, own in zip(figures, ranges, strict=True)
    ]


def _longest_word(texts: Sequence[str]) -> int:
    return max((cell_len(word) for text in texts for word in text.split()), default=0)
