"""The pages. Each is the same document, which the browser fills; none holds a secret."""

from functools import cache
from pathlib import Path
from zlib import crc32

import jinja2
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from meez.core.errors import MeezError
from meez.core.language import LANGUAGES, Language, Text, catalogue
from meez.core.to_json import Json
from meez.games.parts import InstalledGame
from meez.games.registry import installed, installed_games
from meez.tables.errors import NotFoundError
from meez.web.http.assets import FOR_EVER, fingerprint, static_path
from meez.web.http.errors import status_of
from meez.web.http.json_io import encode
from meez.web.routes.context import Anonymous, RequestContext
from meez.web.routes.tables import find_table
from meez.web.server.addresses import is_loopback
from meez.web.views.games import told_games

router = APIRouter(include_in_schema=False)
_READ = ["GET", "HEAD"]  # a chat app asks for a link's preview with either
_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent.parent / "templates"), autoescape=True
)
# A returning player saves a round trip. The page's first request tells it of an upgrade.
_KEPT_FOR_A_DAY = {"Cache-Control": "private, max-age=86400", "Vary": "Accept-Language"}
NAME = Text("Meez")
PITCH = Text("Board games with friends or bots, in your browser. No account needed.")


@router.api_route("/", methods=_READ)
async def home(context: Anonymous) -> Response:
    return _page(context, "home", NAME, PITCH)


@router.api_route("/t/{table_id}", methods=_READ)
async def table(table_id: str, context: Anonymous) -> Response:
    found = (await context.services.registry.get(table_id)).table
    installed(found.game.name).board.require()
    if found.status == "waiting":
        line = Text("A seat is waiting for you. Tap, type a name and play.")
    else:
        line = Text("Come and watch the game.")
    title = _titled(found.game.title)
    page = _page(context, "table", title, line, table=table_id, game=found.game.name)
    # A laptop's address changes with its network, and an invitation must have today's.
    if _invite_base(context) == context.services.settings.public_url:
        page.headers.update(_KEPT_FOR_A_DAY)
    return page


@router.api_route("/t/{table_id}/replay", methods=_READ)
async def table_replay(table_id: str, context: Anonymous) -> Response:
    game = (await context.services.registry.get(table_id)).table.game
    installed(game.name).board.require()
    title = _titled(game.title)
    return _page(context, "replay", title, _replay_line(), table=table_id, game=game.name)


@router.api_route("/replay", methods=_READ)
async def uploaded_replay(context: Anonymous) -> Response:
    return _page(context, "replay", NAME, _replay_line())


@router.api_route("/rules/{game}", methods=_READ)
async def rules(game: str, context: Anonymous) -> Response:
    found = _game(game)
    found.rulebook.require()
    title = _titled(found.spec.game.title)
    return _page(context, "rules", title, Text("The rules, with pictures."), game=game)


@router.api_route("/learn/{game}", methods=_READ)
async def learn(game: str, context: Anonymous) -> Response:
    found = _game(game)
    found.lesson.require()
    found.board.require()
    title = _titled(found.spec.game.title)
    return _page(context, "learn", title, Text("Learn it in one short guided game."), game=game)


@router.api_route("/workshop/{game}", methods=_READ)
async def workshop(game: str, context: Anonymous) -> Response:
    line = Text("Change a card, test it and play it.")
    playtests = context.services.settings.playtests
    return _workshop_page(context, "workshop", _game(game), line, playtests=playtests)


@router.api_route("/print/{game}", methods=_READ)
async def print_and_play(game: str, context: Anonymous) -> Response:
    found = _game(game)
    found.require_printing()
    line = Text("Print the cards, the boards and the rules.")
    return _workshop_page(context, "print", found, line)


@router.api_route("/score/{game}", methods=_READ)
async def score_pad(game: str, context: Anonymous) -> Response:
    found = _game(game)
    found.score_pad.require()
    line = Text("Tap in what each player holds, and see who has won.")
    return _workshop_page(context, "score", found, line)


@router.api_route("/c/{code}", methods=_READ)
async def by_code(code: str, context: Anonymous) -> Response:
    return RedirectResponse(f"../t/{(await find_table(code, context))['id']}")


@router.get("/messages/{language}.json")
async def messages(language: str, request: Request) -> Response:
    if language not in LANGUAGES:
        raise nothing_here()
    content, version = _browser_messages(language)
    kept = FOR_EVER if request.query_params.get("v") == version else "no-cache"
    headers = {"ETag": f'W/"{version}"', "Cache-Control": kept}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type="application/json")


def error_page(context: RequestContext, error: MeezError) -> Response:
    response = _page(context, "error", NAME, error.text, message=error.tell(context.language))
    response.status_code = status_of(error)
    return response


def nothing_here() -> NotFoundError:
    return NotFoundError("not_found", "There is nothing at this address.")


def _game(name: str) -> InstalledGame:
    for game in installed_games():
        if game.name == name:
            return game
    raise nothing_here()


def _workshop_page(
    context: RequestContext, page: str, game: InstalledGame, line: Text, **data: object
) -> Response:
    game.board.require()
    return _page(context, page, _titled(game.spec.game.title), line, game=game.name, **data)


def _titled(game: Text) -> Text:
    return Text("{game} · Meez", game=game)


def _replay_line() -> Text:
    return Text("A finished game, move by move, with every secret shown.")


@cache
def _browser_messages(language: Language) -> tuple[bytes, str]:
    """The catalogue, and its version."""
    installed_games()  # each brings its catalogues
    content = encode(catalogue(language, "browser"))
    return content, f"{crc32(content):x}"


def _for_every_page() -> Json:
    """In every language, since only the browser knows which one its player has chosen."""
    return {
        "build": fingerprint(),
        "games": {language: told_games(language)["games"] for language in LANGUAGES},
        "catalogues": {
            language: f"messages/{language}.json?v={_browser_messages(language)[1]}"
            for language in LANGUAGES
        },
    }


def _page(
    context: RequestContext, page: str, title: Text, description: Text, **data: object
) -> Response:
    request, language = context.request, context.language
    path = request.scope["path"]
    # Relative, so that the page works under whatever sub-path a proxy gives it.
    root = "../" * (path.count("/") - 1) or "./"
    invite_base = _invite_base(context)
    base = invite_base or _apparent_base(request)
    html = _templates.get_template("page.html").render(
        root=root,
        static=root + static_path(),
        lang=language,
        languages=sorted(LANGUAGES, key=lambda other: other != language),
        _=lambda template, told_in=language: Text(template).tell(told_in),
        has_board="game" in data and installed(data["game"]).board.loaded is not None,
        title=title.tell(language),
        description=description.tell(language),
        url=base + path[1:],
        image=f"{base}static/img/preview.png",
        data={**data, **_for_every_page(), "page": page, "invite_base": invite_base},
    )
    return HTMLResponse(html)


def _invite_base(context: RequestContext) -> str | None:
    """Where friends find this server, if that is not the address in the browser's bar."""
    settings = context.services.settings
    host = context.request.headers.get("host", "").rpartition(":")[0].strip("[]")
    only_here = is_loopback(host) or host in ("0.0.0.0", "::")
    return settings.public_url or (settings.network_url if only_here else None)


def _apparent_base(request: Request) -> str:
    headers = request.headers
    host = headers.get("x-forwarded-host", headers.get("host", "localhost"))
    prefix = headers.get("x-forwarded-prefix", "").rstrip("/")
    return f"{request.scope['scheme']}://{host}{prefix}/"
