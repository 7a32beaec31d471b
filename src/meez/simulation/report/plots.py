"""A summary's plot, as SVG that is as wide as a phone.

Words stay text, so the browser shapes Persian with the page's font, and the style sheet can
recolour them. Nothing is laid out by Matplotlib's measure of a word, which would not be the same.
"""

import io
import warnings
from itertools import accumulate
from math import nan
from textwrap import wrap
from typing import Any
from xml.etree import ElementTree

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from meez.core.language import Language, digits, tell
from meez.simulation.figures import FEW_RULE_SETS, Summary, figure_text, value_of
from meez.simulation.results import Share

# Lengths are in the SVG's own units, which are about a phone's pixels.
_WIDTH, _LETTER, _LINE, _GAP, _VALUE_ROOM = 330, 6.8, 17, 9, 46
_LONGEST_SIDE_LABEL = 16
_SMALL_HEIGHT = 22
_TICK_ROOM = 18
_PALETTE = ("#c8552b", "#2f7fc1", "#3a9a6b", "#c99a1e", "#9467bd", "#d0679d", "#6f7f8a", "#1aa3b0")
_INK = "#8a7a66"  # shows on a light page and on a dark one
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 12,
}


def colours(count: int) -> list[str]:
    if count <= len(_PALETTE):
        return list(_PALETTE[:count])
    return [
        mpl.colors.to_hex(mpl.colormaps["turbo"]((at + 1) / (count + 1))) for at in range(count)
    ]


def has_colour_for_each(summary: Summary) -> bool:
    """Many rule sets cannot be told apart by colour, nor can unlike even shares have one line."""
    few = not summary.by_rules or len(summary.series) <= FEW_RULE_SETS
    return few and len({series.even for series in summary.series}) == 1


def plot(summary: Summary, language: Language) -> str:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|.*does not support")  # the browser draws the words
        histogram = _histogram if has_colour_for_each(summary) else _small_histograms
        figure = (histogram if summary.edges else _bars)(summary, language)
        drawing = io.StringIO()
        figure.savefig(drawing, format="svg", transparent=True)
    return _inline(drawing.getvalue())


def _bars(summary: Summary, language: Language) -> Figure:
    """Bars grow from the side where a line begins. Long labels go above them, short ones beside.

    Bars with intervals get an axis, and their figures stand before them: at a whisker's end, a
    figure would be read as that end's.
    """
    ranged = summary.has_intervals
    before, after = (_VALUE_ROOM, _TICK_ROOM) if ranged else (0, _VALUE_ROOM)
    labels = [tell(row, language) for row in summary.items]
    longest = max(sum(map(str.isprintable, label)) for label in labels)
    beside = longest <= _LONGEST_SIDE_LABEL
    margin = before + ((longest + 2) * _LETTER if beside else 2)
    if not beside:
        labels = ["\n".join(_lines(label)) for label in labels]
    thickness = _LINE if len(summary.series) == 1 else _LINE - 3
    tops, height = [], 4.0 + _LINE * ranged
    for label in labels:
        height += 0 if beside else _LINE * (label.count("\n") + 1) + 2
        tops.append(height)
        height += thickness * len(summary.series) + _GAP
    height += _LINE * ranged
    start, end = ("right", "left") if language == "fa" else ("left", "right")
    figure, axes = _canvas(height, (0, 0, 0, 0))
    least, most = _extent(summary)
    ticks = _share_ticks(most) if ranged else []
    most = max([most, *ticks])
    unit = (most - least) / (_WIDTH - margin - after)
    limits = (least - margin * unit, most + after * unit)
    axes.set(xlim=limits[::-1] if language == "fa" else limits, ylim=(height, 0))
    axes.set_axis_off()
    span = thickness * len(summary.series)
    for label, top in zip(labels, tops, strict=True):
        if beside:
            _write(axes, least - (before + 8) * unit, top + span / 2, label, end, language)
            continue
        for up, line in enumerate(reversed(label.split("\n"))):
            _write(axes, least - before * unit, top - 2 - _LINE * (up + 0.5), line, start, language)
    for at, (series, colour) in enumerate(
        zip(summary.series, colours(len(summary.series)), strict=True)
    ):
        middles = [top + thickness * (at + 0.5) for top in tops]
        values = [value_of(own or 0) for own in series.figures]
        axes.barh(middles, values, thickness - 2, color=colour, clip_on=False)
        for middle, value, own in zip(middles, values, series.figures, strict=True):
            x, side = (-6 * unit, end) if ranged else (max(0, value) + 5 * unit, start)
            _write(axes, x, middle, figure_text(own, summary.shares, language), side, language, 11)
            if isinstance(own, Share):
                xs = [own.low] * 3 + [own.high] * 3
                ys = [middle + offset for offset in (-3, 3, 0, 0, -3, 3)]
                axes.plot(xs, ys, linewidth=1.2, clip_on=False, gid="inked")
    ys = [y for top in tops for y in (top - _GAP / 2, top + span + _GAP / 2, nan)]
    axes.plot([0] * len(ys), ys, color=_INK, linewidth=1, clip_on=False)
    for tick in ticks:
        axes.plot([tick] * len(ys), ys, color=_INK, alpha=0.3, linewidth=1, zorder=0, clip_on=False)
        words = digits(f"{100 * tick:g}%", language)
        for middle in (_LINE / 2, height - _LINE / 2):
            _write(axes, tick, middle, words, "center", language, 11)
    if even := summary.series[0].even:
        axes.plot([even] * len(ys), ys, ":", linewidth=1, clip_on=False, gid="inked")
    return figure


def _share_ticks(most: float) -> list[float]:
    return [float(tick) for tick in MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]).tick_values(0, most)]


def _extent(summary: Summary) -> tuple[float, float]:
    figures = [own for series in summary.series for own in series.figures if own is not None]
    values = [
        0,
        summary.series[0].even or 0,
        *(own.high if isinstance(own, Share) else own for own in figures),
    ]
    return min(values), max(values) if any(values) else 1


def _histogram(summary: Summary, language: Language) -> Figure:
    """A number line runs from left to right in Persian too."""
    figure, axes = _canvas(190, (40, 26, 14, 10))
    edges = [edge - 0.5 for edge in summary.edges]  # so that a whole number is its bar's middle
    for series, colour in zip(summary.series, colours(len(summary.series)), strict=True):
        heights: Any = series.figures
        if len(summary.series) == 1:
            width = edges[1] - edges[0]
            middles = [edge + width / 2 for edge in edges[:-1]]
            axes.bar(middles, heights, width * 0.88, color=colour, clip_on=False)
        else:
            axes.stairs(heights, edges, color=colour, fill=True, alpha=0.15, clip_on=False)
            axes.stairs(heights, edges, color=colour, linewidth=2, clip_on=False)
    _number_line(axes, edges, language)
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda y, _: _directed(digits(f"{y:.0%}", language), language))
    axes.grid(axis="y", color=_INK, alpha=0.3, clip_on=False)
    return figure


def _small_histograms(summary: Summary, language: Language) -> Figure:
    """One under another, on one number line and to one scale."""
    labels = [_lines(tell(series.label, language)) for series in summary.series]
    floors = list(accumulate(_LINE * len(lines) + _SMALL_HEIGHT + _GAP for lines in labels))
    figure, axes = _canvas(floors[-1] + 48, (10, 24, 10, 24))
    edges = [edge - 0.5 for edge in summary.edges]
    _number_line(axes, edges, language)
    shares = [[value_of(own or 0) for own in series.figures] for series in summary.series]
    unit = _SMALL_HEIGHT / max(map(max, shares))
    left, right = axes.get_xlim()
    x, side = (right, "right") if language == "fa" else (left, "left")
    for lines, floor, own in zip(labels, floors, shares, strict=True):
        tops = [floor - unit * share for share in own]
        axes.stairs(tops, edges, baseline=floor, color=_PALETTE[0], fill=True, clip_on=False)
        axes.plot([left, right], [floor, floor], color=_INK, linewidth=1, clip_on=False)
        for up, line in enumerate(reversed(lines)):
            _write(axes, x, floor - _SMALL_HEIGHT - _LINE * (up + 0.5), line, side, language)
    axes.set(ylim=(floors[-1], 0), yticks=[])
    axes.tick_params(labeltop=True)
    axes.grid(axis="x", color=_INK, alpha=0.2, clip_on=False)
    return figure


def _number_line(axes: Axes, edges: list[float], language: Language) -> None:
    spare = max(0, 5 - (edges[-1] - edges[0])) / 2
    axes.set_xlim(edges[0] - spare, edges[-1] + spare)
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda x, _: _directed(digits(f"{x:z.0f}", language), language))
    axes.tick_params(length=0, pad=6, labelsize=11)
    axes.set_axisbelow(True)
    axes.spines[:].set_visible(False)


def _lines(label: str) -> list[str]:
    return wrap(label, int(_WIDTH / _LETTER), break_on_hyphens=False)


def _canvas(height: float, margins: tuple[int, int, int, int]) -> tuple[Figure, Axes]:
    left, bottom, right, top = margins
    figure = Figure(figsize=(_WIDTH / 72, height / 72))
    figure.subplots_adjust(left / _WIDTH, bottom / height, 1 - right / _WIDTH, 1 - top / height)
    return figure, figure.add_subplot()


def _write(
    axes: Axes, x: float, middle: float, words: str, side: str, language: Language, size: int = 12
) -> None:
    baseline = middle + size * 0.35
    axes.text(x, baseline, _directed(words, language), ha=side, va="baseline", fontsize=size)


def _directed(words: str, language: Language) -> str:
    """The plot itself is left-to-right, or its anchors would swap sides."""
    return f"\u2067{words}\u2069" if language == "fa" else words


def _inline(document: str) -> str:
    """Drop what only a file of its own needs, and the ids that other plots would repeat."""
    root = ElementTree.fromstring(document)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib.pop("clip-path", None)
        if element.attrib.pop("id", None) == "inked":
            element.set("class", "inked")
    for element in root.findall("metadata") + root.findall("defs"):
        root.remove(element)
    root.attrib = {"viewBox": root.attrib["viewBox"], "aria-hidden": "true"}
    return ElementTree.tostring(root, encoding="unicode")
