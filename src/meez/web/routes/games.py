"""What is known without playing: the games, their rules and their lessons."""

import asyncio

import segno
from fastapi import APIRouter, Response

from meez.core.to_json import Json
from meez.games.registry import game_class, installed
from meez.tables.model.rule_sets import RuleSet, game_of
from meez.web.http.bodies import QrText
from meez.web.http.json_io import reply
from meez.web.http.limits import SLOW_READS
from meez.web.http.replies import REFUSALS
from meez.web.routes.context import Anonymous
from meez.web.views.games import told_games
from meez.web.views.lessons import lesson_frames
from meez.web.views.rulebooks import told_rulebook, told_table_rulebook

router = APIRouter(prefix="/api", tags=["games"], responses=REFUSALS)


@router.get("/games", response_model=Json)
async def list_games(context: Anonymous) -> Response:
    """Each game with its player counts, presets, options, bots and parts."""
    return reply(told_games(context.language))


@router.get("/games/{game}/rulebook", response_model=Json)
async def read_rulebook(
    game: str, context: Anonymous, rules: str | None = None, players: int | None = None
) -> Response:
    kind = game_class(game)
    document = kind.rules_format.preset(
        kind.rules_format.default_preset if rules is None else rules
    )
    rule_set = RuleSet.of(kind.name, document, kind.usual_players() if players is None else players)
    return _offered(told_rulebook(game_of(rule_set), context.language, first=lambda own: own))


@router.get("/tables/{table_id}/rulebook", response_model=Json)
async def read_table_rulebook(table_id: str, context: Anonymous) -> Response:
    """The rules with this table's own numbers, its timer and its way of picking who goes first."""
    live = await context.services.registry.get(table_id)
    # In a thread, since marking many house rules builds the game again for each.
    return _offered(await asyncio.to_thread(told_table_rulebook, live.table, context.language))


@router.get("/games/{game}/lesson", response_model=Json)
async def read_lesson(game: str, context: Anonymous, chapter: str | None = None) -> Response:
    """A guided game, step by step: its first run, or one of the `chapters` that it lists."""
    name = game_class(game).name
    frames = await asyncio.to_thread(lesson_frames, name, context.language, chapter)
    return Response(frames, media_type="application/json")


@router.post("/qr")
async def draw_qr_code(body: QrText, context: Anonymous) -> dict[str, str]:
    """The `image` as a data URL. It is a POST so that a private link stays out of access logs."""
    context.spend(SLOW_READS)
    code = await asyncio.to_thread(segno.make_qr, body.text)
    return {"image": code.svg_data_uri(light="white", omitsize=True)}


def _offered(rulebook: Json) -> Response:
    if not rulebook["sections"]:
        raise installed(rulebook["game"]).rulebook.missing()
    return reply(rulebook)
