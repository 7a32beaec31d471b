"""A game's log as one seat saw it, in one language."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from meez.core.caches import remembered
from meez.core.game import AnyGame
from meez.core.language import Language, Phrase, Text
from meez.core.piles import replaced
from meez.core.player_names import with_names
from meez.core.to_json import Json, event_to_json
from meez.games.registry import installed
from meez.tables.model.match import Match, PlanReport
from meez.tables.model.moments import are_public
from meez.tables.model.table import Notice, Table, TableSeat
from meez.web.steps import Steps, finish
from meez.web.views.results import with_tie_told
from meez.web.views.tips import event_tips

_Line = tuple[Json, Phrase | None]  # an event's fields, and its words


class _Telling(NamedTuple):
    lines: list[_Line]
    by_language: dict[Language, list[Json]]


def events_after(table: Table, version: int, seat: int | None, language: Language) -> list[Json]:
    return finish(Log(table, version).told(seat, language))


class Log:
    """A table's events since a version. Readers who saw them alike share one telling."""

    def __init__(self, table: Table, version: int) -> None:
        self._table = table
        self._version = version
        self._events = list(table.match.events_after(version)) if table.match else []
        notices = table.notices
        notices = notices[bisect_right(notices, version, key=attrgetter("version")) :]
        self._notices = [notice for notice in notices if not notice.private]
        self._private = [notice for notice in notices if notice.private]
        self._told: dict[tuple[object, ...], _Telling] = {}
        self._for_all: _Telling | None = None

    def told(self, seat: int | None, language: Language) -> Steps[list[Json]]:
        match = self._table.match
        if match is None:
            return []
        telling = self._for_all or self._telling(match, seat)
        yield
        told = telling.by_language.get(language)
        if told is None:
            told = telling.by_language[language] = self._tell(match, telling.lines, language)
        if not (match.plan_reports or self._private):
            return told
        reports = [
            _told_report(self._table, report, language)
            for report in match.plan_reports
            if report.seat == seat and report.version > self._version
        ]
        notices = [
            _told_notice(self._table, notice, language)
            for notice in self._private
            if notice.seat == seat
        ]
        return sorted(told + reports + notices, key=itemgetter("version"))

    def _telling(self, match: Match, seat: int | None) -> _Telling:
        game, events = match.game, [event for _, event in self._events]
        if not self._told and are_public(match, events):
            self._for_all = _Telling(self._narrate(game, events), {})
            return self._for_all
        seen = [game.seen(event, seat) for event in events]
        key = (*seen, *map(type, seen))  # named tuples of two kinds can be equal
        if key not in self._told:
            self._told[key] = _Telling(self._narrate(game, seen), {})
        return self._told[key]

    def _narrate(self, game: AnyGame, seen: list[Any]) -> list[_Line]:
        names = titles(self._table.seats)
        freed = [notice for notice in self._notices if notice.kind == "seat_freed"]
        narrated, lines = _narrated if self._version else _narrated_again, []
        for (version, event), own in zip(self._events, seen, strict=True):
            fields, line = narrated(game, own, titles_at(names, freed, version) if freed else names)
            lines.append(({**fields, **event_tips(game, event), "version": version}, line))
        return lines

    def _tell(self, match: Match, lines: list[_Line], language: Language) -> list[Json]:
        told = [{**fields, "text": line and line.tell(language)} for fields, line in lines]
        if match.outcome:
            told = with_tie_told(told, match, titles(self._table.seats), language)
        if not self._notices:
            return told
        notices = [_told_notice(self._table, notice, language) for notice in self._notices]
        return sorted(notices + told, key=itemgetter("version"))


def told_event(
    game: AnyGame, event: Any, names: tuple[str | Text, ...], language: Language
) -> Json:
    fields, line = _narrated(game, event, names)
    return {**fields, "text": line and line.tell(language)}


def _narrated(game: AnyGame, event: Any, names: tuple[str | Text, ...]) -> _Line:
    fields = event_to_json(event)
    # From the event as this reader saw it, so the length can give no secret away.
    if seconds := installed(game.name).pause_after(event):
        fields["pause_after"] = seconds
    line = game.narrate(event, names)
    return fields, Phrase(line) if line else None


# A table's pages often return together, and each is told the whole game. It is typed because named
# tuples of two kinds can be equal.
_narrated_again = remembered(most=4096, typed=True)(_narrated)


@lru_cache(maxsize=2048)
def titles(seats: tuple[TableSeat, ...]) -> tuple[str | Text, ...]:
    return tuple(seat.title for seat in seats)


def titles_at(
    now: tuple[str | Text, ...], notices: Sequence[Notice], version: int
) -> tuple[str | Text, ...]:
    """A move stays in the name of whoever had the seat then."""
    for notice in reversed(notices):
        if notice.kind == "seat_freed" and notice.seat is not None and notice.version > version:
            now = replaced(now, notice.seat, notice.name)
    return now


def _told_report(table: Table, report: PlanReport, language: Language) -> Json:
    game = table.game
    move = with_names(game.describe_move(report.move), titles(table.seats))
    if report.outcome == "made":
        line = Text("The table made the move that you had lined up: {move}", move=move)
    elif report.outcome == "unneeded":
        line = Text("The move that you had lined up was not needed: {move}", move=move)
    else:
        line = Text("The move that you had lined up could not be made. {why}", why=report.reason)
    return {
        "type": "table_plan",
        "seat": report.seat,
        "version": report.version,
        "outcome": report.outcome,
        "move": game.write_move(report.move),
        "text": line.tell(language),
    }


def _told_notice(table: Table, notice: Notice, language: Language) -> Json:
    line = _line(notice)
    if notice.kind == "seat_freed" and _after_the_end(table, notice):
        line = Text("The seat of {name} is free.", name=notice.name)
    told: Json = {
        "type": f"table_{notice.kind}",
        "seat": notice.seat,
        "version": notice.version,
        "text": line and line.tell(language),
    }
    if notice.kind == "started":
        told["number"] = table.number
    if notice.kind == "took_back":
        told["versions"] = notice.versions
    return told


def _after_the_end(table: Table, notice: Notice) -> bool:
    return table.status == "over" and not table.current_match().moves_after(notice.version)


def _line(notice: Notice) -> Text | None:
    if notice.kind == "host" and notice.seat is None:
        return Text("The host is back.")
    if notice.kind == "request_approved" and notice.seat is None:
        return Text("The host approves a request for a seat.")
    if notice.kind == "away" and notice.settings.stand_ins and not notice.settings.paused:
        return Text("{name} is away. A bot plays for them until they return.", name=notice.name)
    line = _LINES.get(notice.kind)
    return line(notice.name) if line else None


_LINES: dict[str, Callable[[str | Text], Text]] = {
    "took_back": lambda name: Text("{name} takes a move back.", name=name),
    "formality": lambda name: Text(
        "{name} has no other move, so the table says “done” for them.", name=name
    ),
    "timed_out": lambda name: Text("{name} ran out of time, so a bot moves for them.", name=name),
    "away": lambda name: Text("{name} is away.", name=name),
    "back": lambda name: Text("{name} is back.", name=name),
    "seat_freed": lambda name: Text(
        "The seat of {name} is free. A bot plays it until someone takes it.", name=name
    ),
    "seat_taken": lambda name: Text("{name} takes over a seat, and its cards.", name=name),
    "request_approved": lambda name: Text("{name} approves a request for a seat.", name=name),
    "seat_moved": lambda name: Text("{name} now plays from another device.", name=name),
    "paused": lambda _: Text("The host has paused timers and stand-in bots."),
    "resumed": lambda _: Text("Timers and stand-in bots run again."),
    "host": lambda name: Text("{name} is now the host.", name=name),
}
