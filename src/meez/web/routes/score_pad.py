"""Scoring a game that was played with real cards."""

import asyncio

from fastapi import APIRouter, Response

from meez.core.to_json import Json
from meez.web.http.json_io import reply
from meez.web.http.replies import REFUSALS
from meez.web.routes.context import Anonymous
from meez.web.workshop.scoring import PadRequest, told_pad
from meez.web.workshop.variant import EDITS

router = APIRouter(prefix="/api", tags=["workshop"], responses=REFUSALS)


@router.post("/games/{game}/score", response_model=Json)
async def score(game: str, body: PadRequest, context: Anonymous) -> Response:
    """What the score pad asks of each player and, with their answers as `held`, the outcome."""
    context.spend(EDITS)
    return reply(await asyncio.to_thread(told_pad, game, body, context.language))
