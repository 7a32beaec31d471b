"""The part of a snapshot that no move changes: the seats, the settings and who is reading."""

from contextlib import suppress
from typing import NamedTuple

from meez.core.errors import RulesError
from meez.core.language import Language
from meez.core.to_json import Json
from meez.tables.model.rule_sets import game_of
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller
from meez.web.views.seats import approval_notes, seat_names, told_requests


class Setting(NamedTuple):
    """A table without what each move changes."""

    table: Table
    waiting: bool

    @classmethod
    def of(cls, table: Table) -> "Setting":
        bare = table._replace(version=0, at=0, match=None, notices=(), chat=(), finished=())
        return cls(bare, table.match is None)


class Reader:
    """Someone who follows a table. Their setting is told again only when it has changed."""

    __slots__ = ("_setting", "_told", "caller", "language")

    def __init__(self, caller: Caller, language: Language) -> None:
        self.caller = caller
        self.language = language
        self._setting: Setting | None = None
        self._told: Json = {}

    def told_setting(self, setting: Setting) -> Json:
        if setting != self._setting:
            self._setting, self._told = setting, _told_setting(setting, self.caller, self.language)
        return self._told


def _told_setting(setting: Setting, caller: Caller, language: Language) -> Json:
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
        "fresh": False,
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
