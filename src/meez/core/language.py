"""Words that are put into a language only when someone reads them.

Messages are written in English where they arise. Their Persian lives in the gettext
catalogues of `locale/fa`.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import Any, Literal, NamedTuple

Language = Literal["en", "fa"]
LANGUAGES: tuple[Language, ...] = ("en", "fa")
LOCALE_FOLDER = Path(__file__).parent.parent / "locale"

_locale_folders = [LOCALE_FOLDER]
_PERSIAN_DIGITS = str.maketrans("0123456789.%-", "۰۱۲۳۴۵۶۷۸۹٫٪−")
# Control characters, direction overrides and lone surrogates could restyle a line or a terminal.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Name(NamedTuple):
    """A name that comes from a rules file, in both languages."""

    en: str
    fa: str
    plural: str = ""  # the English after a number above one, where it differs

    def counted(self, count: int) -> "Text":
        """The name after a number: 1 apple, 2 apples, 3 cheese."""
        name = Name(self.plural, self.fa) if count != 1 and self.plural else self
        return Text("{count} {good}", count=count, good=name)

    def tell(self, language: Language) -> str:
        return self.fa if language == "fa" else self.en


class Text:
    """An English template with `{placeholders}`, and the facts that fill them.

    A fact is a number, a `Text`, a `Name`, a `Phrase`, a list of facts, or a user's own string.
    """

    __slots__ = ("params", "template")

    def __init__(self, template: str, /, **params: object) -> None:
        self.template = template
        self.params = params

    def tell(self, language: Language = "en") -> str:
        facts = {}
        for key, fact in self.params.items():
            facts[key] = _TELLERS.get(type(fact), tell)(fact, language)
        if language != "en" and (translated := catalogue(language).get(self.template)):
            try:
                return translated.format_map(facts)
            except (AttributeError, LookupError, ValueError):
                pass  # another package's translation has a wrong placeholder, so English it is
        return self.template.format_map(facts)

    def __str__(self) -> str:
        return self.tell()

    def __repr__(self) -> str:
        return f"Text({self.tell()!r})"


class Phrase:
    """A fact that recurs in many lines, and so keeps its tellings."""

    __slots__ = ("_fact", "_told")

    def __init__(self, fact: object) -> None:
        self._fact = fact
        self._told: dict[Language, str] = {}

    def tell(self, language: Language) -> str:
        told = self._told.get(language)
        if told is None:
            fact = self._fact
            told = self._told[language] = _TELLERS.get(type(fact), tell)(fact, language)
        return told


def plural(one: str, many: str, count: int, /, **params: object) -> Text:
    """A `Text` whose English depends on `{count}`."""
    return Text(one if count == 1 else many, count=count, **params)


def sentences(told: Sequence[Text]) -> Text:
    first, *rest = told
    return Text("{first} {rest}", first=first, rest=sentences(rest)) if rest else first


def tell(fact: object, language: Language) -> str:
    if isinstance(fact, Text | Name | Phrase):
        return fact.tell(language)
    if isinstance(fact, int | float):
        return _told_number(fact, language)
    if isinstance(fact, list | tuple):
        return _told_list(fact, language)
    return _told_string(str(fact), language)


@lru_cache(maxsize=512, typed=True)
def _told_number(number: float, language: Language) -> str:
    return digits(str(number), language)


def _told_string(text: str, language: Language) -> str:
    """Keep a Latin name whole in a Persian line, and the reverse."""
    if not text.isprintable():
        text = printable(text)
    return text if language == "en" and text.isascii() else f"\u2068{text}\u2069"


def _told_list(facts: Sequence[object], language: Language) -> str:
    items = [_TELLERS.get(type(fact), tell)(fact, language) for fact in facts]
    if len(items) < 2:
        return "".join(items)
    # Babel's `format_list` would put a comma before the "and", which reads badly in Persian.
    patterns = _list_patterns(language)
    return patterns["2"].format(reduce(patterns["middle"].format, items[:-1]), items[-1])


# What `tell` would choose for these types. A server tells several lines for each move.
_TELLERS: dict[type, Callable[[Any, Language], str]] = {
    Text: Text.tell,
    Name: Name.tell,
    Phrase: Phrase.tell,
    int: _told_number,
    str: _told_string,
    list: _told_list,
    tuple: _told_list,
}


def digits(number: str, language: Language) -> str:
    """A formatted number, such as "-3" or "12.5%", in the language's digits."""
    if language != "fa":
        return number
    persian = number.translate(_PERSIAN_DIGITS)
    # Without the isolate, a right-to-left line puts the sign after the digits.
    return f"\u2066{persian}\u2069" if number.startswith(("-", "+")) else persian


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)


@cache
def _list_patterns(language: Language) -> Mapping[str, str]:
    from babel import Locale

    return dict(Locale(language).list_patterns["standard"])


def add_locale_folder(folder: Path) -> None:
    """Take in another package's catalogues. They cannot change a message that is known already."""
    if not folder.is_dir():
        raise NotADirectoryError(folder.name)
    read_catalogues(folder.rglob("*.po"))  # a damaged one fails now, and spoils no other
    _locale_folders.append(folder)
    catalogue.cache_clear()


@cache
def catalogue(language: Language, part: str = "") -> Mapping[str, str]:
    """Translations by their English: those for Python, or with "browser" those for the pages."""
    folders = [folder / language / part for folder in reversed(_locale_folders)]
    return read_catalogues(path for folder in folders for path in sorted(folder.glob("*.po")))


def read_catalogues(paths: Iterable[Path]) -> dict[str, str]:
    from babel.messages.pofile import read_po  # English needs no catalogue, and starts faster

    translations: dict[str, str] = {}
    for path in paths:
        with path.open("rb") as file:
            for message in read_po(file):
                # A Persian noun keeps its form after a number, so one string serves both plurals.
                string = message.string
                translated = string[0] if isinstance(string, list | tuple) else string
                forms = [message.id] if isinstance(message.id, str) else message.id
                translations.update({form: translated for form in forms if form and translated})
    return translations
