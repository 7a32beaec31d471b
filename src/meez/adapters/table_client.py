"""A bot in a seat at a live table, through the HTTP API."""

import re
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from random import Random
from typing import Any

import httpx
from pydantic import TypeAdapter, ValidationError

from meez.core.bot import Bot
from meez.core.errors import MeezError
from meez.core.game import AnyGame
from meez.core.language import Language
from meez.core.to_json import Json, event_code
from meez.core.user_input import INVISIBLE_MARKS, brief
from meez.games.registry import game_class

# A server that restarts, or a line that drops, costs a seated bot nothing for this long.
PATIENCE_SECONDS = 300
_LONG_POLL_SECONDS = 40
_TRY_AGAIN = (429, 502, 503, 504)
_INVITE = re.compile(r"(?P<base>[^?#]+?)/(?P<kind>t|c)/(?P<key>[\w-]+)/?(?:[?#].*)?")


class TableError(MeezError):
    """The table cannot be reached, or it refuses."""


class TableClient:
    """One client of one table. Use it in a `with`."""

    def __init__(self, invite: str, language: Language) -> None:
        link = invite.translate(INVISIBLE_MARKS).strip()
        found = _INVITE.fullmatch(link if "://" in link else f"http://{link}")
        try:
            base = httpx.URL(found["base"] if found else "")
        except httpx.InvalidURL:
            base = httpx.URL()
        if not found or base.scheme not in ("http", "https") or not base.host:
            raise TableError(
                "bad_invite",
                "“{link}” is not an invite link. Copy it from the table's lobby.",
                link=brief(link),
            )
        self._http = httpx.Client(
            base_url=base,
            headers={"Accept-Language": language},
            timeout=httpx.Timeout(10, read=_LONG_POLL_SECONDS),
            # A proxy cannot reach this machine's own server.
            trust_env=base.host not in ("localhost", "127.0.0.1", "::1"),
        )
        self._patience = 0
        table_id = found["key"]
        if found["kind"] == "c":
            table_id = self._request("GET", f"api/codes/{table_id}", "id")["id"]
        self._path = f"api/tables/{table_id}"
        self._version = 0
        self._events: list[Json] = []

    def __enter__(self) -> "TableClient":
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def game(self) -> AnyGame:
        return _game(self._request("GET", self._path, "rules"))

    def sit(self, names: Iterator[str]) -> str:
        """Take a seat under the first of these names that is free."""
        self._patience = PATIENCE_SECONDS
        key = secrets.token_urlsafe(24)  # a resend gets the same seat
        while True:
            name = next(names)
            try:
                seat = self._request("POST", f"{self._path}/seats", "token", name=name, key=key)
            except TableError as error:
                if error.code != "name_taken":
                    raise
            else:
                self._http.headers["Authorization"] = f"Bearer {seat['token']}"
                return name

    def leave(self) -> None:
        """Give the seat up, so that no one waits for it."""
        self._patience = 0
        with suppress(TableError):
            self._request("POST", f"{self._path}/actions", "version", type="leave")

    def play(self, make_bot: Callable[[AnyGame], Bot], rng: Random) -> Json:
        """Play the next game, or the one under way, to its end. Gives the table object then."""
        table = self._next_version()
        while table["status"] == "waiting" or (table["status"] == "over" and not self._events):
            table = self._next_version()
        game = _game(table)
        bot = make_bot(game)
        while table["status"] == "playing":
            if table["legal_moves"]:
                self._move(game, bot, table, rng)
            table = self._next_version()
            if any(event["type"] == "table_started" for event in table["events"]):
                game = _game(table)  # the host began another game between two requests
                bot = make_bot(game)
        self._events = []
        return table

    def _move(self, game: AnyGame, bot: Bot, table: Json, rng: Random) -> None:
        kinds = {event_code(kind): kind for kind in game.event_types}
        view = _typed(game.view_type, table["view"])
        events = tuple(_typed(kinds[event["type"]], event) for event in self._events)
        moves = tuple(map(game.read_move, table["legal_moves"]))
        move = game.write_move(bot.decide(view, events, moves, rng))
        # A conflict means that a timer or a take-back closed the decision. The next version tells.
        with suppress(_ConflictError):
            self._request(
                "POST", f"{self._path}/moves", "version", decision=table["decision"], move=move
            )

    def _next_version(self) -> Json:
        table = self._request("GET", f"{self._path}?after={self._version}", "events")
        if table["seat"] is None:
            raise TableError("seat_lost", "The bot's seat has been given up or handed on.")
        self._version = table["version"]
        self._events = with_news(self._events, table["events"])
        return table

    def _request(self, method: str, path: str, expected: str, /, **body: object) -> Json:
        """The reply, which must have the key `expected`."""
        reply = self._send(method, path, body or None)
        try:
            data = reply.json()
        except ValueError:
            data = None
        if isinstance(data, dict) and reply.is_success and expected in data:
            return data
        if isinstance(data, dict) and "error" in data and "message" in data:
            kind = _ConflictError if reply.status_code == httpx.codes.CONFLICT else TableError
            raise kind(str(data["error"]), "{message}", message=_unisolated(data["message"]))
        raise _not_meez()

    def _send(self, method: str, path: str, body: Json | None) -> httpx.Response:
        deadline = time.monotonic() + self._patience
        for attempt in count():
            try:
                reply = self._http.request(method, path, json=body)
                if reply.status_code not in _TRY_AGAIN or time.monotonic() >= deadline:
                    break
            except httpx.RequestError as error:
                if time.monotonic() >= deadline:
                    raise TableError(
                        "no_server",
                        "No server answers at {address}. {reason}",
                        address=self._http.base_url.netloc.decode(),
                        reason=str(error),
                    ) from error
            time.sleep(min(5, 0.2 * (attempt + 1)))
        return reply


class _ConflictError(TableError):
    pass


def with_news(events: Sequence[Json], news: Sequence[Json]) -> list[Json]:
    """The game's events that still stand, after the table's own notices."""
    standing = list(events)
    for event in news:
        if event["type"] == "table_started":
            standing = [own for own in standing if own["version"] >= event["version"]]
        elif event["type"] == "table_took_back":
            standing = [own for own in standing if own["version"] not in event["versions"]]
        elif not event["type"].startswith("table_"):
            standing.append(event)
    return standing


def _game(table: Json) -> AnyGame:
    kind = game_class(table["game"])
    return kind(kind.rules_format.check(table["rules"]), len(table["names"]))


def _typed(kind: Any, data: Json) -> Any:
    """A view or an event from its JSON, as the same named tuples that a simulation gives."""
    try:
        return _reader(kind).validate_python({name: data.get(name) for name in kind._fields})
    except ValidationError as error:
        raise _not_meez() from error


@cache
def _reader(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _unisolated(message: object) -> str:
    return str(message).translate(INVISIBLE_MARKS)[:500]


def _not_meez() -> TableError:
    return TableError("not_meez", "The reply is not one that this version of Meez can read.")
