"""What changed between two values, as a JSON Patch (RFC 6902) of `add`, `remove` and `replace`.

A library would compare two whole JSON documents. This reads the values themselves, and skips the
parts that they share, which is most of two immutable states. The patch follows from the values
alone, never from what they share, so it tells no more than they do.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, count
from operator import is_not
from typing import Any

from meez.core.to_json import Json
from meez.web.http.json_io import decode, encode

_SHORT = 8  # items; a list of fewer costs less to send whole than to edit
_LEAVES = frozenset({int, str, bool, float})
_ABSENT = object()

# By a place and the two lists there. It holds the lists too, so that their ids stay theirs.
Compared = dict[tuple[str, int, int], tuple[list[Json], object, object]]


def patch_between(
    old: Any, new: Any, path: str = "", compared: Compared | None = None
) -> list[Json]:
    """`path` is where they stand in the document. Calls with one `compared` share their work."""
    patch: list[Json] = []
    if old is not new:
        _compare(old, new, path, patch, {} if compared is None else compared)
    return patch


def _compare(old: Any, new: Any, path: str, patch: list[Json], compared: Compared) -> None:
    kind = type(new)
    if kind is not type(old):
        pass
    elif kind in _LEAVES:
        if old == new:
            return
    elif kind is tuple or kind is list:
        key = (path, id(old), id(new))
        if key not in compared:
            compared[key] = (_compare_lists(old, new, path, compared), old, new)
        patch += compared[key][0]
        return
    elif kind is dict:
        _compare_objects(old, new, path, patch, compared)
        return
    elif isinstance(new, tuple):
        for field, before, after in zip(kind._fields, old, new):  # noqa: B905
            if before is not after:
                _compare(before, after, f"{path}/{field}", patch, compared)
        return
    elif old == new:
        return
    patch.append({"op": "replace", "path": path, "value": new})


def _compare_objects(
    old: Json, new: Json, path: str, patch: list[Json], compared: Compared
) -> None:
    added = 0
    for key, after in new.items():
        if (before := old.get(key, _ABSENT)) is _ABSENT:
            added += 1
            patch.append({"op": "add", "path": path + _step(key), "value": after})
        elif before is not after:
            _compare(before, after, path + _step(key), patch, compared)
    if len(old) + added > len(new):
        patch += [{"op": "remove", "path": path + _step(key)} for key in old if key not in new]


@lru_cache(maxsize=1024, typed=True)
def _step(key: object) -> str:
    [name] = decode(encode({key: 0}))
    return f"/{name.replace('~', '~0').replace('/', '~1')}"


def _compare_lists(
    old: Sequence[Any], new: Sequence[Any], path: str, compared: Compared
) -> list[Json]:
    edits: list[Json] = []
    if len(old) != len(new):
        if len(old) >= _SHORT <= len(new):
            edits = _insertions(old, new, path)
    elif not any(map(is_not, old, new)):
        return edits
    elif len(new) >= _SHORT or type(new[0]) not in _LEAVES or old == new:
        for at in compress(count(), map(is_not, old, new)):
            _compare(old[at], new[at], f"{path}/{at}", edits, compared)
        if len(edits) <= 1 + len(new) // _SHORT or type(new[0]) not in _LEAVES:
            return edits
        edits = []
    return edits or [{"op": "replace", "path": path, "value": new}]


def _insertions(old: Sequence[Any], new: Sequence[Any], path: str) -> list[Json]:
    """For a list that has only gained items, or only lost some: as a pile does, move by move."""
    short, long = sorted((old, new), key=len)
    extra, matched = [], 0
    for at, item in enumerate(long):
        if matched < len(short) and not patch_between(short[matched], item):
            matched += 1
        else:
            extra.append(at)
    if matched < len(short) or len(extra) > len(short):
        return []
    if long is new:
        return [{"op": "add", "path": f"{path}/{at}", "value": new[at]} for at in extra]
    return [{"op": "remove", "path": f"{path}/{at}"} for at in reversed(extra)]
