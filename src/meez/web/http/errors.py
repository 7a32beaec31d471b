"""Every refusal in one shape: `{"error": CODE, "message": TEXT}`."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson
from starlette.requests import HTTPConnection
from starlette.responses import Response

from meez.core.errors import MeezError
from meez.core.language import LANGUAGES, Language
from meez.core.to_json import Json
from meez.core.user_input import brief, fold
from meez.games.parts import MissingPartError
from meez.tables import errors


class TooLargeError(MeezError):
    """A body is past its limit."""


class BadJsonError(MeezError):
    """A body is not JSON."""


class MethodError(MeezError):
    """The route does not take this method."""


_STATUS: Mapping[type[MeezError], int] = {
    BadJsonError: 400,
    errors.TokenError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    MissingPartError: 404,
    MethodError: 405,
    errors.ConflictError: 409,
    errors.DamagedTableError: 410,
    TooLargeError: 413,
    errors.LimitError: 429,
    errors.UnavailableError: 503,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "10"},
    503: {"Retry-After": "2"},
}


def status_of(error: MeezError) -> int:
    return _STATUS.get(type(error), 422)


def refusal(error: MeezError, language: Language) -> Json:
    return {"error": error.code, "message": error.tell(language)}


def refusal_response(error: MeezError, connection: HTTPConnection) -> Response:
    status = status_of(error)
    body = orjson.dumps(refusal(error, language_of(connection)))
    headers = _HEADERS.get(status)
    if error.code == "rate_limited" and "minutes" in error.params:
        headers = {"Retry-After": str(60 * error.params["minutes"])}
    return Response(body, status, headers, "application/json")


def malformed(problems: Sequence[Mapping[str, Any]]) -> errors.InputError:
    """The first of pydantic's complaints, in words that can be translated."""
    problem = problems[0]
    place = [brief(part) for part in problem["loc"]]
    field = ".".join(place[1:] if place[:1] in (["body"], ["query"], ["path"]) else place)
    if not field:
        return errors.InputError("bad_request", "Send a JSON object of a known type.")
    if problem["type"] == "missing":
        return errors.InputError("bad_request", "The request lacks “{field}”.", field=field)
    if problem["type"] == "extra_forbidden":
        return errors.InputError(
            "bad_request", "This request has no field called “{field}”.", field=field
        )
    bounds = problem.get("ctx", {})
    if (most := bounds.get("le", bounds.get("max_length"))) is not None:
        return errors.InputError(
            "bad_request", "“{field}” is past its limit of {most}.", field=field, most=most
        )
    return errors.InputError("bad_request", "“{field}” cannot have that value.", field=field)


def surprise() -> errors.UnavailableError:
    return errors.UnavailableError("server_error", "Something went wrong on the server. Try again.")


def language_of(connection: HTTPConnection) -> Language:
    """That of `?lang=`, or else the one that the browser ranks highest."""
    asked = f"{connection.query_params.get('lang', '')};q=2"
    ranked: list[tuple[float, Language]] = []
    for choice in [asked, *connection.headers.get("accept-language", "")[:400].split(",")]:
        tag, _, weight = fold(choice).replace(" ", "").partition(";q=")
        if (quality := _quality(weight)) > 0:
            ranked += [(quality, known) for known in LANGUAGES if known == tag.partition("-")[0]]
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else "en"


def _quality(weight: str) -> float:
    try:
        return float(weight or 1)
    except ValueError:
        return 0
