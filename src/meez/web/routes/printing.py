"""What a game needs in cardboard."""

import asyncio

from fastapi import APIRouter, Response

from meez.core.to_json import Json
from meez.games.registry import installed
from meez.web.http.json_io import reply
from meez.web.http.limits import SLOW_READS
from meez.web.http.replies import REFUSALS
from meez.web.routes.context import Anonymous
from meez.web.workshop.print_set import told_print_set
from meez.web.workshop.variant import Variant

router = APIRouter(prefix="/api", tags=["workshop"], responses=REFUSALS)


@router.post("/games/{game}/components", response_model=Json)
async def list_components(game: str, body: Variant, context: Anonymous) -> Response:
    """A variant's `piles` and `tracks`, what to `bring`, and its rulebook's `sections`."""
    context.spend(SLOW_READS)
    installed(game).require_printing()

    def told() -> Json:
        played = body.game(game)
        return told_print_set(played, body.made_from(played), context.language)

    return reply(await asyncio.to_thread(told))
