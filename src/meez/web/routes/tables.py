"""A table's routes: opening it, sitting down, following it and acting at it."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Response

from meez.core.rules_file import DEFAULT_PRESET
from meez.tables import hosting, playing, seating
from meez.tables.errors import ForbiddenError, NotFoundError
from meez.tables.room import Room
from meez.tables.table import no_seat
from meez.tables.tokens import digest, token_for
from meez.web import bodies, replies
from meez.web.limits import HINTS, NEW_TABLES, WHOLE_SNAPSHOTS, WRONG_CODES
from meez.web.routes.visit import Anyone, Visit, Visitor
from meez.web.snapshots import snapshot, table_object
from meez.web.wire import reply

LONG_POLL_SECONDS = 25

router = APIRouter(prefix="/api", tags=["tables"], responses=replies.REFUSALS)
After = Annotated[int | None, Query(ge=0, description="Wait up to 25 s for a later version.")]


@router.post("/tables", status_code=201, response_model=replies.TableOpened)
async def open_table(body: bodies.NewTable, visit: Anyone) -> Response:
    preset = DEFAULT_PRESET if body.rules is None else body.rules
    await visit.spend(NEW_TABLES)
    laid = hosting.first_layout(body.game, body.players, preset, body.options or {})
    table, token = await visit.services.hall.new_table(
        laid, lambda bare: hosting.furnish(bare, body.bots or (), body.given_settings())
    )
    return reply({"id": table.id, "host_token": token}, 201)


@router.post("/tables/{table_id}/seats", status_code=201, response_model=replies.SeatTaken)
async def take_seat(table_id: str, body: bodies.NewSeat, visit: Visitor) -> Response:
    """The lowest free seat, or the same seat again for the same key."""
    room = await visit.room(table_id)
    token = token_for(room.table.secret, body.key)
    table = await room.change(
        lambda table: seating.sit(table, visit.caller, body.name, digest(token), body.seat)
    )
    return reply({"seat": table.seat_of(digest(token)), "token": token}, 201)


@router.post("/tables/{table_id}/seats/transfer", response_model=replies.SeatTaken)
async def transfer_seat(table_id: str, body: bodies.NewToken, visit: Visitor) -> Response:
    """Move the bearer's seat to a new token, and end the old one."""
    room = await visit.room(table_id)
    token = token_for(room.table.secret, body.key and f"{body.key} after {visit.caller.bearer}")
    table = await room.change(lambda table: seating.transfer(table, visit.caller, digest(token)))
    return reply({"seat": table.seat_of(digest(token)), "token": token})


@router.get("/tables/{table_id}", response_model=replies.TableObject)
async def read_table(table_id: str, visit: Visitor, after: After = None) -> Response:
    """The table as the bearer's seat sees it; with no token, as a spectator does."""
    room = await visit.room(table_id)
    _check_token(room, visit)
    if after is not None:
        await _wait(room, visit, after, LONG_POLL_SECONDS, on_page=False)
        _check_token(room, visit)  # the seat may have changed hands meanwhile
    seat = room.table.seat_of(visit.caller.bearer)
    return reply(table_object(room.table, seat, visit.language, after))


@router.post("/tables/{table_id}/moves", response_model=replies.TableObject)
async def make_move(table_id: str, body: bodies.MoveBody, visit: Visitor) -> Response:
    """Answers once the move is safely stored. A resend is applied once."""
    room = await visit.room(table_id)
    table = await room.change(
        lambda table: playing.move(table, visit.caller, body.decision, body.move)
    )
    return reply(table_object(table, table.own_seat(visit.caller), visit.language, None))


@router.get("/tables/{table_id}/snapshot", response_model=replies.Snapshot)
async def read_snapshot(table_id: str, visit: Visitor, after: After = None) -> Response:
    """What the socket pushes, for a page that cannot open one."""
    hall = visit.services.hall
    room = await visit.room(table_id, on_page=True)
    if after is None:
        await visit.spend(WHOLE_SNAPSHOTS)
    elif after == room.table.version:
        # The page must be heard from again well before it would count as gone.
        await _wait(room, visit, after, hall.policy.heartbeat * 2.5, on_page=True)
    return reply(
        snapshot(room.table, visit.caller, visit.language, after, hall.store.uptime.since())
    )


@router.post("/tables/{table_id}/actions", response_model=replies.Stored)
async def act(table_id: str, action: bodies.Action, visit: Visitor) -> Response:
    """Anything that the socket takes."""
    room = await visit.room(table_id)
    table = await room.change(lambda table: action.entries(table, visit.caller))
    return reply({"version": table.version})


@router.post(
    "/tables/{table_id}/rules-file", response_model=replies.Stored, openapi_extra=replies.UPLOAD
)
async def use_rules_file(table_id: str, visit: Visitor) -> Response:
    """The host sets the rules from a TOML file for the table's game."""
    room = await visit.room(table_id)
    content = await visit.request.body()
    table = await room.change(lambda table: hosting.use_rules_file(table, visit.caller, content))
    return reply({"version": table.version})


@router.post("/tables/{table_id}/hint", response_model=replies.Hint)
async def hint(table_id: str, visit: Visitor) -> Response:
    """The move that `hard` would make from this seat's view, and why."""
    table = (await visit.room(table_id)).table
    seat, play = table.own_seat(visit.caller), table.current_play()
    if not table.settings.hints:
        raise ForbiddenError("hints_off", "The host has turned hints off.")
    playing.check_turn(play, seat)
    await visit.spend(HINTS)
    move, text, reason = await visit.services.studies.hint(table, seat)
    words = {"text": text.tell(visit.language), "reason": reason.tell(visit.language)}
    return reply({"decision": play.decisions[seat].number, "move": move, **words})


@router.get("/codes/{code}")
async def find_table(code: str, visit: Anyone) -> dict[str, str]:
    """The `id` of the waiting table with this short code."""
    await visit.services.limiter.check(WRONG_CODES, visit.request.scope)
    try:
        return {"id": await visit.services.hall.table_with_code(code)}
    except NotFoundError:
        await visit.spend(WRONG_CODES)
        raise


def _check_token(room: Room, visit: Visit) -> None:
    if visit.caller.bearer and not room.table.knows(visit.caller.bearer):
        raise no_seat()


async def _wait(room: Room, visit: Visit, after: int, seconds: float, on_page: bool) -> None:
    hall = visit.services.hall
    if room.table.version > after or hall.closing:
        return
    with room.visit(visit.caller):
        waiting = asyncio.create_task(room.wait_past(after, seconds))
        hung_up = asyncio.create_task(_hang_up(visit))
        try:
            await asyncio.wait([waiting, hung_up], return_when=asyncio.FIRST_COMPLETED)
        finally:
            waiting.cancel()
            hung_up.cancel()
    await hall.hear(room, visit.caller, on_page)


async def _hang_up(visit: Visit) -> None:
    """Return when the client has gone, so that its place is free at once."""
    while (await visit.request.receive())["type"] != "http.disconnect":
        pass
