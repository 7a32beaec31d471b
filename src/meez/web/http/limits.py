"""How much one client may ask. A party of twelve behind one address stays far below it."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
from math import ceil
from typing import NamedTuple

from cachetools import TTLCache
from starlette.types import Scope

from meez.core.game import MOST_PLAYERS
from meez.tables.errors import LimitError

MOST_HEADER_BYTES = 64_000
MOST_IDLE_SECONDS = 75  # longer than a proxy's keep-alive, so that none meets a closing connection
MOST_BODY_BYTES = 64_000
MOST_NESTING = 16
MOST_OTHER_TOKENS = MOST_PLAYERS  # one device may hold every seat, and the host's token
MOST_SOCKETS_AN_ADDRESS = 500
MOST_PLAYTESTS_AN_ADDRESS = 2
_MOST_ADDRESSES = 100_000  # for each rate; past that, the oldest is forgotten early


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int  # counted from an address's first request


REQUESTS = Rate("requests", 3000, 10)  # a socket's messages too
WHOLE_SNAPSHOTS = Rate("snapshots", 600, 60)  # each tells the game so far
NEW_TABLES = Rate("tables", 100, 600)
WRONG_CODES = Rate("codes", 40, 600)
SEAT_REQUESTS = Rate("seat requests", 30, 600)
HINTS = Rate("hints", 120, 60)
UPLOADS = Rate("uploads", 60, 60)
UPLOADED_REVIEWS = Rate("reviews", 20, 600)
PLAYTESTS = Rate("playtests", 30, 600)
SLOW_READS = Rate("reads", 240, 60)  # records, replays, reviews and QR codes


@dataclass(slots=True)
class _Window:
    ends: float
    spent: int = 0


class Limiter:
    """Its cost does not grow with the addresses, as that of the `limits` package's memory does."""

    def __init__(self, enabled: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self._enabled = enabled
        self._clock = clock
        self._windows: dict[Rate, TTLCache[str, _Window]] = {}
        self.sockets: Counter[str] = Counter()
        self._playtests: Counter[str] = Counter()

    def spend(self, rate: Rate, scope: Scope) -> None:
        if self._enabled:
            self._open_window(rate, _client(scope)).spent += 1

    def check(self, rate: Rate, scope: Scope) -> None:
        """Refuse a client that has spent this allowance, and spend none of it."""
        if self._enabled:
            self._open_window(rate, _client(scope))

    def _open_window(self, rate: Rate, client: str) -> _Window:
        windows = self._windows.get(rate)
        if windows is None:
            windows = self._windows[rate] = TTLCache(_MOST_ADDRESSES, rate.seconds, self._clock)
        try:
            window = windows[client]
        except KeyError:
            window = windows[client] = _Window(self._clock() + rate.seconds)
        if window.spent >= rate.most:
            minutes = ceil((window.ends - self._clock()) / 60)
            raise _long_wait(minutes) if minutes > 1 else _too_fast()
        return window

    def socket(self, scope: Scope) -> AbstractContextManager[None]:
        return self._one_of(self.sockets, MOST_SOCKETS_AN_ADDRESS, scope, _too_fast)

    def playtest(self, scope: Scope) -> AbstractContextManager[None]:
        return self._one_of(self._playtests, MOST_PLAYTESTS_AN_ADDRESS, scope, _testing_already)

    @contextmanager
    def _one_of(
        self, held: Counter[str], most: int, scope: Scope, refusal: Callable[[], LimitError]
    ) -> Iterator[None]:
        client = _client(scope)
        if self._enabled and held[client] >= most:
            raise refusal()
        held[client] += 1
        try:
            yield
        finally:
            held[client] -= 1
            if not held[client]:
                del held[client]


def _testing_already() -> LimitError:
    return LimitError(
        "rate_limited", "Other tests from your address are running. Stop one, or wait for it."
    )


def _long_wait(minutes: int) -> LimitError:
    return LimitError(
        "rate_limited",
        "Too many such requests from your address. Try again in {minutes} minutes.",
        minutes=minutes,
    )


def _too_fast() -> LimitError:
    return LimitError("rate_limited", "Too many requests from your address. Wait a little.")


def _client(scope: Scope) -> str:
    host: str = (scope.get("client") or ("",))[0]
    return _household(host) if ":" in host else host


@lru_cache(maxsize=4096)
def _household(host: str) -> str:
    """An IPv6 subscriber has a whole /64 of addresses."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
