"""Reading TOML and JSON however an editor saved them, within limits."""

import json
import re
import tomllib
from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate
from os import PathLike
from pathlib import Path
from typing import Any

from meez.core.errors import MeezError
from meez.core.quotes import straighten_quotes
from meez.core.to_json import Json
from meez.core.user_input import LATIN_DIGITS, UNSEEN, brief, fold

MOST_NESTING = 12

# A string may lack its closing quote, or a file full of quotes would take quadratic time.
_QUOTED = re.compile(r"""("(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#[^\n]*+)""")
_SPACES = dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], ord(" "))
_SYNTAX = {**LATIN_DIGITS, **_SPACES, **str.maketrans("،", ",", UNSEEN)}
_CODE_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)  # from a file pasted out of a chat
_BRACKET = re.compile(r"[\[\]{}]")
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MOST_NESTING}}}")


class FileError(MeezError):
    """A file cannot be opened, or is not the TOML or JSON that it should be."""


def read_file(path: str | PathLike[str], most_bytes: int) -> bytes:
    """The file's bytes, or one more than the limit, which is enough to refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most_bytes + 1)
    except FileNotFoundError:
        raise FileError("no_such_file", "There is no file “{path}”.", path=str(path)) from None
    except (OSError, ValueError) as error:
        raise FileError(
            "unreadable_file",
            "“{path}” cannot be read: {reason}.",
            path=str(path),
            reason=getattr(error, "strerror", None) or str(error),
        ) from None


def parse_toml(content: bytes | str, most_bytes: int) -> Json:
    return _parse(content, most_bytes, "TOML", tomllib.loads)


def parse_json(content: bytes | str, most_bytes: int) -> Json:
    loads = partial(json.loads, object_pairs_hook=_unique, parse_float=_whole_if_possible)
    return _parse(content, most_bytes, "JSON", loads)


def fold_keys(value: Any, depth: int = 0) -> Any:
    """The same data with every key in its folded spelling."""
    if depth > MOST_NESTING:
        raise _too_deep()
    if isinstance(value, dict):
        return _unique((fold(str(key)), fold_keys(item, depth + 1)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return [fold_keys(item, depth + 1) for item in value]
    return value


def _parse(content: bytes | str, most_bytes: int, kind: str, loads: Callable[[str], Any]) -> Json:
    if len(content) > most_bytes:
        raise FileError(
            "file_too_large",
            "The file is larger than the limit of {most} kB.",
            most=most_bytes // 1000,
        )
    text = _decode(content) if isinstance(content, bytes) else content
    if not text.strip():
        raise FileError("empty_file", "The file is empty.")
    text = _CODE_FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    pieces = _QUOTED.split(straighten_quotes(text))
    pieces[::2] = [piece if piece.isascii() else piece.translate(_SYNTAX) for piece in pieces[::2]]
    _check_nesting("".join(pieces[::2]))
    try:
        data = loads("".join(pieces))
    except ValueError as error:
        raise FileError(
            "bad_syntax",
            "The file is not valid {kind}: {reason}.",
            kind=kind,
            reason=str(error)[:200],
        ) from None
    except RecursionError:
        raise _too_deep() from None
    if not isinstance(data, dict):
        raise FileError("bad_syntax", "The file must hold one JSON object.")
    folded: Json = fold_keys(data)
    return folded


def _whole_if_possible(spelling: str) -> float:
    """JSON has one kind of number, and some programs write 3 as 3.0."""
    number = float(spelling)
    return int(number) if number.is_integer() else number


def _decode(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise FileError(
            "bad_encoding",
            "Line {line} is not UTF-8 or UTF-16 text, and its code page cannot be told. "
            "Save the file as UTF-8.",
            line=content.count(b"\n", 0, error.start) + 1,
        ) from None


def _check_nesting(syntax: str) -> None:
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(syntax))
    if any(depth > MOST_NESTING for depth in depths) or _LONG_DOTTED_KEY.search(syntax):
        raise _too_deep()


def _too_deep() -> FileError:
    return FileError(
        "too_deep", "The data is nested more than {most} levels deep.", most=MOST_NESTING
    )


def _unique(pairs: Iterable[tuple[str, Any]]) -> Json:
    table: Json = {}
    for key, value in pairs:
        if key in table:
            raise FileError("repeated_key", "“{key}” is given twice. Keep one.", key=brief(key))
        table[key] = value
    return table
