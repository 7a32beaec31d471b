"""Editing rules: their fields, a draft's faults and changes, and rules files in and out."""

from fastapi import APIRouter, Response

from meez.core.rules_file.differences import nearest_preset
from meez.core.to_json import Json
from meez.web.http.json_io import reply
from meez.web.http.replies import REFUSALS
from meez.web.routes.context import Anonymous

router = APIRouter(prefix="/api", tags=["workshop"], responses=REFUSALS)


@router.get("/tables/{table_id}/variant", response_model=Json)
async def read_table_variant(table_id: str, context: Anonymous) -> Response:
    """The table's `game`, with its `preset`, `rules` and `players` as the workshop takes them."""
    table = (await context.services.registry.get(table_id)).table
    game, preset = table.game, table.preset
    if preset not in game.rules_format.presets:
        preset = nearest_preset(game.rules_format, game.document)
    return reply(
        {"game": game.name, "preset": preset, "rules": game.document, "players": game.players}
    )
