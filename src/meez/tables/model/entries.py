"""The entries of a table's log. They are stored for ever: add kinds and fields, change none.

A field added later needs a default. An entry's version is its place in the log, from 1.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

import orjson

from meez.core.to_json import Json, event_code

Mover = Literal["player", "bot", "stand_in", "timer", "table", "plan"]
Answer = Literal["approved", "refused", "withdrawn"]


class Opened(NamedTuple):
    secret: str  # seeds bots and keyed tokens; it has no bearing on any deal
    host: str  # the digest of the host's token
    code: str


class Laid(NamedTuple):
    """The game, its rules and the seats. `order` has each seat's former number, or None."""

    game: str
    rules: Json
    preset: str | None
    custom: bool
    order: Sequence[int | None]


class Settings(NamedTuple):
    first: int | None = None
    timer: int = 0
    hints: bool = True
    stand_ins: bool = True
    paused: bool = False
    host_starts: bool = False
    rotate_first: bool = False


class Seated(NamedTuple):
    seat: int
    name: str
    digest: str | None = None
    bot: str | None = None
    host: bool = False


class Renamed(NamedTuple):
    seat: int
    name: str


class Transferred(NamedTuple):
    seat: int
    digest: str


class SeatRequested(NamedTuple):
    """Someone says that a taken seat is theirs. `digest` is of the token that would hold it."""

    seat: int
    digest: str


class RequestAnswered(NamedTuple):
    number: int
    answer: Answer
    by: int | None = None  # the seat of whoever approved


class Freed(NamedTuple):
    seat: int


class Attendance(NamedTuple):
    seat: int
    away: bool


class Deputised(NamedTuple):
    """The seat that has the host's powers while the host is gone."""

    seat: int | None


class Started(NamedTuple):
    deal: Json


class Moved(NamedTuple):
    seat: int
    move: Json
    by: Mover = "player"
    continues: bool = False  # one tap made it and the seat's move before
    plan: Sequence[Json] = ()


class Planned(NamedTuple):
    seat: int
    plan: Sequence[Json]


class TookBack(NamedTuple):
    seat: int
    versions: Sequence[int]


class Said(NamedTuple):
    seat: int
    text: str | None
    phrase: str | None
    key: str | None


class Reopened(NamedTuple):
    """Back to the lobby, for the next game."""

    code: str


Entry = (
    Opened
    | Laid
    | Settings
    | Seated
    | Renamed
    | Transferred
    | SeatRequested
    | RequestAnswered
    | Freed
    | Attendance
    | Deputised
    | Started
    | Moved
    | Planned
    | TookBack
    | Said
    | Reopened
)
_CODES = {kind: event_code(kind) for kind in get_args(Entry)}
_KINDS = {code: kind for kind, code in _CODES.items()}


def write_entry(entry: Entry) -> tuple[str, str]:
    """Its kind, and its fields as JSON."""
    return _CODES[type(entry)], orjson.dumps(entry._asdict()).decode()


def read_entry(kind: str, data: str) -> Entry:
    entry: Entry = _KINDS[kind](**orjson.loads(data))
    return entry
