"""A table at one version of its log, as an immutable value."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from meez.core.game import AnyGame
from meez.core.language import Text
from meez.tables.errors import ConflictError, ForbiddenError, TokenError
from meez.tables.model.entries import Answer, Laid, Settings
from meez.tables.model.match import Match
from meez.tables.model.names import bot_title, likeness
from meez.tables.model.rule_sets import RuleSet
from meez.tables.model.tokens import Caller

Status = Literal["waiting", "playing", "over"]


class TableSeat(NamedTuple):
    name: str | None = None  # a seat that is freed in a game keeps its name, for the log
    digest: str | None = None
    bot: str | None = None
    host: bool = False
    deputy: bool = False
    away: bool = False
    left_by: str | None = None  # the likeness of the name of whoever gave it up
    counted_as: str | None = None  # while it goes by the name of another who has won here

    @property
    def wins_name(self) -> str:
        return self.counted_as or likeness(self.name or "")

    @property
    def kind(self) -> Literal["person", "bot", "open"]:
        return "person" if self.digest else "bot" if self.bot else "open"

    @property
    def title(self) -> str | Text:
        """The name to show."""
        name = self.name or ""
        return name if self.digest else bot_title(name)


class Notice(NamedTuple):
    """Something that the table did, for the game's log."""

    version: int
    kind: str
    seat: int | None
    name: str | Text
    versions: Sequence[int]
    settings: Settings  # as they were then
    private: bool  # only for its seat, since it is about moves of which no one else has heard


class ChatLine(NamedTuple):
    version: int
    at: float
    digest: str | None
    name: str | Text
    text: str | None
    phrase: str | None
    key: str | None


class SeatRequest(NamedTuple):
    """Someone's word that a seat is theirs. It ends unanswered if the seat changes hands."""

    number: int
    game: int  # the number of the game in which it was made
    holder: str  # the digest that held the seat then
    digest: str
    answer: Answer | None = None


class FinishedGame(NamedTuple):
    match: Match  # without its moves, which stay in the log
    seats: tuple[TableSeat, ...]


class Table(NamedTuple):
    id: str
    secret: str
    host: str | None
    code: str | None
    preset: str | None
    custom: bool
    rule_set: RuleSet
    game: AnyGame
    seats: tuple[TableSeat, ...]
    version: int
    laid: int  # the version since which the rules and the game have been these
    at: float
    settled_at: float  # when someone last sat down or came back
    settings: Settings = Settings()
    number: int = 1
    last_decision: int = 0  # of the earlier games
    match: Match | None = None
    notices: tuple[Notice, ...] = ()
    chat: tuple[ChatLine, ...] = ()
    requests: tuple[SeatRequest, ...] = ()
    finished: tuple[FinishedGame, ...] = ()
    wins: tuple[str, ...] = ()  # for each win, the likeness of the winner's name
    next_first: int | None = None  # the seat after the one that began the latest game

    @property
    def status(self) -> Status:
        return "waiting" if self.match is None else "over" if self.match.outcome else "playing"

    @property
    def first_seat(self) -> int | None:
        """Who begins the next game; None if that is drawn by lot."""
        if self.settings.first is None and self.settings.rotate_first:
            return self.next_first
        return self.settings.first

    @property
    def open_requests(self) -> list[SeatRequest]:
        return [
            request
            for request in self.requests
            if request.answer is None
            and self.seat_of(request.holder) is not None
            and self.seat_of(request.digest) is None
        ]

    def request_of(self, digest: str | None) -> SeatRequest | None:
        return next((request for request in self.requests if request.digest == digest), None)

    def seat_of(self, digest: str | None) -> int | None:
        if digest is not None:
            for number, seat in enumerate(self.seats):
                if seat.digest == digest:
                    return number
        return None

    def knows(self, digest: str) -> bool:
        return digest == self.host or self.seat_of(digest) is not None

    def is_host(self, caller: Caller) -> bool:
        digests = caller.digests
        return self.host in digests or any(
            (seat.host or seat.deputy) and seat.digest in digests for seat in self.seats
        )

    def own_seat(self, caller: Caller) -> int:
        seat = self.seat_of(caller.bearer)
        if seat is None:
            raise no_seat()
        return seat

    def require_host(self, caller: Caller) -> None:
        if not caller.digests:
            raise TokenError("no_token", "Only the host can do that.")
        if not self.is_host(caller):
            raise ForbiddenError("not_host", "Only the host can do that.")

    def require_lobby(self) -> None:
        if self.match is not None:
            raise ConflictError("started", "That can be changed only before the game starts.")

    def current_match(self) -> Match:
        if self.match is None:
            raise ConflictError("not_started", "The game has not started yet.")
        return self.match

    def finished_match(self) -> Match:
        if self.match is None or self.match.outcome is None:
            raise ConflictError("not_over", "The game is not over yet.")
        return self.match

    def relaid(self, order: Sequence[int | None]) -> Laid:
        """The entry that keeps the rules and arranges the seats anew."""
        return Laid(self.game.name, self.game.document, self.preset, self.custom, order)


def no_seat() -> TokenError:
    return TokenError("no_seat", "You have no seat at this table.")
