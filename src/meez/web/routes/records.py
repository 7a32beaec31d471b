"""Finished games: their records, replays and reviews, from a table or from an upload."""

import gzip
from typing import Annotated

from fastapi import APIRouter, Query, Response

from meez.core.language import Language
from meez.core.plain import Json
from meez.core.record import Record
from meez.web.limits import SLOW_READS, UPLOADED_REVIEWS
from meez.web.replies import REFUSALS, UPLOAD
from meez.web.routes.visit import Anyone, Visit
from meez.web.snapshots import seat_names
from meez.web.wire import encode

router = APIRouter(prefix="/api", tags=["records"], responses=REFUSALS)
Number = Annotated[int | None, Query(ge=1, description="Which of the table's games; the latest.")]


@router.get("/tables/{table_id}/record", response_model=Json)
async def read_record(table_id: str, visit: Anyone, number: Number = None) -> Response:
    """The game's record once it is over; 409 before."""
    record = await _record(visit, table_id, number, visit.language)
    return Response(record, media_type="application/json")


@router.get("/tables/{table_id}/replay", response_model=Json)
async def replay_game(table_id: str, visit: Anyone, number: Number = None) -> Response:
    """A frame for each move, with every secret shown."""
    record = await _record(visit, table_id, number, visit.language)
    return _unpacked(visit, await visit.services.studies.replay(record, visit.language))


@router.get("/tables/{table_id}/review", response_model=Json)
async def review_game(table_id: str, visit: Anyone, number: Number = None) -> Response:
    """Each seat's chance of winning over time, and its costliest decisions."""
    record = await _record(visit, table_id, number, "en")  # one review serves both languages
    return _unpacked(visit, await visit.services.studies.review(record, visit.language))


@router.post("/replay", response_model=Json, openapi_extra=UPLOAD)
async def replay_upload(visit: Anyone) -> Response:
    record = await visit.request.body()
    return _unpacked(visit, await visit.services.studies.replay(record, visit.language))


@router.post("/review", response_model=Json, openapi_extra=UPLOAD)
async def review_upload(visit: Anyone) -> Response:
    await visit.spend(UPLOADED_REVIEWS)
    record = await visit.request.body()
    return _unpacked(visit, await visit.services.studies.review(record, visit.language))


async def _record(visit: Visit, table_id: str, number: int | None, language: Language) -> bytes:
    if number is None:  # a program may ask again and again until the game is over
        (await visit.services.hall.room(table_id)).table.finished_play()
    await visit.spend(SLOW_READS)
    table = await visit.services.hall.finished(table_id, number)
    play = table.finished_play()
    moves = [(turn.step.seat, turn.step.move) for turn in play.turns]
    names = [name or "" for name in seat_names(table.seats, language)]
    return encode(Record.from_moves(table.game, play.deal, moves, names).to_json())


def _unpacked(visit: Visit, packed: bytes) -> Response:
    if "gzip" in visit.request.headers.get("accept-encoding", ""):
        return Response(packed, headers={"Content-Encoding": "gzip"}, media_type="application/json")
    return Response(gzip.decompress(packed), media_type="application/json")
