"""The replies' shapes, for OpenAPI. The routes write their JSON directly, which is faster."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from meez.core.to_json import Json
from meez.tables.model.entries import Answer
from meez.tables.model.table import Status


class Refusal(BaseModel):
    error: str = Field(description="A stable code.")
    message: str = Field(description="The cause, in the reader's language.")


class TableOpened(BaseModel):
    id: str
    host_token: str


class SeatTaken(BaseModel):
    seat: int
    token: str


class SeatRequested(BaseModel):
    request: int
    token: str = Field(description="It holds the seat once the request is approved.")


class TokenState(BaseModel):
    seat: int | None
    request: Answer | Literal["open", "ended"] | None


class Losses(BaseModel):
    losses: list[str]


class FinishedGames(BaseModel):
    games: list[Json]


class Stored(BaseModel):
    version: int


class TableState(BaseModel):
    status: Status
    version: int
    game: str
    names: list[str | None]
    seat: int | None
    to_move: list[int]
    decision: int | None
    view: Json | None
    scores: list[int] | None
    winners: list[int] | None


class TableObject(TableState):
    rules: Json
    legal_moves: list[Json]
    events: list[Json] = Field([], description="Only with `after`.")


class Snapshot(TableState, extra="allow"):
    """All that a page draws. `docs/api.md` lists the other fields."""

    fresh: bool
    events: list[Json]
    chat: list[Json]


class Hint(BaseModel):
    decision: int
    move: Json
    text: str
    reason: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused. Nothing has changed."},
    503: {"model": Refusal, "description": "The database or a worker failed. Send it again."},
}
UPLOAD = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
