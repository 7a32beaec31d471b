"""What is known without playing: the games, their rules and their lessons."""

import asyncio

import segno
from fastapi import APIRouter, Response

from meez.core.plain import Json
from meez.core.rules_file import DEFAULT_PRESET
from meez.games import game_class
from meez.tables.rule_sets import RuleSet, game_of
from meez.web.bodies import QrText
from meez.web.catalogue import told_games, told_rulebook
from meez.web.frames import lesson_frames
from meez.web.limits import SLOW_READS
from meez.web.replies import REFUSALS
from meez.web.routes.visit import Anyone
from meez.web.wire import reply

router = APIRouter(prefix="/api", tags=["games"], responses=REFUSALS)


@router.get("/games", response_model=Json)
async def list_games(visit: Anyone) -> Response:
    """Each game with its player counts, presets, options and bots."""
    return reply(told_games(visit.language))


@router.get("/games/{game}/rulebook", response_model=Json)
async def read_rulebook(
    game: str, visit: Anyone, rules: str = DEFAULT_PRESET, players: int = 4
) -> Response:
    kind = game_class(game)
    rule_set = RuleSet.of(kind.name, kind.rules_format.preset(rules), players)
    return reply(told_rulebook(game_of(rule_set), visit.language))


@router.get("/tables/{table_id}/rulebook", response_model=Json)
async def read_table_rulebook(table_id: str, visit: Anyone) -> Response:
    """The rules with this table's own numbers."""
    room = await visit.services.hall.room(table_id)
    return reply(told_rulebook(room.table.game, visit.language))


@router.get("/games/{game}/lesson", response_model=Json)
async def read_lesson(game: str, visit: Anyone) -> Response:
    """A guided game, step by step."""
    frames = await asyncio.to_thread(lesson_frames, game_class(game).name, visit.language)
    return Response(frames, media_type="application/json")


@router.post("/qr")
async def draw_qr_code(body: QrText, visit: Anyone) -> dict[str, str]:
    """The `image` as a data URL. It is a POST so that a private link stays out of access logs."""
    await visit.spend(SLOW_READS)
    code = await asyncio.to_thread(segno.make_qr, body.text)
    return {"image": code.svg_data_uri(light="white", omitsize=True)}
