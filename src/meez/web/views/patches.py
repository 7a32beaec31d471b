"""What changed between two values, as a JSON Patch (RFC 6902) of `add`, `remove` and `replace`.

A library would compare two whole JSON documents. This reads the values themselves, and skips the
parts that they share, which is most of two immutable states. The patch follows from the values
alone, never from what they share, so it tells no more than they do.
"""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

from meez.core.to_json import Json
from meez.web.http.json_io import decode, encode

_SHORT = 8  # items; a list of fewer costs less to send whole than to edit
_CONTAINERS = (tuple, list, dict)


def patch_between(old: Any, new: Any, path: str = "") -> list[Json]:
    """`path` is where they stand in the document."""
    patch: list[Json] = []
    if old is not new:
        _compare(old, new, path, patch)
    return patch


def _compare(old: Any, new: Any, path: str, patch: list[Json]) -> None:
    kind = type(new)
    if kind is type(old):
        if kind is dict:
            return _compare_objects(old, new, path, patch)
        if kind is tuple or kind is list:
            return _compare_lists(old, new, path, patch)
        if isinstance(new, tuple):
            for at in compress(count(), map(is_not, old, new)):
                _compare(old[at], new[at], f"{path}/{kind._fields[at]}", patch)
            return None
        if old == new:
            return None
    return patch.append({"op": "replace", "path": path, "value": new})


def _compare_objects(old: Json, new: Json, path: str, patch: list[Json]) -> None:
    if old.keys() != new.keys():
        patch += [{"op": "remove", "path": _to(path, key)} for key in old if key not in new]
    for key, value in new.items():
        if key not in old:
            patch.append({"op": "add", "path": _to(path, key), "value": value})
        elif old[key] is not value:
            _compare(old[key], value, _to(path, key), patch)


def _to(path: str, key: object) -> str:
    name = key if type(key) is str else next(iter(decode(encode({key: 0}))))
    return f"{path}/{name.replace('~', '~0').replace('/', '~1')}"


def _compare_lists(old: Sequence[Any], new: Sequence[Any], path: str, patch: list[Json]) -> None:
    edits: list[Json] = []
    if len(old) == len(new):
        for at in compress(count(), map(is_not, old, new)):
            _compare(old[at], new[at], f"{path}/{at}", edits)
        if len(edits) <= 1 + len(new) // _SHORT or isinstance(new[0], _CONTAINERS):
            patch += edits
            return
    elif min(len(old), len(new)) >= _SHORT and (edits := _insertions(old, new, path)):
        patch += edits
        return
    patch.append({"op": "replace", "path": path, "value": new})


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
