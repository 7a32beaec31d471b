"""What a reader is sent of a table. It starts empty, and gains only what that reader may know."""

import time
from contextlib import suppress
from functools import lru_cache
from math import inf

import orjson

from meez.core.errors import RulesError
from meez.core.game import AnyGame
from meez.core.language import Language, Text
from meez.core.to_json import Json
from meez.games.registry import installed
from meez.tables.model.auto_moves import deadline
from meez.tables.model.rule_sets import game_of
from meez.tables.model.table import Table, TableSeat
from meez.tables.model.take_backs import offered_until, retractable
from meez.tables.model.tokens import Caller
from meez.web.http.json_io import encode
from meez.web.views.boards import told_board
from meez.web.views.log import events_after
from meez.web.views.moments import told_moments
from meez.web.views.results import told_outcome
from meez.web.views.seats import approval_notes, told_requests
from meez.web.views.tips import told_tips, view_tips


def table_object(table: Table, seat: int | None, language: Language, after: int | None) -> Json:
    """The reply for programs."""
    game, match = table.game, table.match
    reply = _state(table, seat, language)
    moves = game.legal_moves(match.state, seat) if match and seat in match.decisions else ()
    reply["rules"] = orjson.Fragment(table.rule_set.rules)
    reply["legal_moves"] = [game.write_move(move) for move in moves]
    if after is not None:
        reply["events"] = events_after(table, after, seat, language)
    return reply


def snapshot(
    table: Table, caller: Caller, language: Language, after: int | None, steady_since: float
) -> Json:
    """The reply for pages. It has only the events and chat since `after`, unless it is fresh."""
    game, match = table.game, table.match
    seat = table.seat_of(caller.bearer)
    # A page can be ahead of the table after a backup has been restored.
    fresh = after is None or not table.laid <= after <= table.version
    since = 0 if fresh or after is None else after
    plan = match.plans.get(seat) if match and seat is not None else None
    reply = _state(table, seat, language)
    reply |= {
        "type": "snapshot",
        "id": table.id,
        "players": game.players,
        "number": table.number,
        "seats": _seats(table.seats, table.wins, language),
        "requests": told_requests(table),
        "next_first": None if match else table.first_seat,
        "host": table.is_host(caller),
        "held": [table.seat_of(digest) for digest in caller.digests],
        "code": table.code,
        "settings": {"preset": table.preset, "custom": table.custom, **table.settings._asdict()},
        "notes": [] if match else _lobby_notes(table, language) + approval_notes(table, language),
        "clocks": _clocks(table, steady_since),
        **_take_back(table, seat, steady_since),
        "plan": plan.steps if plan else (),
        "moments": told_moments(match, since, seat, language) if match and not fresh else None,
        "board": match and told_board(game, reply["view"], language),
        "outcome": match and told_outcome(match, language),
        "fresh": fresh,
        "events": events_after(table, since, seat, language),
        "chat": _chat_after(table, since, language),
    }
    if match and seat is not None:
        reply |= view_tips(game, reply["view"])
    if fresh:
        reply |= told_rules(game, language) | {"tips": told_tips(game, language)}
    return reply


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


def _state(table: Table, seat: int | None, language: Language) -> Json:
    match = table.match
    outcome = match and match.outcome
    decision = match.decisions.get(seat) if match and seat is not None else None
    return {
        "status": table.status,
        "version": table.version,
        "game": table.game.name,
        "names": seat_names(table.seats, language),
        "seat": seat,
        "to_move": list(match.decisions) if match else [],
        "decision": decision and decision.number,
        "view": match and table.game.view(match.state, seat),
        "scores": outcome and outcome.scores,
        "winners": outcome and outcome.winners,
    }


@lru_cache(maxsize=2048)
def _seats(
    seats: tuple[TableSeat, ...], wins: tuple[str, ...], language: Language
) -> orjson.Fragment:
    deputy = any(seat.deputy for seat in seats)
    told = [
        {
            "name": name,
            "kind": seat.kind,
            "bot": seat.bot,
            "away": seat.away,
            "host": seat.deputy if deputy else seat.host,
            "wins": wins.count(seat.wins_name) if seat.name else 0,
        }
        for seat, name in zip(seats, seat_names(seats, language), strict=True)
    ]
    return orjson.Fragment(encode(told))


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
