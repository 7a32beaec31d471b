"""What the commands share: their common flags, and how they refuse bad input."""

import json
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Annotated, Any

import typer

from meez.core.errors import MeezError, RulesError
from meez.core.language import LANGUAGES, Language, Text, tell
from meez.core.quotes import QUOTES
from meez.core.record import ReplayError
from meez.core.to_json import Json
from meez.core.user_input import brief, fold, whole_number
from meez.games.registry import BUILT_IN

BAD_INPUT = 2


def number(typed: str | int) -> int:
    """A flag's whole number, in Latin, Persian or Arabic digits."""
    value = whole_number(str(typed))
    if value is None:
        raise typer.BadParameter(f"“{brief(typed)}” is not a whole number.")
    return value


def _language(typed: str) -> Language:
    for language in LANGUAGES:
        if fold(typed) == language:
            return language
    raise typer.BadParameter(f"the languages are {tell(LANGUAGES, 'en')}.")


GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help=f"{'|'.join(BUILT_IN)}, or another package's game.")
]
RulesOption = Annotated[
    str | None,
    typer.Option("--rules", metavar="PRESET|FILE", help="A preset's name, or a rules file."),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a figure: rounds=4, silk.value=9."),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="MEEZ_DATABASE",
        help="sqlite:///FILE or postgresql://…; else in your data folder.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
# Typer takes no Literal with a parser. The value is a `Language`.
LanguageOption = Annotated[
    Any, typer.Option("--lang", parser=_language, metavar="fa|en", help="The output's language.")
]


def setting(pair: str) -> tuple[str, str]:
    key, equals, value = pair.partition("=")
    if not equals:
        raise RulesError("bad_setting", "“{given}” is not KEY=VALUE.", given=brief(pair))
    return fold(key), value.strip().strip(QUOTES)


def settings(pairs: Sequence[str] | None) -> dict[str, str]:
    """The KEY=VALUE pairs of a flag. The last value of a key stands."""
    changes: dict[str, str] = {}
    for key, value in map(setting, pairs or []):
        changes.pop(key, None)  # so that it also comes after the key's other spelling
        changes[key] = value
    return changes


def warn(text: Text, language: Language) -> None:
    print(text.tell(language), file=sys.stderr)


def print_json(data: Json) -> None:
    print(json.dumps(data, ensure_ascii=False))


def reporting_refusals(command: Callable[..., None]) -> Callable[..., None]:
    """Turn a `MeezError` into one message and status 2.

    The command's `language` and `as_json` parameters, if it has them, say how.
    """

    @wraps(command)
    def run(**flags: Any) -> None:
        try:
            command(**flags)
        except MeezError as error:
            if flags.get("as_json"):
                place = {"move": error.move} if isinstance(error, ReplayError) else {}
                print_json({"error": error.code, **place})
            print(error.tell(flags.get("language", "en")), file=sys.stderr)
            raise typer.Exit(BAD_INPUT) from None

    return run
