"""Who is asking, and in which language: the one dependency of the routes."""

import asyncio
from collections.abc import Awaitable
from typing import Annotated, NamedTuple, TypeVar

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from meez.core.language import Language
from meez.tables.errors import TokenError
from meez.tables.live.live_table import LiveTable
from meez.tables.model.tokens import Caller
from meez.web.http.errors import language_of
from meez.web.http.limits import MOST_OTHER_TOKENS, Rate
from meez.web.services import Services

T = TypeVar("T")

_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's.")


class RequestContext(NamedTuple):
    request: Request
    services: Services
    caller: Caller
    language: Language

    async def live_table(self, table_id: str, on_page: bool = False) -> LiveTable:
        live = await self.services.registry.get(table_id)
        await self.services.registry.check_in(live, self.caller, on_page)
        return live

    def spend(self, rate: Rate) -> None:
        self.services.limiter.spend(rate, self.request.scope)

    async def with_tokens(self) -> "RequestContext":
        return await _with_tokens(self.request, await _bearer(self.request))

    async def unless_hung_up(self, work: Awaitable[T]) -> T | None:
        """Give the work up when the client has gone, so that its place is free at once."""
        working, hung_up = asyncio.ensure_future(work), asyncio.create_task(self._hang_up())
        try:
            await asyncio.wait([working, hung_up], return_when=asyncio.FIRST_COMPLETED)
            return working.result() if working.done() else None
        finally:
            working.cancel()
            hung_up.cancel()

    async def _hang_up(self) -> None:
        while (await self.request.receive())["type"] != "http.disconnect":
            pass


async def anonymous(request: Request) -> RequestContext:
    return RequestContext(request, request.app.state.services, Caller(), language_of(request))


async def _with_tokens(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> RequestContext:
    if bearer is None and request.headers.get("authorization"):
        raise TokenError("bad_token", "Send a token as “Authorization: Bearer TOKEN”.")
    others = request.headers.get("meez-tokens", "").replace(",", " ").split()[:MOST_OTHER_TOKENS]
    caller = Caller.holding(bearer.credentials if bearer else None, others)
    return (await anonymous(request))._replace(caller=caller)


Anonymous = Annotated[RequestContext, Depends(anonymous)]
WithTokens = Annotated[RequestContext, Depends(_with_tokens)]
