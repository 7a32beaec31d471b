"""Who sits where. Each function checks a request against a table and gives the entries for it."""

from collections.abc import Iterator, Sequence

from meez.bots import make_bot
from meez.core.game import AnyGame
from meez.core.language import LANGUAGES, Text
from meez.core.user_input import fold
from meez.tables.errors import ConflictError, ForbiddenError, InputError
from meez.tables.model import chance
from meez.tables.model.entries import Entry, Freed, Renamed, Seated, Started, Transferred
from meez.tables.model.names import bot_seat_names, bot_title, clean_name, likeness
from meez.tables.model.table import Table, TableSeat
from meez.tables.model.tokens import Caller


def sit(
    table: Table, caller: Caller, name: str, digest: str, wanted: int | None, choose: bool = False
) -> list[Entry]:
    """With `choose`, a name's own seat comes before any other, and no hand is given unasked."""
    if table.seat_of(digest) is not None:
        return []
    name = clean_name(name)
    free = free_seats(table)
    own = next((seat for seat in free if table.seats[seat].left_by == likeness(name)), None)
    if own is not None and (choose or (wanted is None and table.match)):
        wanted = own
    if wanted is not None:
        check_seat_number(table, wanted)
        if free and wanted not in free:
            raise ConflictError("seat_taken", "Someone has just taken that seat.")
    if not free:
        raise ConflictError("table_full", "Every seat at this table is taken. You can still watch.")
    seat = free[0] if wanted is None else wanted
    if seat != own or likeness(table.seats[seat].name or "") != likeness(name):
        _check_not_over(table)
    if table.status == "playing" and _holds_a_seat(table, caller) and not (choose and seat == own):
        raise already_seated()
    _check_name_is_free(table, name, seat)
    if choose and wanted is None and table.match:
        raise ConflictError("choose_seat", "Choose whose seat and cards to take over.")
    host = table.host in caller.digests and not any(other.host for other in table.seats)
    seated = Seated(seat, name, digest, host=host)
    starts = table.match is None and len(free) == 1 and not table.settings.host_starts
    return [seated, deal(table)] if starts else [seated]


def transfer(table: Table, caller: Caller, digest: str) -> list[Entry]:
    if table.seat_of(digest) is not None:
        return []
    return [Transferred(table.own_seat(caller), digest)]


def rename(table: Table, caller: Caller, name: str) -> list[Entry]:
    seat = table.own_seat(caller)
    table.require_lobby()
    name = clean_name(name)
    _check_name_is_free(table, name, seat)
    return [Renamed(seat, name)]


def leave(table: Table, caller: Caller) -> list[Entry]:
    return [Freed(table.own_seat(caller))]


def free_seat(table: Table, caller: Caller, number: int) -> list[Entry]:
    table.require_host(caller)
    check_seat_number(table, number)
    seat = table.seats[number]
    if table.status == "playing" and seat.kind == "person" and not seat.away:
        raise ConflictError(
            "still_here", "{name} is still playing, so the seat stays theirs.", name=seat.title
        )
    return [] if seat.kind == "open" else [Freed(number)]


def add_bot(table: Table, caller: Caller, bot: str, number: int | None) -> list[Entry]:
    table.require_host(caller)
    bot = known_bot(table.game, bot)
    _check_not_over(table)
    widened: list[Entry] = []
    if number is not None:
        check_seat_number(table, number)
        if table.seats[number].kind == "person":
            raise ConflictError("seat_taken", "Someone has just taken that seat.")
    elif free := free_seats(table):
        number = free[-1]
    else:
        table.require_lobby()
        number = len(table.seats)
        widened = [table.relaid([*range(number), None])]
    kept_name = [seat.name for seat in table.seats[number : number + 1] if seat.bot and seat.name]
    name = kept_name[0] if kept_name else next(unused_bot_names(table.seats))
    return [*widened, Seated(number, name, bot=bot)]


def deal(table: Table) -> Started:
    settings = table.settings._replace(first=table.first_seat)
    return Started(chance.new_deal(table._replace(settings=settings)))


def free_seats(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if seat.kind == "open"]


def known_bot(game: AnyGame, typed: str) -> str:
    make_bot(typed, game)
    return fold(typed)


def unused_bot_names(seats: Sequence[TableSeat]) -> Iterator[str]:
    taken = set().union(*(_likenesses(seat.title) for seat in seats))
    return (name for name in bot_seat_names() if not taken & _likenesses(bot_title(name)))


def check_seat_number(table: Table, number: int) -> None:
    if not 0 <= number < len(table.seats):
        raise InputError(
            "unknown_seat", "The seats here are numbered 0 to {last}.", last=len(table.seats) - 1
        )


def _holds_a_seat(table: Table, caller: Caller) -> bool:
    shows_host_token = table.host in caller.digests
    return any(
        seat.digest in caller.digests or (seat.host and shows_host_token) for seat in table.seats
    )


def already_seated() -> ForbiddenError:
    return ForbiddenError("already_seated", "A player cannot take over another's seat.")


def _check_not_over(table: Table) -> None:
    """A newcomer's name would stand beside a score that is not theirs."""
    if table.status == "over":
        raise ConflictError("game_over", "This game is over. Seats open again for the next one.")


def _check_name_is_free(table: Table, name: str, own: int) -> None:
    for number, seat in enumerate(table.seats):
        if number != own and seat.name and likeness(name) in _likenesses(seat.title):
            raise ConflictError(
                "name_taken", "Someone here is already called {name}. Pick another name.", name=name
            )


def _likenesses(title: str | Text) -> set[str]:
    if isinstance(title, str):
        return {likeness(title)}
    return {likeness(title.tell(language)) for language in LANGUAGES}
