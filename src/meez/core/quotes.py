"""Mending the quotes that phones, word processors and chat apps put round a file's strings."""

import re

from meez.core.user_input import UNSEEN

_TYPOGRAPHIC = "“”„‟‘’‚‛«»‹›＂＇″‶′‵ʺʼ´`❝❞❛❜〝〞〟⹂「」『』"
QUOTES = f"\"'{_TYPOGRAPHIC}"

_ODD = f"[{_TYPOGRAPHIC}]"
_ANY = f"[{QUOTES}]"
_GAP = rf"(?:[^\S\n]|[{UNSEEN}])*+"
_END = r"(?:[\]}#]|$)"
_KEY = rf"[\w.-]++{_GAP}="
# Any mark may open or close, as right-to-left text turns them round. What follows tells which.
_AFTER_STRING = (
    rf"{_GAP}(?:{_END}|="
    rf"|[,،.]{_GAP}(?:{_END}|{_ANY}|{_KEY}|[\[{{\d])"
    rf"|:{_GAP}(?:$|{_ANY}|[\[{{\d-]|true|false|null))"
)
# In `"a”, “b"` the straight quotes pair up only by accident.
_TWO_STRINGS = rf"[^\n{QUOTES}]*+{_ODD}{_GAP}[,،:]{_GAP}(?:{_KEY}{_GAP})?{_ANY}"
_WELL_FORMED = (
    rf"""(?=["'](?!{_TWO_STRINGS}))(?:"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
    rf"(?={_GAP}(?:{_END}|[,،.:=]))"
)
_MULTI_LINE = r""""{3}(?:[^\\]|\\[\s\S])*?(?:"{3,5}|\\?\Z)|'{3}[\s\S]*?(?:'{3,5}|\Z)"""
# Whatever cannot be mended is passed over whole, which keeps the time linear.
_TOKEN = re.compile(
    rf"#.*+|\\.|{_MULTI_LINE}|{_WELL_FORMED}"
    rf"|(?P<quoted>{_ANY}(?:[^\\\n]|\\.)*?{_ANY})(?={_AFTER_STRING})|{_ANY}.*+",
    re.MULTILINE,
)


def straighten_quotes(text: str) -> str:
    """TOML or JSON with plain quotes round its strings. Marks inside them and in comments stay."""
    return _TOKEN.sub(_mend, text) if re.search(_ODD, text) else text


def _mend(token: re.Match[str]) -> str:
    if not (quoted := token["quoted"]):
        return token[0]
    marks = 1
    for repeated in (2, 3):  # as in ‘‘this’’
        if (
            len(quoted) >= 2 * repeated
            and len({*quoted[:repeated]}) == len({*quoted[-repeated:]}) == 1
        ):
            marks = repeated
    inside = re.sub(r'(\\.)|"', lambda mark: mark[1] or r"\"", quoted[marks:-marks])
    return f'"{inside}"'
