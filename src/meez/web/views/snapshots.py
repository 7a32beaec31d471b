"""What a reader is sent of a table. It starts empty, and gains only what that reader may know."""

import time
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import orjson

from meez.core.game import AnyGame
from meez.core.language import Language
from meez.core.to_json import Json
from meez.games.registry import installed
from meez.tables.model.auto_moves import deadline
from meez.tables.model.match import LoggedMove
from meez.tables.model.table import Table
from meez.tables.model.take_backs import offered_until, retractable
from meez.tables.model.tokens import Caller
from meez.web.steps import Steps, finish
from meez.web.views.boards import told_board
from meez.web.views.log import Log, events_after
from meez.web.views.moments import Moments
from meez.web.views.patches import Compared
from meez.web.views.results import told_outcome
from meez.web.views.seats import seat_names, told_name
from meez.web.views.setting import Reader, Setting
from meez.web.views.snapshot_parts import Parts
from meez.web.views.tips import told_tips, view_tips

_NO_POSITION: Json = {
    **dict.fromkeys(("view", "board", "outcome", "decision", "take_back", "take_back_seconds")),
    "plan": (),
}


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
    return finish(Snapshots(table, steady_since).parts(Reader(caller, language), after)).whole()


class Snapshots:
    """The replies for a table's pages at one moment. What they have in common is built once."""

    def __init__(self, table: Table, steady_since: float) -> None:
        self.table = table
        self._steady_since = steady_since
        self.compared: Compared = {}  # for the patches that lead to these
        self._public = table.match and table.game.view(table.match.state, None)
        self._progress = _progress(table) | {"clocks": _clocks(table, steady_since)}
        self._latest: _News | None = None
        self._setting = Setting.of(table)

    def parts(self, reader: Reader, after: int | None) -> Steps[Parts]:
        """It has only the events and chat since `after`, unless it is fresh."""
        table, language = self.table, reader.language
        game, match = table.game, table.match
        setting = reader.told_setting(self._setting)
        seat = setting["seat"]
        position = yield from self._position(seat, language)
        yield
        # A page can be ahead of the table after a backup has been restored.
        if after is None or not table.laid <= after <= table.version:
            rules = told_rules(game, language) | {"tips": told_tips(game, language)}
            setting, after = setting | rules | {"fresh": True}, 0
            moments, log = None, Log(table, 0)
        else:
            if self._latest is None or self._latest.after != after:
                self._latest = _News(after, match and Moments(match, after), Log(table, after))
            _, moments, log = self._latest
        yield
        told_moments = moments and moments.told(seat, language)
        yield
        news = {
            "moments": told_moments,
            "events": (yield from log.told(seat, language)),
            "chat": _chat_after(table, after, language),
        }
        return Parts(setting, self._progress, position, news)

    def _position(self, seat: int | None, language: Language) -> Steps[Json]:
        table, view = self.table, self._public
        game, match = table.game, table.match
        told = _NO_POSITION.copy()
        if match is None:
            return told
        yield
        if seat is not None:
            view = game.seat_view(view, match.state, seat)
            if decision := match.decisions.get(seat):
                told["decision"] = decision.number
            if plan := match.plans.get(seat):
                told["plan"] = plan.steps
        yield
        if seat is not None and (moves := retractable(match, seat)):
            told |= _take_back(table, moves, self._steady_since)
        yield
        if seat is not None:
            told |= view_tips(game, view)
        yield
        told["view"] = view
        told["board"] = told_board(game, view, language)
        if match.outcome:
            told["outcome"] = told_outcome(match, language)
        return told


class _News(NamedTuple):
    after: int
    moments: Moments | None
    log: Log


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


def _clocks(table: Table, steady_since: float) -> list[float | None]:
    clocks: list[float | None] = [None] * len(table.seats)
    if table.match and table.settings.timer and not table.settings.paused:
        for seat, decision in table.match.decisions.items():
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
