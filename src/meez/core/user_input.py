"""Text as people type it: any letter case, stray spaces, Persian or Arabic digits."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

LATIN_DIGITS = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩−", "01234567890123456789-")
_PERSIAN_LETTERS = str.maketrans("يىك", "ییک")
# Pasting from a right-to-left page brings these along. The half-space is not among them.
INVISIBLE_MARKS = dict.fromkeys(
    map(ord, "\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff")
)
# These too have no width. Inside a Persian word or an emoji some mean something, in a number none.
UNSEEN = (
    "".join(map(chr, [*INVISIBLE_MARKS, *range(0x2060, 0x2065), *range(0x206A, 0x2070)]))
    + "\u00ad\u034f\u180e\u200c\u200d\ufe0e\ufe0f"
)
_WITHOUT_UNSEEN = dict.fromkeys(map(ord, UNSEEN))
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,30}")


def fold(text: str) -> str:
    """The one spelling under which two typed words are compared."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(INVISIBLE_MARKS))
        text = text.translate(LATIN_DIGITS).translate(_PERSIAN_LETTERS).strip(f" \t\r\n{UNSEEN}")
    return text.strip().casefold()


def whole_number(text: str) -> int | None:
    """The number that the text spells, or None."""
    folded = fold(text.translate(_WITHOUT_UNSEEN))
    return int(folded) if _WHOLE_NUMBER.fullmatch(folded) else None


def nearest(word: str, valid: Iterable[str]) -> str:
    """The valid word that was most likely meant."""
    return next(iter(difflib.get_close_matches(word[:80], list(valid), n=1, cutoff=0)), "")


def brief(value: object) -> str:
    """Someone's value, short enough to quote in a message."""
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    text = str(value)
    return text if len(text) <= 60 else f"{text[:60]}…"
