"""Finished games: their records and replays, from a table or from an upload."""

import asyncio
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Response

from meez.core.language import Language
from meez.core.to_json import Json
from meez.tables.live.finished_games import RecordedGame, recorded_game
from meez.web.http.json_io import encode, reply
from meez.web.http.limits import SLOW_READS
from meez.web.http.packed import PackedResponse
from meez.web.http.replies import REFUSALS, UPLOAD, FinishedGames
from meez.web.routes.context import Anonymous, RequestContext
from meez.web.views.seats import seat_names
from meez.web.views.snapshots import told_finished

router = APIRouter(prefix="/api", tags=["records"], responses=REFUSALS)
Number = Annotated[int | None, Query(ge=1, description="Which of the table's games; the latest.")]
Patches = Annotated[bool, Query(description="Send the first frame, then a JSON Patch for each.")]


@router.get("/tables/{table_id}/games", response_model=FinishedGames)
async def list_finished_games(table_id: str, context: Anonymous) -> Response:
    """The table's finished games and their results, the oldest first."""
    context.spend(SLOW_READS)
    live = await context.services.registry.get(table_id)
    return reply({"games": told_finished(live.table, context.language)})


@router.get("/tables/{table_id}/record", response_model=Json)
async def read_record(table_id: str, context: Anonymous, number: Number = None) -> Response:
    """The game's record once it is over; 409 before."""
    game = await finished_game(context, table_id, number)
    return Response(await record_of(game, context.language), media_type="application/json")


@router.get("/tables/{table_id}/replay", response_model=Json)
async def replay_game(
    table_id: str, context: Anonymous, number: Number = None, patches: Patches = False
) -> Response:
    """A frame for each move, with every secret shown."""
    record = await record_of(await finished_game(context, table_id, number), context.language)
    return await _replay(context, record, patches)


@router.post("/replay", response_model=Json, openapi_extra=UPLOAD)
async def replay_upload(context: Anonymous, patches: Patches = False) -> Response:
    # `body()` would keep the upload for as long as the reply is being read.
    record = b"".join([piece async for piece in context.request.stream()])
    return await _replay(context, record, patches)


async def finished_game(context: RequestContext, table_id: str, number: int | None) -> RecordedGame:
    registry = context.services.registry
    if number is None:  # a program may ask again and again until the game is over
        (await registry.get(table_id)).table.finished_match()
    context.spend(SLOW_READS)
    return await recorded_game(registry.store, (await registry.get(table_id)).table, number)


async def record_of(game: RecordedGame, language: Language | None) -> bytes:
    """With no language, it has no names."""
    names = tuple(name or "" for name in seat_names(game.seats, language)) if language else None
    return await asyncio.to_thread(lambda: encode(replace(game.record, names=names).to_json()))


async def _replay(context: RequestContext, record: bytes, patches: bool) -> Response:
    jobs = context.services.analysis
    replay = await jobs.replay(record, context.language, patches)
    return PackedResponse(replay, context.request.headers, jobs.sending(replay))
