"""What a reader is sent of a table. It starts empty, and gains only what that reader may know."""

import time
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
from meez.tables.model.moments import Moment, moments_after
from meez.tables.model.rule_sets import game_of
from meez.tables.model.table import Table, TableSeat
from meez.tables.model.take_backs import offered_until, retractable
from meez.tables.model.tokens import Caller
from meez.web.views.boards import told_board
from meez.web.views.log import events_after
from meez.web.views.moments import told_of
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
        **_own_position(table, seat),
        "rules": orjson.Fragment(table.rule_set.rules),
        "legal_moves": [game.write_move(move) for move in moves],
    }
    if after is not None:
        reply["events"] = events_after(table, after, seat, language)
    return reply


def snapshot(
    table: Table, caller: Caller, language: Language, after: int | None, steady_since: float
) -> Json:
    return Snapshots(table).of(caller, language, after, steady_since)


class Snapshots:
    """The replies for pages, at one version of a table.

    What its readers have in common is built once, and is kept for the next version if a move
    has left it as it was. Nothing that is kept here is a secret from any of them, but `_moments`.
    """

    __slots__ = ("_in_language", "_moments", "_progress", "_setting", "_settings", "table")

    def __init__(self, table: Table, earlier: "Snapshots | None" = None) -> None:
        self.table = table
        self._progress = _progress(table)
        self._moments: dict[int, list[Moment] | None] = {}
        self._in_language: dict[Language, Json] = {}
        self._setting = _Setting.of(table)
        same = earlier is not None and earlier._setting == self._setting
        self._settings: dict[Language, Json] = earlier._settings if earlier and same else {}

    def of(self, caller: Caller, language: Language, after: int | None, steady_since: float) -> Json:
        """It has only the events and chat since `after`, unless it is fresh."""
        table = self.table
        game, match = table.game, table.match
        seat = table.seat_of(caller.bearer)
        # A page can be ahead of the table after a backup has been restored.
        fresh = after is None or not table.laid <= after <= table.version
        since = 0 if fresh or after is None else after
        plan = match.plans.get(seat) if match and seat is not None else None
        own = _own_position(table, seat)
        reply = {
            **(self._in_language.get(language) or self._common(language)),
            **own,
            "host": table.is_host(caller),
            "held": [table.seat_of(digest) for digest in caller.digests],
            "clocks": _clocks(table, steady_since),
            **_take_back(table, seat, steady_since),
            "plan": plan.steps if plan else (),
            "moments": None if fresh else self._told_moments(since, seat, language),
            "board": match and told_board(game, own["view"], language),
            "fresh": fresh,
            "events": events_after(table, since, seat, language),
            "chat": _chat_after(table, since, language),
        }
        if match and seat is not None:
            reply |= view_tips(game, own["view"])
        if fresh:
            reply |= told_rules(game, language) | {"tips": told_tips(game, language)}
        return reply

    def _common(self, language: Language) -> Json:
        if language not in self._settings:
            self._settings[language] = _told_setting(self._setting, language)
        match = self.table.match
        outcome = match and told_outcome(match, language)
        common = {**self._settings[language], **self._progress, "outcome": outcome}
        self._in_language[language] = common
        return common

    def _told_moments(self, since: int, seat: int | None, language: Language) -> list[Json] | None:
        match = self.table.match
        if match is None:
            return None
        if since not in self._moments:
            self._moments = {since: moments_after(match, since)}
        return told_of(self._moments[since], match, seat, language)


class _Setting(NamedTuple):
    """A table without what each move changes."""

    table: Table
    waiting: bool

    @classmethod
    def of(cls, table: Table) -> "_Setting":
        bare = table._replace(version=0, at=0, match=None, notices=(), chat=(), finished=())
        return cls(bare, table.match is None)


def _told_setting(setting: _Setting, language: Language) -> Json:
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


def _own_position(table: Table, seat: int | None) -> Json:
    match = table.match
    decision = match.decisions.get(seat) if match and seat is not None else None
    return {
        "seat": seat,
        "decision": decision and decision.number,
        "view": match and table.game.view(match.state, seat),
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


def _clocks(table: Table, steady_since: float) -> list[float | None]:
    clocks: list[float | None] = [None] * len(table.seats)
    if table.match and table.settings.timer and not table.settings.paused:
        for seat, decision in table.match.decisions.items():
            if table.seats[seat].kind == "person":
                left = deadline(table, decision.opened_at, steady_since) - time.time()
                clocks[seat] = round(max(0, left), 1)
    return clocks


def _take_back(table: Table, seat: int | None, steady_since: float) -> Json:
    moves = retractable(table.match, seat) if table.match and seat is not None else ()
    left = offered_until(table, moves, steady_since) - time.time() if moves else 0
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
