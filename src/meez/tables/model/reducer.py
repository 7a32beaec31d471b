"""How each entry of the log changes a table. A live change and a reload both come this way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import orjson

from meez.core.caches import remembered
from meez.core.game import AnyGame, Outcome
from meez.tables.model import entries, plans
from meez.tables.model.entries import Entry
from meez.tables.model.match import Match
from meez.tables.model.names import likeness
from meez.tables.model.rule_sets import RuleSet, game_of
from meez.tables.model.table import ChatLine, FinishedGame, Notice, SeatRequest, Table, TableSeat

KEPT_CHAT_LINES = 200
KEPT_REQUESTS = 100


def first_version(table_id: str, opened: entries.Opened, laid: entries.Laid, at: float) -> Table:
    """A table from the two entries that begin every log."""
    rule_set = RuleSet.of(laid.game, laid.rules, len(laid.order))
    return Table(
        id=table_id,
        secret=opened.secret,
        host=opened.host,
        code=opened.code,
        preset=laid.preset,
        custom=laid.custom,
        rule_set=rule_set,
        game=game_of(rule_set),
        seats=(TableSeat(),) * len(laid.order),
        version=2,
        laid=2,
        at=at,
        settled_at=at,
    )


def apply_entry(table: Table, entry: Entry, at: float) -> Table:
    """The table's next version. Raises whatever the rules have against the entry."""
    return _EFFECTS[type(entry)](table._replace(version=table.version + 1, at=at), entry)


def apply_with_formalities(
    table: Table, news: Iterable[Entry], at: float
) -> tuple[Table, list[Entry]]:
    """The table after these entries and the moves that they set off, and all the entries."""
    made = list(news)
    for entry in made:
        table = apply_entry(table, entry, at)
    while formality := next(_formalities(table), None):
        table = apply_entry(table, formality, at)
        made.append(formality)
    return table, made


def _formalities(table: Table) -> Iterator[entries.Moved]:
    if table.match is not None:
        yield from plans.planned_moves(table.match)
        for seat in table.match.decisions:
            move = table.game.formality(table.match.state, seat)
            if move is not None:
                yield entries.Moved(seat, table.game.write_move(move), "table")


def _with_seat(table: Table, number: int, seat: TableSeat) -> Table:
    return table._replace(seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))


def _noted(
    table: Table,
    kind: str,
    seat: int | None = None,
    versions: Sequence[int] = (),
    private: bool = False,
) -> Table:
    if table.match is None:
        return table
    name = "" if seat is None else table.seats[seat].title
    notice = Notice(table.version, kind, seat, name, versions, table.settings, private)
    return table._replace(notices=(*table.notices, notice))


def _laid(table: Table, entry: entries.Laid) -> Table:
    rule_set = RuleSet.of(entry.game, entry.rules, len(entry.order))
    first = table.settings.first
    first = entry.order.index(first) if first is not None and first in entry.order else None
    return table._replace(
        rule_set=rule_set,
        game=game_of(rule_set),
        preset=entry.preset,
        custom=entry.custom,
        seats=tuple(TableSeat() if old is None else table.seats[old] for old in entry.order),
        settings=table.settings._replace(first=first),
        next_first=_next_first(table, entry.order),
        laid=table.version,
    )


def _next_first(table: Table, order: Sequence[int | None]) -> int | None:
    """If the seat whose turn it is to begin has gone, the one after it begins."""
    if table.next_first is None:
        return None
    in_turn = [*range(table.next_first, len(table.seats)), *range(table.next_first)]
    return next((order.index(old) for old in in_turn if old in order), None)


def _settings(table: Table, entry: entries.Settings) -> Table:
    before = table.settings
    table = table._replace(settings=entry)
    if table.match and (entry.timer, entry.paused) != (before.timer, before.paused):
        table = table._replace(match=table.match.with_timers_restarted(table.at))
    if entry.paused != before.paused:
        table = _noted(table, "paused" if entry.paused else "resumed")
    return table


def _seated(table: Table, entry: entries.Seated) -> Table:
    left_by = table.seats[entry.seat].left_by if entry.bot else None
    seat = TableSeat(entry.name, entry.digest, entry.bot, entry.host, left_by=left_by)
    table = _with_seat(table, entry.seat, seat)._replace(settled_at=table.at)
    return _noted(table, "seat_taken", entry.seat)


def _renamed(table: Table, entry: entries.Renamed) -> Table:
    seat = table.seats[entry.seat]
    old, new = seat.wins_name, likeness(entry.name)
    if new != old and new in table.wins:
        return _with_seat(table, entry.seat, seat._replace(name=entry.name, counted_as=old))
    table = table._replace(wins=tuple(new if winner == old else winner for winner in table.wins))
    return _with_seat(table, entry.seat, seat._replace(name=entry.name, counted_as=None))


def _transferred(table: Table, entry: entries.Transferred) -> Table:
    old = table.seats[entry.seat]
    chat = [
        line._replace(digest=entry.digest) if line.digest == old.digest else line
        for line in table.chat
    ]
    table = _with_seat(table, entry.seat, old._replace(digest=entry.digest, away=False))
    # The host's powers move with the host's seat, and leave the old device.
    host = None if old.host else table.host
    table = table._replace(host=host, chat=tuple(chat), settled_at=table.at)
    return _noted(table, "seat_moved", entry.seat)


def _seat_requested(table: Table, entry: entries.SeatRequested) -> Table:
    number = table.requests[-1].number + 1 if table.requests else 1
    request = SeatRequest(number, table.number, table.seats[entry.seat].digest or "", entry.digest)
    return table._replace(requests=(*table.requests, request)[-KEPT_REQUESTS:])


def _request_answered(table: Table, entry: entries.RequestAnswered) -> Table:
    requests = [
        request._replace(answer=entry.answer) if request.number == entry.number else request
        for request in table.requests
    ]
    table = table._replace(requests=tuple(requests))
    return _noted(table, "request_approved", entry.by) if entry.answer == "approved" else table


def _freed(table: Table, entry: entries.Freed) -> Table:
    old = table.seats[entry.seat]
    left_by = likeness(old.name or "") if old.digest else old.left_by
    seat = TableSeat(old.name if table.match else None, left_by=left_by)
    return _with_seat(_noted(table, "seat_freed", entry.seat), entry.seat, seat)


def _attendance(table: Table, entry: entries.Attendance) -> Table:
    table = _with_seat(table, entry.seat, table.seats[entry.seat]._replace(away=entry.away))
    if not entry.away:
        table = table._replace(settled_at=table.at)
    if table.status != "playing":
        return table
    return _noted(table, "away" if entry.away else "back", entry.seat)


def _deputised(table: Table, entry: entries.Deputised) -> Table:
    seats = [seat._replace(deputy=number == entry.seat) for number, seat in enumerate(table.seats)]
    table = table._replace(seats=tuple(seats))
    if entry.seat is not None:
        return _noted(table, "host", entry.seat)
    host = next((number for number, seat in enumerate(seats) if seat.host), None)
    return _noted(table._replace(settled_at=table.at), "host", host)


def _started(table: Table, entry: entries.Started) -> Table:
    deal = table.game.read_deal(entry.deal)
    match = Match.begin(table.game, deal, table.version, table.at, table.last_decision)
    # A host who stepped out to send the link gets as long to return as anyone in a game does.
    seats = tuple(seat._replace(away=False) for seat in table.seats)
    table = table._replace(
        match=match, seats=seats, code=None, laid=table.version, settled_at=table.at
    )
    first = entry.deal.get("first")
    next_first = (first + 1) % len(seats) if isinstance(first, int) else None
    return _noted(table._replace(next_first=next_first), "started")


def _moved(table: Table, entry: entries.Moved) -> Table:
    move = _shared_move(table.game, orjson.dumps(entry.move).decode())
    match = table.current_match().after_move(
        entry.seat, move, entry.by, entry.continues, table.version, table.at
    )
    if entry.plan or match.plans:
        match = plans.after_move(match, entry)
    table = table._replace(match=match)
    if entry.by == "timer":
        table = _noted(table, "timed_out", entry.seat, private=not match.moves[-1].step.events)
    elif entry.by == "table" and not table.seats[entry.seat].bot:
        table = _noted(table, "formality", entry.seat)
    return _finished(table, match.outcome) if match.outcome else table


def _finished(table: Table, outcome: Outcome) -> Table:
    """Wins go by name, so that they outlast any change of seats."""
    winners = [table.seats[seat].wins_name for seat in outcome.winners]
    match = table.current_match()._replace(moves=(), withdrawn=(), recent=(), plan_reports=())
    game = FinishedGame(match, table.seats)
    return table._replace(finished=(*table.finished, game), wins=(*table.wins, *winners))


@remembered(most=1_000_000, size=lambda _, text: 80 + len(text))
def _shared_move(game: AnyGame, text: str) -> Any:
    """Tables keep all their moves, and most are the same few."""
    return game.read_move(orjson.loads(text))


def _planned(table: Table, entry: entries.Planned) -> Table:
    match = plans.with_plan(table.current_match(), entry.seat, entry.plan, table.version)
    return table._replace(match=match)


def _took_back(table: Table, entry: entries.TookBack) -> Table:
    match = table.current_match().without(entry.versions, table.at)
    match = plans.without_failed(plans.with_plan(match, entry.seat, (), 0), table.version)
    notices = tuple(notice for notice in table.notices if notice.version not in entry.versions)
    table = table._replace(match=match, notices=notices)
    unheard = not any(gone.step.events for gone in match.withdrawn[-len(entry.versions) :])
    return _noted(table, "took_back", entry.seat, entry.versions, unheard)


def _said(table: Table, entry: entries.Said) -> Table:
    seat = table.seats[entry.seat]
    line = ChatLine(
        table.version, table.at, seat.digest, seat.title, entry.text, entry.phrase, entry.key
    )
    return table._replace(chat=(*table.chat, line)[-KEPT_CHAT_LINES:])


def _reopened(table: Table, entry: entries.Reopened) -> Table:
    return table._replace(
        code=entry.code,
        seats=tuple(s._replace(name=None) if s.kind == "open" else s for s in table.seats),
        settings=table.settings._replace(paused=False),
        number=table.number + 1,
        last_decision=table.current_match().last_decision,
        match=None,
        notices=(),
        laid=table.version,
    )


_EFFECTS: dict[type, Callable[[Table, Any], Table]] = {
    entries.Laid: _laid,
    entries.Settings: _settings,
    entries.Seated: _seated,
    entries.Renamed: _renamed,
    entries.Transferred: _transferred,
    entries.SeatRequested: _seat_requested,
    entries.RequestAnswered: _request_answered,
    entries.Freed: _freed,
    entries.Attendance: _attendance,
    entries.Deputised: _deputised,
    entries.Started: _started,
    entries.Moved: _moved,
    entries.Planned: _planned,
    entries.TookBack: _took_back,
    entries.Said: _said,
    entries.Reopened: _reopened,
}
