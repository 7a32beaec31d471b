"""What every request passes first: the sub-path, the origin, the rate and the body's limits."""

import asyncio
from urllib.parse import unquote, urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from meez.core.errors import MeezError
from meez.core.record import MOST_RECORD_BYTES
from meez.core.rules_file.format import MOST_RULES_BYTES
from meez.tables.errors import ForbiddenError
from meez.web.http.assets import fingerprint
from meez.web.http.errors import BadJsonError, TooLargeError, refusal_response
from meez.web.http.json_io import decode, encode
from meez.web.http.limits import MOST_BODY_BYTES, REQUESTS, UPLOADS
from meez.web.services import Services

_SECURITY_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        b"font-src 'self'; connect-src 'self'; manifest-src 'self'; media-src 'self'; "
        b"base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"same-origin"),  # a table's address is its invitation
]
_UPLOAD_LIMITS = {
    "rules-file": MOST_RULES_BYTES,
    "replay": MOST_RECORD_BYTES,
    "review": MOST_RECORD_BYTES,
}
_BODY_SECONDS = 60
_HIDDEN_BY_PROXIES = "/metrics"


class RequestChecks:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        public = urlsplit(services.settings.public_url or "")
        self._public_origin = f"{public.scheme}://{public.netloc}"
        self._prefix = services.settings.sub_path
        self._headers = [*_SECURITY_HEADERS, (b"meez-build", fingerprint().encode())]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        scope["path"] = self._own_path(scope)
        if scope["type"] == "http":
            return await self._http(scope, receive, self._marking(send))
        try:
            self._services.limiter.spend(REQUESTS, scope)
            self._check_origin(Headers(scope=scope))
        except MeezError:
            return await send({"type": "websocket.close", "code": 1008})
        return await self._app(scope, receive, send)

    def _own_path(self, scope: Scope) -> str:
        """The path for the router. A proxy may pass the sub-path on, or strip it."""
        path: str = scope["path"]
        # A route's pattern also matches with a line break after it, which no rule here or in a
        # proxy expects.
        path = path.replace("\n", "%0A")
        if not self._prefix or not f"{path}/".startswith(f"{self._prefix}/"):
            return path
        asked = Headers(scope=scope).get("x-original-uri")
        stripped_already = asked is not None and unquote(asked.partition("?")[0]) != path
        within = path.removeprefix(self._prefix)
        # Of a proxy that does not say what was asked, we cannot know whether it has stripped it.
        return path if stripped_already or within == _HIDDEN_BY_PROXIES else within

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        try:
            self._services.limiter.spend(REQUESTS, scope)
            if scope["method"] == "POST":
                self._check_origin(Headers(scope=scope))
                receive = _replaying(await self._checked_body(scope, receive), receive)
            elif not scope["path"]:
                app = RedirectResponse(f"{self._prefix}/")
        except MeezError as error:
            app = refusal_response(error, HTTPConnection(scope))
        except ClientDisconnect:
            return
        await app(scope, receive, send)

    def _marking(self, send: Send) -> Send:
        async def marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._services.replies[message["status"]] += 1
                headers = MutableHeaders(scope=message)
                headers.setdefault("cache-control", "no-store")
                headers.raw.extend(self._headers)
            await send(message)

        return marked

    def _check_origin(self, headers: Headers) -> None:
        """Programs send no origin. A browser always does, and a page cannot forge it."""
        origin = headers.get("origin", self._public_origin).lower()
        if origin == self._public_origin or headers.get("sec-fetch-site") == "same-origin":
            return
        own = headers.get("x-forwarded-host", headers.get("host", "")).lower()
        site = origin.partition("://")[2]
        # nginx's usual `Host $host` drops the port.
        if not site or own not in (site, site.rpartition(":")[0] or site):
            raise ForbiddenError("other_site", "Another site's page cannot act at this table.")

    async def _checked_body(self, scope: Scope, receive: Receive) -> bytes:
        upload_limit = _UPLOAD_LIMITS.get(scope["path"].rpartition("/")[2])
        if upload_limit:
            self._services.limiter.spend(UPLOADS, scope)
            return await _read_body(Request(scope, receive), upload_limit)
        body = await _read_body(Request(scope, receive), MOST_BODY_BYTES)
        # `curl -d` calls its JSON a form. With no cookies, accepting that opens no door.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        return encode(decode(body or b"{}"))


async def _read_body(request: Request, most: int) -> bytes:
    too_large = TooLargeError(
        "too_large", "That is too large. The limit is {most} bytes.", most=most
    )
    stated = request.headers.get("content-length", "")
    if stated.isdecimal() and int(stated) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except TimeoutError:
        raise BadJsonError("slow_request", "The request took too long to arrive.") from None
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
