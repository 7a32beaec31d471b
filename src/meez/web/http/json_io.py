"""JSON to and from clients."""

from operator import methodcaller
from typing import Any

import orjson
from starlette.responses import Response

from meez.web.http.errors import BadJsonError
from meez.web.http.limits import MOST_NESTING

_BOM = b"\xef\xbb\xbf"
_as_object = methodcaller("_asdict")


def encode(value: object) -> bytes:
    """Named tuples become objects, as `to_json` makes them, without first being copied."""
    return orjson.dumps(value, default=_as_object, option=orjson.OPT_NON_STR_KEYS)


def reply(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, media_type="application/json")


def decode(content: bytes) -> Any:
    try:
        value = orjson.loads(content.removeprefix(_BOM))
    except orjson.JSONDecodeError as error:
        raise BadJsonError(
            "bad_json", "The request is not JSON, from letter {place} on.", place=error.pos + 1
        ) from None
    if content.count(b"{") + content.count(b"[") > MOST_NESTING:
        _check_nesting(value)
    return value


def _check_nesting(value: object) -> None:
    level: list[Any] = [value]
    for _ in range(MOST_NESTING):
        nested = (item for item in level if isinstance(item, dict | list))
        level = [
            inner for item in nested for inner in (item.values() if type(item) is dict else item)
        ]
    if any(isinstance(item, dict | list) for item in level):
        raise BadJsonError(
            "too_deep", "The request is nested more than {most} levels deep.", most=MOST_NESTING
        )
