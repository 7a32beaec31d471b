"""A table's routes: opening it, sitting down, following it and acting at it."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from meez.core.player_names import with_names
from meez.games.registry import installed
from meez.tables.errors import ForbiddenError, NotFoundError
from meez.tables.live.live_table import LiveTable
from meez.tables.model.table import no_seat
from meez.tables.model.tokens import digest, token_for
from meez.tables.requests import host, player, seat_requests, seats
from meez.web.http import bodies, replies
from meez.web.http.json_io import reply
from meez.web.http.limits import HINTS, NEW_TABLES, SEAT_REQUESTS, WHOLE_SNAPSHOTS, WRONG_CODES
from meez.web.routes.context import Anonymous, RequestContext, WithTokens
from meez.web.steps import finish
from meez.web.views.log import titles
from meez.web.views.seats import told_token
from meez.web.views.setting import Reader
from meez.web.views.snapshots import table_object

LONG_POLL_SECONDS = 25

router = APIRouter(prefix="/api", tags=["tables"], responses=replies.REFUSALS)
After = Annotated[int | None, Query(ge=0, description="Wait up to 25 s for a later version.")]
Wait = Annotated[
    float, Query(ge=0, le=LONG_POLL_SECONDS, description="Wait no more than this many seconds.")
]


@router.post("/tables", status_code=201, response_model=replies.TableOpened)
async def open_table(body: bodies.NewTable, context: Anonymous) -> Response:
    context.spend(NEW_TABLES)
    laid = host.first_layout(body.game, body.players, body.rules, body.options or {}, body.variant)
    table, token = await context.services.registry.new_table(
        laid, lambda bare: host.initial_entries(bare, body.bots or (), body.given_settings())
    )
    return reply({"id": table.id, "host_token": token}, 201)


@router.post("/tables/{table_id}/seats", status_code=201, response_model=replies.SeatTaken)
async def take_seat(table_id: str, body: bodies.NewSeat, context: WithTokens) -> Response:
    """The lowest free seat, the one that this name gave up, or the same again for the same key."""
    live = await context.live_table(table_id)
    token = token_for(live.table.secret, body.key)
    table = await live.change(
        lambda table: seats.sit(
            table, context.caller, body.name, digest(token), body.seat, body.choose
        )
    )
    return reply({"seat": table.seat_of(digest(token)), "token": token}, 201)


@router.post("/tables/{table_id}/seats/transfer", response_model=replies.SeatTaken)
async def transfer_seat(table_id: str, body: bodies.NewToken, context: WithTokens) -> Response:
    """Move the bearer's seat to a new token, and end the old one."""
    live = await context.live_table(table_id)
    token = token_for(live.table.secret, body.key and f"{body.key} after {context.caller.bearer}")
    table = await live.change(lambda table: seats.transfer(table, context.caller, digest(token)))
    return reply({"seat": table.seat_of(digest(token)), "token": token})


@router.post(
    "/tables/{table_id}/seats/requests", status_code=201, response_model=replies.SeatRequested
)
async def request_seat(table_id: str, body: bodies.NewSeatRequest, context: WithTokens) -> Response:
    """Ask the host for a taken seat that is yours."""
    context.spend(SEAT_REQUESTS)
    live = await context.live_table(table_id)
    token = token_for(live.table.secret, body.key and f"{body.key} requests")
    table = await live.change(
        lambda table: seat_requests.ask(table, context.caller, body.name, digest(token))
    )
    request = table.request_of(digest(token))
    return reply({"request": request and request.number, "token": token}, 201)


@router.get("/tables/{table_id}/token", response_model=replies.TokenState)
async def read_token(table_id: str, context: WithTokens) -> Response:
    """The bearer's seat, and what became of its request. This does not count as being present."""
    live = await context.services.registry.get(table_id)
    return reply(told_token(live.table, context.caller.bearer))


@router.get("/tables/{table_id}/switch", response_model=replies.Losses)
async def preview_switch(
    table_id: str, game: Annotated[str, Query(max_length=200)], context: WithTokens
) -> Response:
    """What the host would lose by a switch to this game. It changes nothing."""
    table = (await context.live_table(table_id)).table
    losses = host.losses_of_switch(table, context.caller, game)
    return reply({"losses": [loss.tell(context.language) for loss in losses]})


@router.get("/tables/{table_id}", response_model=replies.TableObject)
async def read_table(table_id: str, context: WithTokens, after: After = None) -> Response:
    """The table as the bearer's seat sees it; with no token, as a spectator does."""
    live = await context.live_table(table_id)
    _check_token(live, context)
    if after is not None:
        await _wait(live, context, after, LONG_POLL_SECONDS, on_page=False)
        _check_token(live, context)  # the seat may have changed hands meanwhile
    seat = live.table.seat_of(context.caller.bearer)
    return reply(table_object(live.table, seat, context.language, after))


@router.post("/tables/{table_id}/moves", response_model=replies.TableObject)
async def make_move(table_id: str, body: bodies.MoveBody, context: WithTokens) -> Response:
    """Answers once the move is safely stored. A resend is applied once."""
    live = await context.live_table(table_id)
    table = await live.change(
        lambda table: player.move(table, context.caller, body.decision, body.move)
    )
    return reply(table_object(table, table.own_seat(context.caller), context.language, None))


@router.get("/tables/{table_id}/snapshot", response_model=replies.Snapshot)
async def read_snapshot(
    table_id: str, context: WithTokens, after: After = None, wait: Wait = LONG_POLL_SECONDS
) -> Response:
    """What the socket pushes, for a page that cannot open one."""
    registry = context.services.registry
    live = await context.live_table(table_id, on_page=True)
    if after is None:
        context.spend(WHOLE_SNAPSHOTS)
    elif after == live.table.version and wait:
        # The page must be heard from again well before it would count as gone.
        await _wait(live, context, after, min(wait, registry.policy.heartbeat * 2.5), on_page=True)
    reader = Reader(context.caller, context.language)
    return reply(finish(context.services.latest.at(live.table).parts(reader, after)).whole())


@router.post("/tables/{table_id}/actions", response_model=replies.Stored)
async def act(table_id: str, action: bodies.Action, context: WithTokens) -> Response:
    """Anything that the socket takes."""
    live = await context.live_table(table_id)
    table = await live.change(lambda table: action.entries(table, context.caller))
    return reply({"version": table.version})


@router.post(
    "/tables/{table_id}/rules-file", response_model=replies.Stored, openapi_extra=replies.UPLOAD
)
async def use_rules_file(table_id: str, context: WithTokens) -> Response:
    """The host sets the rules from a TOML file for the table's game."""
    live = await context.live_table(table_id)
    content = await context.request.body()
    table = await live.change(lambda table: host.use_rules_file(table, context.caller, content))
    return reply({"version": table.version})


@router.post("/tables/{table_id}/hint", response_model=replies.Hint)
async def hint(table_id: str, context: WithTokens) -> Response:
    """The move that `hard` would make from this seat's view, and why."""
    table = (await context.live_table(table_id)).table
    seat, match = table.own_seat(context.caller), table.current_match()
    if not (coach := installed(table.game.name).coach).offered:
        raise coach.missing()
    if not table.settings.hints:
        raise ForbiddenError("hints_off", "The host has turned hints off.")
    player.check_turn(match, seat)
    context.spend(HINTS)
    move, text, reason = await context.services.analysis.hint(table, seat)
    words = {
        key: with_names(line, titles(table.seats)).tell(context.language)
        for key, line in (("text", text), ("reason", reason))
    }
    return reply({"decision": match.decisions[seat].number, "move": move, **words})


@router.get("/codes/{code}")
async def find_table(code: str, context: Anonymous) -> dict[str, str]:
    """The `id` of the waiting table with this short code."""
    context.services.limiter.check(WRONG_CODES, context.request.scope)
    try:
        return {"id": await context.services.registry.table_with_code(code)}
    except NotFoundError:
        context.spend(WRONG_CODES)
        raise


def _check_token(live: LiveTable, context: RequestContext) -> None:
    if context.caller.bearer and not live.table.knows(context.caller.bearer):
        raise no_seat()


async def _wait(
    live: LiveTable, context: RequestContext, after: int, seconds: float, on_page: bool
) -> None:
    registry = context.services.registry
    if live.table.version > after or registry.closing:
        return
    with live.hold_connection(context.caller):
        await context.unless_hung_up(live.wait_past(after, seconds))
    await registry.check_in(live, context.caller, on_page)
