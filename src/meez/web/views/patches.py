"""What changed between two values, as a JSON Patch (RFC 6902) of `add`, `remove` and `replace`.

A library would compare two whole JSON documents. This reads the values themselves, and skips the
parts that they share, which is most of two immutable states. The patch follows from the values
alone, never from what they share, so it tells no more than they do.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import is_not
from typing import Any

from meez.core.move_list import Memo
from meez.core.to_json import Json
from meez.web.http.json_io import decode, encode

_SHORT = 8  # items; a list of fewer costs less to send whole than to edit
_PLAIN = frozenset({int, str, bool, float, type(None)})

# By a value's id: what it was last compared with, itself, their place and their patch.
Compared = dict[int, tuple[object, object, str, list[Json]]]


def patch_between(
    old: Any, new: Any, path: str = "", compared: Compared | None = None
) -> list[Json]:
    """`path` is where they stand in the document. Calls with one `compared` share their work."""
    return _compare_parts((path,), (old,), (new,), "", {} if compared is None else compared)


def patch_of_fields(old: Json, new: Json, compared: Compared) -> list[Json]:
    """A shorter way for fields of the document itself, if no other call has the same ones."""
    return _compare_objects(old, new, "", compared)


def _compare_parts(
    steps: Iterable[str], olds: Iterable[Any], news: Iterable[Any], parent: str, compared: Compared
) -> list[Json]:
    patch: list[Json] = []
    for step, old, new in zip(steps, olds, news):  # noqa: B905, which is slower
        if old is new:
            continue
        kind, path = type(new), parent + step
        if kind is not type(old) or (kind in _PLAIN and old != new):
            patch.append({"op": "replace", "path": path, "value": new})
        elif kind not in _PLAIN:
            known = compared.get(id(new))
            if known is None or known[0] is not old or known[2] != path:
                if steps_in := _FIELD_STEPS[kind]:
                    edits = _compare_parts(steps_in, old, new, path, compared)
                else:
                    edits = _COMPARE.get(kind, _compare_others)(old, new, path, compared)
                known = compared[id(new)] = (old, new, path, edits)
            patch += known[3]
    return patch


def _step(key: object) -> str:
    name = key if type(key) is str else next(iter(decode(encode({key: 0}))))
    return f"/{name.replace('~', '~0').replace('/', '~1')}"


_FIELD_STEPS: Memo[type, tuple[str, ...]] = Memo(
    lambda kind: tuple(map(_step, getattr(kind, "_fields", ())))
)
_KEY_STEPS: Memo[tuple[object, ...], tuple[str, ...]] = Memo(
    lambda keys: tuple(map(_step, keys)), most_items=10_000
)
_ITEM_STEPS: Memo[int, tuple[str, ...]] = Memo(
    lambda count: tuple([f"/{at}" for at in range(count)]), most_items=10_000
)


def _compare_others(old: Any, new: Any, path: str, compared: Compared) -> list[Json]:
    return [] if old == new else [{"op": "replace", "path": path, "value": new}]


def _compare_objects(old: Json, new: Json, path: str, compared: Compared) -> list[Json]:
    keys = tuple(new)
    if keys == tuple(old) and (not keys or type(keys[0]) is str):  # 1 and True are equal keys
        return _compare_parts(_KEY_STEPS[keys], old.values(), new.values(), path, compared)
    before = {_step(key): value for key, value in old.items()}
    after = {_step(key): value for key, value in new.items()}
    patch = [{"op": "remove", "path": path + step} for step in before if step not in after]
    patch += [
        {"op": "add", "path": path + step, "value": value}
        for step, value in after.items()
        if step not in before
    ]
    olds = map(before.get, after, after.values())
    return patch + _compare_parts(after, olds, after.values(), path, compared)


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
        edits = _compare_parts(_ITEM_STEPS[len(new)], old, new, path, compared)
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
