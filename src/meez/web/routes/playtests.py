"""Bots play a variant beside its preset."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from meez.core.errors import MeezError
from meez.core.game import AnyGame
from meez.core.rules_file.differences import differences
from meez.core.to_json import Json
from meez.tables.errors import ForbiddenError
from meez.web.http.errors import refusal
from meez.web.http.json_io import encode
from meez.web.http.limits import PLAYTESTS
from meez.web.http.replies import REFUSALS
from meez.web.routes.context import Anonymous, RequestContext
from meez.web.workshop.playtest_view import told
from meez.web.workshop.variant import Variant

_LINES = "application/x-ndjson"
_REPLIES: dict[int | str, dict[str, Any]] = {200: {"content": {_LINES: {}}}, **REFUSALS}

router = APIRouter(prefix="/api", tags=["workshop"], responses=_REPLIES)


@router.post("/games/{game}/playtest", response_class=StreamingResponse)
async def playtest(game: str, variant: Variant, context: Anonymous) -> Response:
    """The verdict and its figures so far, as a line each time they grow. Hang up to stop."""
    if not context.services.settings.playtests:
        raise ForbiddenError("playtests_off", "Tests with bots are turned off on this server.")
    context.spend(PLAYTESTS)
    own = variant.game(game)
    preset = variant.made_from(own)
    games = [type(own)(own.rules_format.preset(preset), own.players)]
    if differences(own.rules_format, own.document, preset):
        games.insert(0, own)
    reports = _reports(context, games)
    # The first comes at once, and a refusal in its place still has its status.
    return _Lines(await anext(reports), reports, context)


async def _reports(context: RequestContext, games: Sequence[AnyGame]) -> AsyncGenerator[Json]:
    services = context.services
    with services.limiter.playtest(context.request.scope):
        async with aclosing(services.playtests.follow(games)) as steps:
            async for so_far in steps:
                yield told(games, so_far, context.language)


class _Lines(StreamingResponse):
    """However the reply ends, the test ends with it."""

    def __init__(self, first: Json, rest: AsyncGenerator[Json], context: RequestContext) -> None:
        async def lines() -> AsyncGenerator[bytes]:
            yield encode(first) + b"\n"
            try:
                async for report in rest:
                    yield encode(report) + b"\n"
            except MeezError as error:
                yield encode(refusal(error, context.language)) + b"\n"

        super().__init__(lines(), media_type=_LINES, headers={"X-Accel-Buffering": "no"})
        self._rest = rest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._rest):
            await super().__call__(scope, receive, send)
