"""A run on a terminal: the progress bar, then the tables."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text as Verbatim  # Rich reads markup in a plain string

from meez.core.language import Language, Text, tell
from meez.simulation.summaries import (
    Compared,
    Summary,
    chapters,
    figure_text,
    heading,
    headlines,
    interval_text,
)

_LABEL_WIDTH, _COLUMN_WIDTH = 8, 24


@contextmanager
def progress_bar(games: int, language: Language) -> Iterator[Callable[[int], None]]:
    """Gives the function that moves the bar. It starts no thread, since a pool may fork."""
    bar = progress.Progress(
        progress.BarColumn(),
        progress.TextColumn("{task.description}"),
        progress.TimeRemainingColumn(),
        console=Console(file=sys.stderr),
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=games)

    def advance(done: int) -> None:
        words = Text("{done} of {games} games", done=done, games=games).tell(language)
        bar.update(task, completed=done, description=words, refresh=True)

    with bar:
        yield advance


def print_results(compared: Compared, everything: bool, language: Language) -> None:
    console = Console(highlight=False)
    print(heading(compared).tell(language))
    columns = max(1, (console.width - _LABEL_WIDTH) // _COLUMN_WIDTH)
    shown = headlines(compared)
    if everything:
        shown = [summary for _, summaries in chapters(compared) for summary in summaries]
    for summary in shown:
        console.print(Verbatim(f"\n{summary.title.tell(language)}", style="bold"))
        console.print(Verbatim(summary.note.tell(language), style="dim"))
        for start in range(0, len(summary.series), columns):
            part = summary._replace(series=summary.series[start : start + columns])
            console.print(_table(part, language))
    seconds = max(results.seconds for results in compared.values())
    pace = Text(
        "{decisions} decisions in {seconds} seconds.",
        decisions=sum(results.decisions for results in compared.values()),
        seconds=round(seconds, 1),
    )
    print(f"\n{pace.tell(language)}")


def _table(summary: Summary, language: Language) -> Table:
    labelled = any(series.label for series in summary.series)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, show_header=labelled, padding=(0, 0, 0, 1))
    table.add_column(overflow="fold")
    for series in summary.series:
        table.add_column(Verbatim(tell(series.label, language)), justify="right", overflow="fold")
    for row, label in enumerate(summary.rows):
        cells = []
        for series in summary.series:
            cell = Verbatim(figure_text(series.figures[row], summary.shares, language))
            if interval := interval_text(series.figures[row], language):
                cell.append(f" {f'({interval})':>16}", style="dim")
            cells.append(cell)
        table.add_row(Verbatim(tell(label, language)), *cells)
    return table
