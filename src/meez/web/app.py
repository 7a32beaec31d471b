"""The application: its routes, its middleware and its answers to errors."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from meez.core.errors import MeezError
from meez.tables.live.maintenance import Maintenance
from meez.web.http.assets import Assets
from meez.web.http.errors import MethodError, malformed, refusal_response, surprise
from meez.web.http.middleware import RequestChecks
from meez.web.routes import (
    games,
    manifest,
    operator,
    pages,
    playtests,
    printing,
    records,
    reviews,
    score_pad,
    socket,
    tables,
    variants,
)
from meez.web.routes.context import anonymous
from meez.web.services import Services

_HOLDS_SECRETS = re.compile(r"/api/tables(/[^/]*(/(?!record|rulebook).*)?)?")
_STREAMED = re.compile(r"/api/(review|games/[^/]*/playtest)")  # compression would hold lines back


def create_app(services: Services) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[None]:
        try:
            Maintenance(services.registry).start()
            yield
        except Exception:  # a failed start; a forced exit waits for nothing
            await services.registry.close()
            raise
        await services.registry.close()

    app = FastAPI(
        title="Meez",
        summary="Board games at a table, for people and programs.",
        version=version("meez"),
        lifespan=lifespan,
        docs_url=None,  # these two pages would load scripts from another host
        redoc_url=None,
        redirect_slashes=False,  # such a redirect would lose a proxy's sub-path
        servers=[{"url": url.rstrip("/")}] if (url := services.settings.public_url) else None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.services = services
    workshop = (variants, playtests, printing, score_pad)
    for module in (socket, tables, records, reviews, games, *workshop, pages, manifest, operator):
        app.include_router(module.router)
    app.mount("/static", Assets())
    app.add_middleware(_compressing)
    app.add_middleware(RequestChecks, services=services)
    for kind in (MeezError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer_error)
    return app


def _compressing(app: ASGIApp) -> ASGIApp:
    """A secret that is compressed beside someone's chat shows in the reply's length."""
    compressed = GZipMiddleware(app, compresslevel=6)

    async def choose(scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        chosen = app if _STREAMED.fullmatch(path) or _HOLDS_SECRETS.fullmatch(path) else compressed
        await chosen(scope, receive, send)

    return choose


async def _answer_error(request: Request, raised: Exception) -> Response:
    error = _as_refusal(raised)
    is_page = not request.scope["path"].startswith(("/api/", "/static/", "/healthz"))
    if is_page and "text/html" in request.headers.get("accept", ""):
        response = pages.error_page(await anonymous(request), error)
    else:
        response = refusal_response(error, request)
    if isinstance(raised, HTTPException):
        response.headers.update(raised.headers or {})
    return response


def _as_refusal(raised: Exception) -> MeezError:
    if isinstance(raised, MeezError):
        return raised
    if isinstance(raised, RequestValidationError):
        return malformed(raised.errors())
    if not isinstance(raised, HTTPException):
        return surprise()
    if raised.status_code == 405:
        return MethodError("wrong_method", "This address does not take that method.")
    return pages.nothing_here()
