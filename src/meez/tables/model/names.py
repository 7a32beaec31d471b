"""Players' names and chat, as people really type them."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from meez.core.language import Text
from meez.core.user_input import fold
from meez.tables.errors import InputError

LONGEST_NAME = 24
LONGEST_CHAT = 300

# A bot's name is stored in English, and each reader gets it in their own language.
_BOT_NAMES = {
    name.template: name
    for name in (
        Text("Bolt"),
        Text("Cog"),
        Text("Rivet"),
        Text("Gizmo"),
        Text("Spool"),
        Text("Widget"),
    )
}

_JOINERS = "\u200c\u200d"  # Persian's half-space, and the glue of emoji
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
_UNSEEN = ("Cc", "Cf", "Cs")


def bot_seat_names() -> Iterator[str]:
    """Without end, so that no table runs out."""
    yield from _BOT_NAMES
    yield from (f"Bot {number}" for number in count(len(_BOT_NAMES) + 1))


@lru_cache(maxsize=1024)  # a `Text` is equal only to itself, and the log's cache compares them
def bot_title(name: str) -> str | Text:
    number = name.removeprefix("Bot ")
    if number != name and number.isdecimal():
        return Text("Bot {number}", number=int(number))
    return _BOT_NAMES.get(name, name)


def clean_name(typed: str) -> str:
    name = _cleaned(typed)
    if not _is_visible(name):
        raise InputError("blank_name", "Type a name that the others can read.")
    if len(name) > LONGEST_NAME:
        raise InputError("long_name", "A name can have at most {most} letters.", most=LONGEST_NAME)
    return name


def clean_chat(typed: str) -> str:
    text = _cleaned(typed)
    if not _is_visible(text):
        raise InputError("blank_message", "The message is empty.")
    if len(text) > LONGEST_CHAT:
        raise InputError(
            "long_message", "A message can have at most {most} letters.", most=LONGEST_CHAT
        )
    return text


def likeness(name: str) -> str:
    """What is equal for two names that a reader could not tell apart."""
    folded = fold(unicodedata.normalize("NFKC", name))
    return "".join(c for c in folded if unicodedata.category(c)[0] not in "CMZ" and c != "\u0640")


def _cleaned(typed: str) -> str:
    words = unicodedata.normalize("NFC", typed).split()
    kept = ("".join(filter(_is_kept, word)) for word in words)
    return " ".join(filter(None, kept)).strip(_JOINERS + " ")


def _is_kept(letter: str) -> bool:
    if letter in _JOINERS:
        return True
    return letter not in _BLANK_LETTERS and unicodedata.category(letter) not in _UNSEEN


def _is_visible(text: str) -> bool:
    return any(unicodedata.category(letter)[0] in "LNPS" for letter in text)
