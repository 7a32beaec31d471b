"""What `meez simulate` shows while it runs, when it ends, and when a bot fails."""

import sys
from collections.abc import Generator
from contextlib import closing, nullcontext, redirect_stdout
from pathlib import Path
from typing import Any

from meez.cli.common import print_json
from meez.core.language import Language, Text
from meez.simulation.conclusions import Conclusions
from meez.simulation.errors import BotFailedError, SimulationError
from meez.simulation.files import writing
from meez.simulation.results import Results


def follow(
    steps: Generator[tuple[Results, ...], None, None], games: int, language: Language
) -> tuple[Results, ...]:
    """The last results: at the end, or at Ctrl-C."""
    bar: Any = nullcontext(lambda _: None)
    if sys.stderr.isatty():
        from meez.simulation.terminal import progress_bar

        bar = progress_bar(games, language)
    # What a user's bot prints must not end up in the JSON.
    with redirect_stdout(sys.stderr):
        results = next(steps)
        try:
            with closing(steps), bar as advance:
                advance(0)
                for results in steps:
                    advance(results[0].games)
        except KeyboardInterrupt:
            pass
    return results


def stopped(done: int, games: int, rule_sets: int) -> Text:
    if rule_sets == 1:
        return Text("Stopped after {done} of {games} games.", done=done, games=games)
    return Text(
        "Stopped after {done} of {games} games under each rule set.", done=done, games=games
    )


def show(
    conclusions: Conclusions, language: Language, *, as_json: bool, stats: bool, verdict: bool
) -> None:
    if as_json:
        print_json(conclusions.to_json(language))
    elif any(results.games for results in conclusions.compared.values()):
        from meez.simulation.terminal import print_results

        print_results(conclusions, language, every_figure=stats, every_verdict=stats or verdict)


def keep_evidence(failure: BotFailedError, folder: Path) -> None:
    """Save the game up to the failure, and add the file to the message."""
    path = folder / f"failed-{failure.record.game.name}-{failure.seed}.json"
    try:
        with writing(path):
            folder.mkdir(parents=True, exist_ok=True)
            failure.record.save(path)
        saved = Text("The game up to there is in {path}", path=str(path))
    except SimulationError as error:
        saved = error.text
    failure.text = Text("{failure} {saved}", failure=failure.text, saved=saved)
