"""What `meez simulate` shows while it runs, when it ends, and when a bot fails."""

import sys
from collections.abc import Generator
from contextlib import closing, nullcontext, redirect_stdout
from pathlib import Path
from typing import Any

from meez.cli.common import print_json
from meez.core.language import Language, Text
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


def show(compared: dict[str, Results], as_json: bool, stats: bool, language: Language) -> None:
    first = next(iter(compared.values()))
    if as_json:
        each = [{"rules": label, **results.to_json()} for label, results in compared.items()]
        print_json({**each[0], **({"variants": each} if len(each) > 1 else {})})
    elif first.games:
        from meez.simulation.terminal import print_results

        print_results(compared, stats, language)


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
