"""A run on a terminal: the progress bar, then the tables and the verdict."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich import progress
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text as Verbatim  # Rich reads markup in a plain string

from meez.core.language import Language, Text, tell
from meez.simulation.conclusions import Conclusions
from meez.simulation.figures import FEW_RULE_SETS, Summary
from meez.simulation.summaries import chapters, heading, headlines
from meez.simulation.terminal_tables import Tables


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


def print_results(
    conclusions: Conclusions, language: Language, *, every_figure: bool, every_verdict: bool
) -> None:
    """The verdict comes last, where it stays on the screen."""
    screen, compared = _Screen(language), conclusions.compared
    screen.heading(heading(compared))
    shown = headlines(compared)
    if every_figure:
        shown = [summary for _, summaries in chapters(compared) for summary in summaries]
    for summary in shown:
        screen.summary(summary)
    verdicts = list(conclusions.verdicts.items())
    told = verdicts if every_verdict or len(verdicts) <= FEW_RULE_SETS else verdicts[:1]
    if conclusions.ranking:
        screen.summary(conclusions.ranking.summary)
    for label, verdict in told:
        of_one = Text("Verdict on “{rules}”", rules=label)
        screen.title(of_one if len(verdicts) > 1 else Text("Verdict"))
        screen.points([finding.text for finding in verdict.findings])
    if conclusions.ranking:
        screen.title(conclusions.ranking.text)
    print()
    for note in conclusions.notes:
        screen.say(note, "dim")
    if len(told) < len(verdicts):
        screen.say(Text("--verdict and --stats print the verdict on every rule set."), "dim")
    screen.say(
        Text(
            "{decisions} decisions in {seconds} seconds.",
            decisions=sum(
                own.decisions for own in (*compared.values(), *conclusions.skill.values())
            ),
            seconds=round(max(results.seconds for results in compared.values()), 1),
        )
    )


class _Screen:
    def __init__(self, language: Language) -> None:
        self._console, self._language = Console(highlight=False), language

    def say(self, text: Text, style: str = "") -> None:
        self._console.print(Verbatim(tell(text, self._language), style=style))

    def heading(self, text: Text) -> None:
        """One that is too long breaks at its colon, so that the seed stays beside its word."""
        told = tell(text, self._language)
        if cell_len(told) > self._console.width:
            told = ":\n".join(told.rsplit(": ", 1))
        self._console.print(Verbatim(told))

    def title(self, text: Text) -> None:
        print()
        self.say(text, "bold")

    def points(self, texts: Iterable[Text]) -> None:
        for text in texts:
            lines = Verbatim(tell(text, self._language)).wrap(
                self._console, self._console.width - 3
            )
            print(" -", "\n   ".join(line.plain.rstrip() for line in lines))

    def summary(self, summary: Summary) -> None:
        tables = Tables(summary, self._console.width, self._language)
        self.title(summary.title)
        self.say(summary.note, "dim")
        if tables.note:
            self.say(tables.note, "dim")
        for at, table in enumerate(tables):
            if at:
                print()
            self._console.print(table)
