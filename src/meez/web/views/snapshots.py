"""What a reader is sent of a table. It starts empty, and gains only what that reader may know."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import NamedTuple

import orjson

from meez.core.errors import RulesError
from meez.core.game import AnyGame
from meez.core.language import Language, Text
from meez.core.to_json import Json
from meez.games.registry import installed
from meez.tables.model.auto_moves import deadline
from meez.tables.model.match import LoggedMove, Match
from meez.tables.model.rule_sets import game_of
from meez.tables.model.table import Table, TableSeat
from meez.tables.model.take_backs import offered_until, retractable
from meez.tables.model.tokens import Caller
from meez.web.views.boards import told_board
from meez.web.views.log import Log, events_after
from meez.web.views.moments import Moments
from meez.web.views.patches import Compared
from meez.web.views.results import told_outcome
from meez.web.views.seats import approval_notes, told_requests
from meez.web.views.tips import told_tips, view_tips


def table_object(table: Table, seat: int | None, language: Language, after: int | None) -> Json:
    """The reply for programs."""
    game, match = table.game, table.match
    moves = game.legal_moves(match.state, seat) if match and seat in match.decisions else ()
    reply = {
        "game": game.name,
        "names": seat_names(table.seats, language),
        **_progress(table),
        "seat": seat,
        "decision": match.decisions[seat].number if match and seat in match.decisions else None,
        "view": match and game.view(match.state, seat),
        "rules": orjson.Fragment(table.rule_set.rules),
        "legal_moves": [game.write_move(move) for move in moves],
    }
    if after is not None:
        reply["events"] = events_after(table, after, seat, language)
    return reply


def snapshot(
    table: Table, caller: Caller, language: Language, after: int | None, steady_since: float
) -> Json:
    return Snapshots(table).of(Reader(caller, language), after, steady_since)


class Reader:
    """Someone who follows a table. It keeps the part of their snapshots that no move changes."""

    __slots__ = ("_setting", "_told", "caller", "language")

    def __init__(self, caller: Caller, language: Language) -> None:
        self.caller = caller
        self.language = language
        self._setting: _Setting | None = None
        self._told: Json = {}

    def told_setting(self, setting: "_Setting") -> Json:
        if setting != self._setting:
            self._setting, self._told = setting, _told_setting(setting, self.caller, self.language)
        return self._told


class Snapshots:
    """The replies for pages at one version of a table. What they have in common is built once."""

    __slots__ = ("_latest", "_progress", "_public", "_setting", "compared", "table")

    def __init__(self, table: Table) -> None:
        self.table = table
        self.compared: Compared = {}  # for the patches that lead to these
        self._public = table.match and table.game.view(table.match.state, None)
        self._progress = _progress(table)
        self._latest: _News | None = None
        self._setting = _Setting.of(table)

    def of(self, reader: Reader, after: int | None, steady_since: float) -> Json:
        """It has only the events and chat since `after`, unless it is fresh."""
        table, language = self.table, reader.language
        game, match = table.game, table.match
        reply = reader.told_setting(self._setting) | self._progress
        seat = reply["seat"]
        if match:
            self._add_position(reply, match, seat, language, steady_since)
        # A page can be ahead of the table after a backup has been restored.
        if after is None or not table.laid <= after <= table.version:
            return reply | {
                "fresh": True,
                "events": events_after(table, 0, seat, language),
                "chat": _chat_after(table, 0, language),
                **told_rules(game, language),
                "tips": told_tips(game, language),
            }
        news = self._latest
        if news is None or news.after != after:
            news = self._latest = _News(after, Log(table, after), match and Moments(match, after))
        reply["moments"] = news.moments and news.moments.told(seat, language)
        reply["events"] = news.log.told(seat, language)
        reply["chat"] = _chat_after(table, after, language)
        return reply

    def _add_position(
        self, reply: Json, match: Match, seat: int | None, language: Language, steady_since: float
    ) -> None:
        table, game, view = self.table, match.game, self._public
        if seat is not None:
            view = game.seat_view(view, match.state, seat)
            if decision := match.decisions.get(seat):
                reply["decision"] = decision.number
            if plan := match.plans.get(seat):
                reply["plan"] = plan.steps
            if moves := retractable(match, seat):
                reply |= _take_back(table, moves, steady_since)
            reply |= view_tips(game, view)
        reply["view"] = view
        reply["board"] = told_board(game, view, language)
        if table.settings.timer and not table.settings.paused:
            reply["clocks"] = _clocks(table, match, steady_since)
        if match.outcome:
            reply["outcome"] = told_outcome(match, language)


class _News(NamedTuple):
    after: int
    log: Log
    moments: Moments | None


class _Setting(NamedTuple):
    """A table without what each move changes."""

    table: Table
    waiting: bool

    @classmethod
    def of(cls, table: Table) -> "_Setting":
        bare = table._replace(version=0, at=0, match=None, notices=(), chat=(), finished=())
        return cls(bare, table.match is None)


def _told_setting(setting: _Setting, caller: Caller, language: Language) -> Json:
    """A snapshot that has nothing of the game yet."""
    table, waiting = setting
    return {
        "type": "snapshot",
        "id": table.id,
        "game": table.game.name,
        "players": table.game.players,
        "number": table.number,
        "names": seat_names(table.seats, language),
        "seats": _seats(table, language),
        "requests": told_requests(table),
        "next_first": table.first_seat if waiting else None,
        "code": table.code,
        "settings": {"preset": table.preset, "custom": table.custom, **table.settings._asdict()},
        "notes": _lobby_notes(table, language) + approval_notes(table, language) if waiting else [],
        "seat": table.seat_of(caller.bearer),
        "host": table.is_host(caller),
        "held": [table.seat_of(digest) for digest in caller.digests],
        "clocks": [None] * len(table.seats),
        "plan": (),
        "fresh": False,
        **dict.fromkeys(("decision", "view", "board", "outcome", "moments")),
        **dict.fromkeys(("take_back", "take_back_seconds")),
    }


def told_rules(game: AnyGame, language: Language) -> Json:
    names = {key: name.tell(language) for key, name in game.card_names.items()}
    return {"rules": game.as_played, "card_names": names, "parts": offered_parts(game.name)}


def offered_parts(game_name: str) -> list[str]:
    """So that a page offers only what the game has."""
    return [part.name for part in installed(game_name).parts if part.offered]


def told_finished(table: Table, language: Language) -> list[Json]:
    return [
        {
            "number": number,
            "game": match.game.name,
            "title": match.game.title.tell(language),
            "parts": offered_parts(match.game.name),
            "names": seat_names(seats, language),
            "outcome": told_outcome(match, language),
        }
        for number, (match, seats) in enumerate(table.finished, 1)
    ]


def told_name(title: str | Text, language: Language) -> str:
    return title if isinstance(title, str) else title.tell(language)


@lru_cache(maxsize=2048)
def seat_names(seats: tuple[TableSeat, ...], language: Language) -> tuple[str | None, ...]:
    return tuple(seat.name and told_name(seat.title, language) for seat in seats)


def _progress(table: Table) -> Json:
    match = table.match
    outcome = match and match.outcome
    return {
        "status": table.status,
        "version": table.version,
        "to_move": list(match.decisions) if match else [],
        "scores": outcome and outcome.scores,
        "winners": outcome and outcome.winners,
    }


def _seats(table: Table, language: Language) -> list[Json]:
    seats = table.seats
    deputy = any(seat.deputy for seat in seats)
    return [
        {
            "name": name,
            "kind": seat.kind,
            "bot": seat.bot,
            "away": seat.away,
            "host": seat.deputy if deputy else seat.host,
            "wins": table.wins.count(seat.wins_name) if seat.name else 0,
        }
        for seat, name in zip(seats, seat_names(seats, language), strict=True)
    ]


def _lobby_notes(table: Table, language: Language) -> list[str]:
    """For a start with those who have come, and for a full table."""
    games = [table.game]
    seated = sum(seat.kind != "open" for seat in table.seats)
    if table.game.player_counts[0] <= seated < len(table.seats):
        with suppress(RulesError):  # starting will say why so few cannot play by these rules
            games.insert(0, game_of(table.rule_set._replace(players=seated)))
    return [caveat.tell(language) for game in games if (caveat := game.caveat())]


def _clocks(table: Table, match: Match, steady_since: float) -> list[float | None]:
    clocks: list[float | None] = [None] * len(table.seats)
    for seat, decision in match.decisions.items():
        if table.seats[seat].kind == "person":
            left = deadline(table, decision.opened_at, steady_since) - time.time()
            clocks[seat] = round(max(0, left), 1)
    return clocks


def _take_back(table: Table, moves: Sequence[LoggedMove], steady_since: float) -> Json:
    left = offered_until(table, moves, steady_since) - time.time()
    return {
        "take_back": moves[0].decision if left > 0 else None,
        "take_back_seconds": round(left, 1) if 0 < left < inf else None,
    }


def _chat_after(table: Table, version: int, language: Language) -> list[Json]:
    if not table.chat or table.chat[-1].version <= version:
        return []
    return [
        {
            "version": line.version,
            "seat": table.seat_of(line.digest),
            "name": told_name(line.name, language),
            "text": line.text,
            "phrase": line.phrase,
        }
        for line in table.chat
        if line.version > version
    ]
