"""A server that cannot answer must not say that it is ready."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from meez.core.errors import MeezError

if TYPE_CHECKING:  # a broken Starlette is one of the failures to report
    from starlette.types import ASGIApp, Message

log = logging.getLogger(__name__)

# Not /healthz: a server whose disk is full still shows its tables, and recovers by itself.
_PATHS = ("/", "/api/games", "/static/js/main.js")


class StartError(MeezError):
    """The application cannot be built, or does not answer."""


@contextmanager
def starting() -> Iterator[None]:
    """Turn whatever goes wrong into a `StartError`."""
    try:
        yield
    except MeezError:
        raise
    except Exception as error:
        log.debug("The start failed", exc_info=error)
        raise _cannot_start(f"{type(error).__name__}: {error}") from None


async def check_answers(app: "ASGIApp", sub_path: str) -> None:
    """Ask for a page, a route of the API and a file, through all the middleware."""
    for path in _PATHS:
        if (status := await _status_of(app, sub_path + path)) != 200:
            raise _cannot_start(f"GET {path} → {status}")


async def _status_of(app: "ASGIApp", path: str) -> int | None:
    unread: asyncio.Queue[Message] = asyncio.Queue()
    unread.put_nowait({"type": "http.request"})
    statuses: list[int] = []

    async def send(message: "Message") -> None:
        if message["type"] == "http.response.start":
            statuses.append(message["status"])

    scope = {
        "type": "http",
        "method": "GET",
        "scheme": "http",
        "http_version": "1.1",
        "path": path,
        "query_string": b"",
        "headers": [],
    }
    await app(scope, unread.get, send)
    return statuses[0] if statuses else None


def _cannot_start(cause: str) -> StartError:
    return StartError(
        "cannot_start",
        "Meez cannot start: {cause}. Install it afresh in a new virtual environment, or add "
        "--log-level debug to see where it fails.",
        cause=" ".join(cause.split()).rstrip("."),
    )
