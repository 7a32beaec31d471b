"""`meez replay`."""

from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from meez.cli.common import JsonOption, LanguageOption, print_json
from meez.core.language import Language, Text, digits
from meez.core.record import Record, ReplayError
from meez.core.ties import tie_in
from meez.games import read_record


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: JsonOption = False,
    language: LanguageOption = "en",
) -> None:
    """Check a record, and tell its game move by move."""
    try:
        record = read_record(file)
    except ReplayError as error:
        if not as_json:
            print(*_story(error.good_part, language), sep="\n")
        raise
    if as_json:
        outcome = record.outcome
        scores, winners = (outcome.scores, outcome.winners) if outcome else (None, None)
        print_json({"over": outcome is not None, "scores": scores, "winners": winners})
    else:
        print(*_story(record, language), "", *_result(record, language), sep="\n")


def _names(record: Record) -> Sequence[str | Text]:
    return record.names or [Text("Seat {seat}", seat=seat) for seat in range(record.game.players)]


def _story(record: Record, language: Language) -> Iterator[str]:
    game, names = record.game, _names(record)
    yield Text("{game}: {names}", game=game.title, names=list(names)).tell(language)
    for number, events in enumerate([record.opening, *(step.events for step in record.steps)]):
        margin = digits(str(number), language) if number else ""
        for event in events:
            if line := game.narrate(event, names):
                yield f"{margin:>4}  {line.tell(language)}"
                margin = ""


def _result(record: Record, language: Language) -> Iterator[str]:
    outcome = record.outcome
    if outcome is None:
        yield Text("The record stops before the end of the game.").tell(language)
        return
    for name, score, parts in zip(_names(record), outcome.scores, outcome.parts, strict=True):
        yield Text("{label}: {score}", label=name, score=score).tell(language)
        for key, points in parts.items():
            part = Text("{label}: {score}", label=record.game.score_labels[key], score=points)
            yield f"  {part.tell(language)}"
    if tie := tie_in(record.game, record.states[-1]):
        yield tie.told(_names(record)).tell(language)
