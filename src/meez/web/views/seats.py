"""What a reader is told of seats, and of requests for them. No digest is ever part of it."""

from functools import lru_cache

from meez.core.language import Language, Text
from meez.core.to_json import Json
from meez.tables.model.table import Table, TableSeat


def told_name(title: str | Text, language: Language) -> str:
    return title if isinstance(title, str) else title.tell(language)


@lru_cache(maxsize=2048)
def seat_names(seats: tuple[TableSeat, ...], language: Language) -> tuple[str | None, ...]:
    return tuple(seat.name and told_name(seat.title, language) for seat in seats)


def told_requests(table: Table) -> list[Json]:
    return [
        {"number": request.number, "seat": table.seat_of(request.holder)}
        for request in table.open_requests
    ]


def told_token(table: Table, digest: str | None) -> Json:
    request = table.request_of(digest)
    state = request and (request.answer or ("open" if request in table.open_requests else "ended"))
    return {"seat": table.seat_of(digest), "request": state}


def approval_notes(table: Table, language: Language) -> list[str]:
    """A lobby has no log to tell of them."""
    moved = {request.digest for request in table.requests if request.game == table.number}
    return [
        Text("{name} now plays from another device.", name=seat.title).tell(language)
        for seat in table.seats
        if seat.digest in moved
    ]
