"""Finished games: their records and replays, from a table or from an upload."""

import gzip
from typing import Annotated

from fastapi import APIRouter, Query, Response

from meez.core.language import Language
from meez.core.record import Record
from meez.core.to_json import Json
from meez.tables.model.table import Table
from meez.web.http.json_io import encode, reply
from meez.web.http.limits import SLOW_READS
from meez.web.http.replies import REFUSALS, UPLOAD, FinishedGames
from meez.web.routes.context import Anonymous, RequestContext
from meez.web.views.snapshots import seat_names, told_finished

router = APIRouter(prefix="/api", tags=["records"], responses=REFUSALS)
Number = Annotated[int | None, Query(ge=1, description="Which of the table's games; the latest.")]


@router.get("/tables/{table_id}/games", response_model=FinishedGames)
async def list_finished_games(table_id: str, context: Anonymous) -> Response:
    """The table's finished games and their results, the oldest first."""
    await context.spend(SLOW_READS)
    live = await context.services.registry.get(table_id)
    return reply({"games": told_finished(live.table, context.language)})


@router.get("/tables/{table_id}/record", response_model=Json)
async def read_record(table_id: str, context: Anonymous, number: Number = None) -> Response:
    """The game's record once it is over; 409 before."""
    record = record_of(await finished_table(context, table_id, number), context.language)
    return Response(record, media_type="application/json")


@router.get("/tables/{table_id}/replay", response_model=Json)
async def replay_game(table_id: str, context: Anonymous, number: Number = None) -> Response:
    """A frame for each move, with every secret shown."""
    record = record_of(await finished_table(context, table_id, number), context.language)
    return _unpacked(context, await context.services.analysis.replay(record, context.language))


@router.post("/replay", response_model=Json, openapi_extra=UPLOAD)
async def replay_upload(context: Anonymous) -> Response:
    record = await context.request.body()
    return _unpacked(context, await context.services.analysis.replay(record, context.language))


async def finished_table(context: RequestContext, table_id: str, number: int | None) -> Table:
    if number is None:  # a program may ask again and again until the game is over
        (await context.services.registry.get(table_id)).table.finished_match()
    await context.spend(SLOW_READS)
    return await context.services.registry.finished(table_id, number)


def record_of(table: Table, language: Language | None) -> bytes:
    """With no language, it has no names."""
    match = table.finished_match()
    moves = [(logged.step.seat, logged.step.move) for logged in match.moves]
    names = [name or "" for name in seat_names(table.seats, language)] if language else None
    return encode(Record.from_moves(table.game, match.deal, moves, names).to_json())


def _unpacked(context: RequestContext, packed: bytes) -> Response:
    if "gzip" in context.request.headers.get("accept-encoding", ""):
        return Response(packed, headers={"Content-Encoding": "gzip"}, media_type="application/json")
    return Response(gzip.decompress(packed), media_type="application/json")
