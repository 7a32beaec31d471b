"""How much one client may ask. A party of twelve behind one address stays far below it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import ip_address, ip_network
from typing import NamedTuple

from limits import RateLimitItem, parse
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.types import Scope

from meez.core.game import MOST_PLAYERS
from meez.tables.errors import LimitError

MOST_HEADER_BYTES = 64_000
MOST_IDLE_SECONDS = 75  # longer than a proxy's keep-alive, so that none meets a closing connection
MOST_BODY_BYTES = 64_000
MOST_NESTING = 16
MOST_OTHER_TOKENS = MOST_PLAYERS  # one device may hold every seat, and the host's token
MOST_SOCKETS_AN_ADDRESS = 500


class Rate(NamedTuple):
    name: str
    allowed: RateLimitItem


REQUESTS = Rate("requests", parse("3000 per 10 seconds"))  # a socket's messages too
WHOLE_SNAPSHOTS = Rate("snapshots", parse("600 per minute"))  # each tells the game so far
NEW_TABLES = Rate("tables", parse("100 per 10 minutes"))
WRONG_CODES = Rate("codes", parse("40 per 10 minutes"))
SEAT_REQUESTS = Rate("seat requests", parse("30 per 10 minutes"))
HINTS = Rate("hints", parse("120 per minute"))
UPLOADS = Rate("uploads", parse("60 per minute"))
UPLOADED_REVIEWS = Rate("reviews", parse("20 per 10 minutes"))
SLOW_READS = Rate("reads", parse("240 per minute"))  # records, replays, reviews and QR codes


class Limiter:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._windows = FixedWindowRateLimiter(MemoryStorage())
        self.sockets: Counter[str] = Counter()

    async def spend(self, rate: Rate, scope: Scope) -> None:
        if self._enabled and not await self._windows.hit(rate.allowed, rate.name, _client(scope)):
            raise _too_fast()

    async def check(self, rate: Rate, scope: Scope) -> None:
        """Refuse a client that has spent this allowance, and spend none of it."""
        if self._enabled and not await self._windows.test(rate.allowed, rate.name, _client(scope)):
            raise _too_fast()

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[None]:
        client = _client(scope)
        if self._enabled and self.sockets[client] >= MOST_SOCKETS_AN_ADDRESS:
            raise _too_fast()
        self.sockets[client] += 1
        try:
            yield
        finally:
            self.sockets[client] -= 1
            if not self.sockets[client]:
                del self.sockets[client]


def _too_fast() -> LimitError:
    return LimitError("rate_limited", "Too many requests from your address. Wait a little.")


def _client(scope: Scope) -> str:
    return _household((scope.get("client") or ("",))[0])


@lru_cache(maxsize=4096)
def _household(host: str) -> str:
    """An IPv6 subscriber has a whole /64 of addresses."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if address.version == 4:
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
