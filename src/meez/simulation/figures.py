"""A titled table of figures, and how its figures are written."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from meez.core.language import Language, Name, Text, digits
from meez.simulation.results import Share

Figure = Share | float | None
FEW_RULE_SETS = 3  # so many can each have a colour and a verdict without crowding


class Series(NamedTuple):
    """The figures of one rule set, or of one bot."""

    label: str
    figures: Sequence[Figure]
    even: float | None = None  # the share that chance alone would give


class Summary(NamedTuple):
    title: Text
    note: Text
    items: Sequence[object]  # what each figure is of, as `language.tell` takes it
    series: Sequence[Series]
    shares: bool = False
    edges: Sequence[int] = ()  # if the items are a histogram's bins
    by_rules: bool = False  # whether the series are the rule sets of a comparison

    @property
    def has_intervals(self) -> bool:
        return any(isinstance(own, Share) for series in self.series for own in series.figures)


def value_of(figure: Share | float) -> float:
    return figure.value if isinstance(figure, Share) else figure


def reach(figure: Figure) -> float:
    """The longer side of its interval."""
    if not isinstance(figure, Share):
        return 0
    return max(figure.high - figure.value, figure.value - figure.low)


def figure_text(figure: Figure, shares: bool, language: Language) -> str:
    if figure is None:
        return "–"
    value = value_of(figure)
    return digits(f"{value:.1%}" if shares else f"{value:z.2f}", language)


def interval_text(figure: Figure, language: Language) -> str:
    if not isinstance(figure, Share):
        return ""
    low, high = (figure_text(end, True, language) for end in figure[1:])
    return Text("{low} to {high}", low=Name(low, low), high=Name(high, high)).tell(language)


def margin_text(figure: Figure, language: Language) -> str:
    """An interval where there is no room for both ends."""
    if not isinstance(figure, Share):
        return ""
    return digits(f"+{100 * reach(figure):.1f}", language).replace("+", "±")


def margin_note() -> Text:
    return Text("± is the longer side of the 95% interval, in percentage points.")


def blocks(widths: Sequence[int], room: int) -> list[range]:
    """The columns of these widths, split as evenly as can be into the fewest runs that fit."""
    fewest = _filled(widths, room)
    tighter: Iterable[list[range]] = (_filled(widths, less) for less in range(1, room))
    return next((runs for runs in tighter if len(runs) == len(fewest)), fewest)


def _filled(widths: Sequence[int], room: int) -> list[range]:
    runs: list[range] = []
    for at in range(len(widths)):
        if runs and sum(widths[runs[-1].start : at + 1]) <= room:
            runs[-1] = range(runs[-1].start, at + 1)
        else:
            runs.append(range(at, at + 1))
    return runs
