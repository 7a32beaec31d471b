"""The kinds of refusal at a table. The class decides a refusal's HTTP status."""

from meez.core.errors import MeezError


class InputError(MeezError):
    """What was sent can never be accepted."""


class TokenError(MeezError):
    """The token is missing, or holds no seat."""


class ForbiddenError(MeezError):
    """The caller may not do this."""


class NotFoundError(MeezError):
    """There is no such table, code or game."""


class ConflictError(MeezError):
    """The table is not in a state that allows this."""


class LimitError(MeezError):
    """A stated limit has been reached."""


class DamagedTableError(MeezError):
    """A table's stored log cannot be replayed."""


class UnavailableError(MeezError):
    """The database or a worker failed. The same request may succeed later."""


class DatabaseError(MeezError):
    """The database cannot be opened."""


def unknown_table() -> NotFoundError:
    return NotFoundError(
        "unknown_table", "There is no such table. Check the link, or ask for a new one."
    )
