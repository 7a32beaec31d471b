"""`meez simulate`."""

from pathlib import Path
from random import SystemRandom
from typing import Annotated, Any

import typer

from meez.bots import bots_of
from meez.cli.common import (
    GameArgument,
    JsonOption,
    LanguageOption,
    RulesOption,
    SetOption,
    number,
    warn,
)
from meez.core.language import Text

INTERRUPTED = 130


def _number(help_text: str) -> Any:
    return typer.Option(parser=number, metavar="N", help=help_text)


def _text(metavar: str, help_text: str) -> Any:
    return typer.Option(metavar=metavar, help=help_text)


def simulate(
    game: GameArgument,
    players: Annotated[int | None, _number("As many as the bots named, or 4.")] = None,
    games: Annotated[int, _number("How many to play under each rule set.")] = 1000,
    bots: Annotated[
        str | None,
        _text(
            "A,B,…",
            "random, easy, normal, hard, a style or module:Class. "
            "One fills all seats; normal if left out.",
        ),
    ] = None,
    rules: RulesOption = None,
    changes: SetOption = None,
    sweep: Annotated[
        list[str] | None,
        _text("KEY=A,B,C", "Compare a figure's values: rounds=4,6, liar_fine=0..4, players=2..4."),
    ] = None,
    against: Annotated[
        list[str] | None, _text("PRESET|FILE", "Compare with other rules. Repeat it for more.")
    ] = None,
    seed: Annotated[int | None, _number("Gives the same games again. Drawn if left out.")] = None,
    jobs: Annotated[int | None, _number("Processes. One for each core if left out.")] = None,
    cluster: Annotated[str | None, _text("ADDRESS", "Play on this Dask scheduler.")] = None,
    records: Annotated[str | None, _text("DIR", "Save each game's record here.")] = None,
    csv: Annotated[str | None, _text("FILE", "Write a row for each player of each game.")] = None,
    report: Annotated[str | None, _text("FILE.html", "Write a page with plots.")] = None,
    stats: Annotated[bool, typer.Option("--stats", help="Print all the report's figures.")] = False,
    verdict: Annotated[
        bool,
        typer.Option("--verdict", help="Judge skill and the cards too. Plays twice the games."),
    ] = False,
    as_json: JsonOption = False,
    language: LanguageOption = "en",
) -> None:
    """Play bots against each other, and show who wins."""
    from meez.cli.simulate_input import chosen_variants
    from meez.cli.simulate_output import follow, keep_evidence, show, stopped
    from meez.core.processes import usable_cores
    from meez.simulation.batches import Job
    from meez.simulation.conclusions import conclude, with_skill_games
    from meez.simulation.errors import BotFailedError
    from meez.simulation.files import check_writable
    from meez.simulation.run import run
    from meez.simulation.sweeps import split_list

    names = (bots_of(game).stand_in,) if bots is None else tuple(split_list(bots))
    variants = chosen_variants(
        game,
        players=players,
        bots=names,
        rules=rules,
        changes=changes or [],
        sweeps=sweep or [],
        against=against or [],
        language=language,
    )
    seed = SystemRandom().randrange(1_000_000) if seed is None else seed
    statistics = stats or verdict or bool(report) or len(variants) > 1
    job = Job(variants, names, seed, statistics, bool(csv), bool(records))
    if report:
        check_writable(Path(report))
    jobs = usable_cores() if jobs is None else jobs
    job = with_skill_games(job) if verdict else job
    try:
        results = follow(run(job, games, jobs, records, csv, cluster), games, language)
    except BotFailedError as failure:
        keep_evidence(failure, Path(records or "."))
        raise
    conclusions, played = conclude(job, results), results[0].games
    if played < games:
        warn(stopped(played, games, len(variants)), language)
    show(conclusions, language, as_json=as_json, stats=stats, verdict=verdict)
    if report and played:
        from meez.simulation.report import write_report

        write_report(Path(report), conclusions, language)
        warn(Text("The report is in {path}", path=report), language)
    if played < games:
        raise typer.Exit(INTERRUPTED)
