"""The review of a finished game, from a table or from an upload: whole, or as it grows."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from meez.core.errors import MeezError
from meez.core.to_json import Json
from meez.tables.model.table import TableSeat
from meez.web.http.errors import refusal
from meez.web.http.json_io import encode, reply
from meez.web.http.limits import UPLOADED_REVIEWS
from meez.web.http.replies import REFUSALS, UPLOAD
from meez.web.record_work import ReviewSoFar
from meez.web.review_jobs import ReviewRequest
from meez.web.routes.context import Anonymous, RequestContext
from meez.web.routes.records import Number, finished_game, record_of

_LINES = "application/x-ndjson"
_REPLIES: dict[int | str, dict[str, Any]] = {200: {"content": {_LINES: {}}}, **REFUSALS}
_HUNG_UP = 499  # what nginx logs; no one receives it

router = APIRouter(prefix="/api", tags=["records"], responses=_REPLIES)
Stream = Annotated[bool, Query(description="Send the review so far as a line, each time it grows.")]


@router.get("/tables/{table_id}/review", response_model=Json)
async def review_game(
    table_id: str, context: Anonymous, number: Number = None, stream: Stream = False
) -> Response:
    """Each seat's chance of winning over time, and its costliest decisions."""
    request = await _request_for(context, table_id, number, stream)
    return await _reply(context, request, stream)


@router.post("/review", response_model=Json, openapi_extra=UPLOAD)
async def review_upload(context: Anonymous, stream: Stream = False) -> Response:
    context.spend(UPLOADED_REVIEWS)
    return await _reply(context, ReviewRequest(await context.request.body()), stream)


async def _request_for(
    context: RequestContext, table_id: str, number: int | None, stream: bool
) -> ReviewRequest:
    game = await finished_game(context, table_id, number)
    seats = await _own_seats(await context.with_tokens(), table_id, game.seats) if stream else []
    # With no names, one review serves every language, and outlasts a change of name.
    return ReviewRequest(await record_of(game, None), table_id, seats)


async def _own_seats(
    context: RequestContext, table_id: str, then: Sequence[TableSeat]
) -> list[int]:
    """Since an earlier game, a player may have changed seats or devices."""
    now, digests = (await context.services.registry.get(table_id)).table, context.caller.digests
    names = {now.seats[seat].name for seat in map(now.seat_of, digests) if seat is not None}
    held = set(filter(None, digests))
    return [at for at, seat in enumerate(then) if seat.digest in held or seat.name in names]


async def _reply(context: RequestContext, request: ReviewRequest, stream: bool) -> Response:
    drafts = context.services.reviews.follow(request)
    # A stream too waits for its first line, so that a refusal has its status.
    first = await context.unless_hung_up(anext(drafts) if stream else _last(drafts))
    if first is None:
        return Response(status_code=_HUNG_UP)
    if not stream:
        return reply(first.told[context.language])
    await drafts.aclose()  # the reply may never be started, so it follows the review by itself
    lines = _lines(context, request)
    return StreamingResponse(lines, media_type=_LINES, headers={"X-Accel-Buffering": "no"})


async def _last(drafts: AsyncGenerator[ReviewSoFar]) -> ReviewSoFar:
    return [draft async for draft in drafts if draft.progress == 1][-1]


async def _lines(context: RequestContext, request: ReviewRequest) -> AsyncGenerator[bytes]:
    language = context.language
    try:
        async with aclosing(context.services.reviews.follow(request)) as drafts:
            async for draft in drafts:
                more = {"progress": draft.progress, "own": request.seats}
                yield encode(draft.told[language] | more) + b"\n"
    except MeezError as error:
        yield encode(refusal(error, language)) + b"\n"
