"""Who is asking, and in which language: the one dependency of the routes."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from meez.core.language import Language
from meez.tables.errors import TokenError
from meez.tables.room import Room
from meez.tables.tokens import Caller
from meez.web.limits import MOST_OTHER_TOKENS, Rate
from meez.web.refusals import language_of
from meez.web.services import Services

_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's.")


class Visit(NamedTuple):
    request: Request
    services: Services
    caller: Caller
    language: Language

    async def room(self, table_id: str, on_page: bool = False) -> Room:
        room = await self.services.hall.room(table_id)
        await self.services.hall.hear(room, self.caller, on_page)
        return room

    async def spend(self, rate: Rate) -> None:
        await self.services.limiter.spend(rate, self.request.scope)


async def anonymous(request: Request) -> Visit:
    return Visit(request, request.app.state.services, Caller(), language_of(request))


async def _with_tokens(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Visit:
    if bearer is None and request.headers.get("authorization"):
        raise TokenError("bad_token", "Send a token as “Authorization: Bearer TOKEN”.")
    others = request.headers.get("meez-tokens", "").replace(",", " ").split()[:MOST_OTHER_TOKENS]
    caller = Caller.holding(bearer.credentials if bearer else None, others)
    return (await anonymous(request))._replace(caller=caller)


Anyone = Annotated[Visit, Depends(anonymous)]
Visitor = Annotated[Visit, Depends(_with_tokens)]
