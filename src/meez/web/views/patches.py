"""What changed between two values, as a JSON Patch (RFC 6902) of `add`, `remove` and `replace`.

A library would compare two whole JSON documents. This reads the values themselves, and skips the
parts that they share, which is most of two immutable states. The patch follows from the values
alone, never from what they share, so it tells no more than they do.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from operator import is_not
from typing import Any

from meez.core.to_json import Json
from meez.web.http.json_io import decode, encode

_SHORT = 8  # items; a list of fewer costs less to send whole than to edit
_PLAIN = frozenset({int, str, bool, float, type(None)})

# By a place and the two values there. It holds the values too, so that their ids stay theirs.
Compared = dict[tuple[str, int, int], tuple[list[Json], object, object]]


def patch_between(
    old: Any, new: Any, path: str = "", compared: Compared | None = None
) -> list[Json]:
    """`path` is where they stand in the document. Calls with one `compared` share their work."""
    compared = {} if compared is None else compared
    if type(old) is type(new):
        return _COMPARE.get(type(new), _compare_others)(old, new, path, compared)
    return [{"op": "replace", "path": path, "value": new}]


def _compare_parts(
    keys: Iterable[object], olds: Iterable[Any], news: Iterable[Any], path: str, compared: Compared
) -> list[Json]:
    patch: list[Json] = []
    for key, old, new in zip(keys, olds, news):  # noqa: B905, which is slower
        if old is new:
            continue
        kind = type(new)
        if kind is not type(old) or (kind in _PLAIN and old != new):
            patch.append({"op": "replace", "path": path + _step(key), "value": new})
        elif kind not in _PLAIN:
            place = (path + _step(key), id(old), id(new))
            found = compared.get(place)
            if found is None:
                edits = _COMPARE.get(kind, _compare_others)(old, new, place[0], compared)
                found = compared[place] = (edits, old, new)
            patch += found[0]
    return patch


@lru_cache(maxsize=4096, typed=True)
def _step(key: object) -> str:
    [name] = decode(encode({key: 0}))
    return f"/{name.replace('~', '~0').replace('/', '~1')}"


def _compare_others(old: Any, new: Any, path: str, compared: Compared) -> list[Json]:
    if fields := getattr(new, "_fields", None):
        return _compare_parts(fields, old, new, path, compared)
    return [] if old == new else [{"op": "replace", "path": path, "value": new}]


def _compare_objects(old: Json, new: Json, path: str, compared: Compared) -> list[Json]:
    if [*old] == [*new]:
        return _compare_parts(new, old.values(), new.values(), path, compared)
    patch = [{"op": "remove", "path": path + _step(key)} for key in old if key not in new]
    patch += [
        {"op": "add", "path": path + _step(key), "value": value}
        for key, value in new.items()
        if key not in old
    ]
    return patch + _compare_parts(
        new, map(old.get, new, new.values()), new.values(), path, compared
    )


def _compare_lists(
    old: Sequence[Any], new: Sequence[Any], path: str, compared: Compared
) -> list[Json]:
    edits: list[Json] = []
    if len(old) != len(new):
        if len(old) >= _SHORT <= len(new):
            edits = _insertions(old, new, path)
    elif not any(map(is_not, old, new)):
        return edits
    elif len(new) >= _SHORT or type(new[0]) not in _PLAIN or old == new:
        edits = _compare_parts(range(len(new)), old, new, path, compared)
        if len(edits) <= 1 + len(new) // _SHORT or type(new[0]) not in _PLAIN:
            return edits
        edits = []
    return edits or [{"op": "replace", "path": path, "value": new}]


def _insertions(old: Sequence[Any], new: Sequence[Any], path: str) -> list[Json]:
    """For a list that has only gained items, or only lost some: as a pile does, move by move."""
    short, long = (old, new) if len(old) < len(new) else (new, old)
    extra, matched = [], 0
    for at, item in enumerate(long):
        if matched < len(short) and (item is short[matched] or _same(item, short[matched])):
            matched += 1
        else:
            extra.append(at)
    if matched < len(short) or len(extra) > len(short):
        return []
    if long is new:
        return [{"op": "add", "path": f"{path}/{at}", "value": new[at]} for at in extra]
    return [{"op": "remove", "path": f"{path}/{at}"} for at in reversed(extra)]


def _same(one: Any, other: Any) -> bool:
    return one == other and not patch_between(one, other)


_COMPARE: dict[type, Callable[[Any, Any, str, Compared], list[Json]]] = {
    dict: _compare_objects,
    list: _compare_lists,
    tuple: _compare_lists,
}
