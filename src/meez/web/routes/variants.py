"""Editing rules: a draft's fields, faults and changes, and rules files in and out."""

import asyncio

from fastapi import APIRouter, Response

from meez.core.game import AnyGame
from meez.core.language import Language
from meez.core.rules_file.differences import nearest_preset
from meez.core.rules_file.places import value_at, with_value
from meez.core.rules_file.writer import write_changes
from meez.core.to_json import Json
from meez.core.user_input import brief, fold
from meez.games.registry import game_class
from meez.games.rules_files import naming_other_games, own_rules_file
from meez.tables.model.table import Table
from meez.web.http.json_io import reply
from meez.web.http.limits import SLOW_READS
from meez.web.http.replies import REFUSALS, UPLOAD
from meez.web.routes.context import Anonymous
from meez.web.workshop.drafts import Draft
from meez.web.workshop.editor import told_draft
from meez.web.workshop.variant import EDITS, Variant

router = APIRouter(prefix="/api", tags=["workshop"], responses=REFUSALS)


@router.post("/games/{game}/draft", response_model=Json)
async def check_draft(game: str, body: Variant, context: Anonymous) -> Response:
    """The fields of these rules, their faults, their changes from the preset, and their file."""
    context.spend(EDITS)
    return reply(await asyncio.to_thread(_told, game_class(game), body, context.language))


@router.post("/games/{game}/rules-file", response_model=Json, openapi_extra=UPLOAD)
async def open_rules_file(game: str, context: Anonymous) -> Response:
    """A file's `preset` and complete `rules`. A wrong figure stays, for the draft to mark."""
    return reply(await asyncio.to_thread(_opened, game_class(game), await context.request.body()))


@router.get("/tables/{table_id}/variant", response_model=Json)
async def read_table_variant(table_id: str, context: Anonymous) -> Response:
    """The table's `game`, with its `preset`, `rules` and `players` as the workshop takes them."""
    context.spend(SLOW_READS)
    table = (await context.services.registry.get(table_id)).table
    game, preset = table.game, _preset_of(table)
    return reply(
        {"game": game.name, "preset": preset, "rules": game.document, "players": game.players}
    )


@router.get(
    "/tables/{table_id}/rules-file",
    response_class=Response,
    responses={200: {"content": {"application/toml": {}}}},
)
async def download_table_rules(table_id: str, context: Anonymous) -> Response:
    """The table's rules, as a file with only what differs from its preset."""
    context.spend(SLOW_READS)
    table = (await context.services.registry.get(table_id)).table
    game, preset = table.game, _preset_of(table)
    text = await asyncio.to_thread(write_changes, game.rules_format, game.document, preset)
    headers = {"Content-Disposition": f'attachment; filename="{game.name}-rules.toml"'}
    return Response(text, headers=headers, media_type="application/toml")


def _preset_of(table: Table) -> str:
    """A rules file names none, and a stored table may outlive its own."""
    rules_format = table.game.rules_format
    if table.preset is not None and table.preset in rules_format.presets:
        return table.preset
    return nearest_preset(rules_format, table.game.document)


def _told(kind: type[AnyGame], body: Variant, language: Language) -> Json:
    return told_draft(_draft(kind, body.rules, body.preset, body.players), language)


def _draft(
    kind: type[AnyGame], rules: Json | None, preset: str | None, players: int | None
) -> Draft:
    rules_format = kind.rules_format
    players = kind.usual_players() if players is None else players
    if preset is None and rules is not None:
        usable = Draft(kind, rules, rules_format.default_preset, players).rules
        preset = nearest_preset(rules_format, usable)
    preset = rules_format.default_preset if preset is None else fold(preset)
    return Draft(kind, rules_format.preset(preset) if rules is None else rules, preset, players)


def _opened(kind: type[AnyGame], content: bytes) -> Json:
    typed, preset = own_rules_file(kind, content)
    with naming_other_games(kind):
        draft = _draft(kind, typed, preset, None)
    rules = draft.rules
    for place in draft.mended:
        rules = with_value(rules, place, _as_typed(value_at(typed, place)))
    return {"preset": draft.preset, "rules": rules}


def _as_typed(value: object) -> object:
    """TOML has dates and endless numbers, which JSON lacks."""
    return [brief(item) for item in value] if isinstance(value, list) else brief(value)
