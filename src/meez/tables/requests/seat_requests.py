"""“That is me”: someone in another browser asks for their seat, and the host answers.

Nothing can prove who is asking. So a request is public, the seat's holder can refuse it, and the
log names whoever approves one.
"""

from meez.tables.errors import ConflictError, LimitError, NotFoundError
from meez.tables.model.entries import Entry, RequestAnswered, SeatRequested, Transferred
from meez.tables.model.names import clean_name, likeness
from meez.tables.model.table import SeatRequest, Table
from meez.tables.model.tokens import Caller
from meez.tables.requests import seats

MOST_OPEN_FOR_A_SEAT = 3
MOST_IN_A_GAME = 50


def ask(table: Table, caller: Caller, name: str, digest: str) -> list[Entry]:
    if table.request_of(digest):
        return []
    number = _seat_of_person(table, clean_name(name))
    holder = table.seats[number].digest
    # Another player's device may ask, as two may share it. The host's would answer itself.
    if table.is_host(caller) or holder in caller.digests or table.knows(digest):
        raise seats.already_seated()
    if (
        sum(request.holder == holder for request in table.open_requests) >= MOST_OPEN_FOR_A_SEAT
        or sum(request.game == table.number for request in table.requests) >= MOST_IN_A_GAME
    ):
        raise LimitError(
            "too_many_requests", "There have been too many requests here. Speak to the host."
        )
    return [SeatRequested(number, digest)]


def answer(table: Table, caller: Caller, number: int, approve: bool) -> list[Entry]:
    """The host or the seat's holder answers. Whoever asked can only withdraw."""
    request = next((request for request in table.requests if request.number == number), None)
    if request is None:
        raise _request_over()
    is_open = request in table.open_requests
    if not approve and request.digest in caller.digests:
        return [RequestAnswered(number, "withdrawn")] if is_open else []
    if approve and request.answer == "approved":
        return []  # a double tap, perhaps on the device that has just lost the seat
    if request.holder not in caller.digests:
        table.require_host(caller)
    if not approve and not is_open and request.answer != "approved":
        return []
    seat = table.seat_of(request.holder)
    if not is_open or seat is None:
        raise _request_over()
    if not approve:
        return [RequestAnswered(number, "refused")]
    approved = RequestAnswered(number, "approved", _approver(table, caller, request))
    return [approved, Transferred(seat, request.digest)]


def _seat_of_person(table: Table, name: str) -> int:
    for number, seat in enumerate(table.seats):
        if seat.kind == "person" and likeness(seat.name or "") == likeness(name):
            return number
    raise NotFoundError("unknown_player", "No one called {name} has a seat here.", name=name)


def _approver(table: Table, caller: Caller, request: SeatRequest) -> int | None:
    """None for a host who shows no seat."""
    if request.holder in caller.digests:
        return table.seat_of(request.holder)
    for number, seat in enumerate(table.seats):
        if (seat.host or seat.deputy) and seat.digest in caller.digests:
            return number
    return None


def _request_over() -> ConflictError:
    return ConflictError("request_over", "That request is no longer open.")
