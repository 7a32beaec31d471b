"""`meez rules`."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from meez.cli.common import (
    GameArgument,
    LanguageOption,
    RulesOption,
    SetOption,
    number,
    settings,
)
from meez.cli.repeats import warn_of_overridden
from meez.core.game import AnyGame
from meez.core.language import Language, Text
from meez.core.marked_rules import marked_rules
from meez.core.rulebook import Change
from meez.games import new_game
from meez.games.registry import game_class, installed


def rules(
    game_name: GameArgument,
    source: RulesOption = None,
    changes: SetOption = None,
    players: Annotated[
        int | None,
        typer.Option(parser=number, metavar="N", help="Check and word the rules for N players."),
    ] = None,
    language: LanguageOption = "en",
    toml: Annotated[bool, typer.Option("--toml", help="Print the complete rules file.")] = False,
) -> None:
    """Print a game's rules with these numbers, or its rules file to edit."""
    fewest = game_class(game_name).player_counts[0]
    game = new_game(game_name, fewest if players is None else players, source, settings(changes))
    warn_of_overridden(changes or [], game.rules_format, language)
    if toml:
        print(game.rules_format.to_toml(game.document), end="")
    else:
        print(*_lines(game, language), sep="\n")


def _lines(game: AnyGame, language: Language) -> Iterator[str]:
    width = min(shutil.get_terminal_size().columns, 100)
    sections, changes = marked_rules(game, installed(game.name).rulebook.require())

    def filled(text: Text, start: str = "") -> str:
        indent = " " * len(start)
        told = text.tell(language)
        return textwrap.fill(told, width, initial_indent=start, subsequent_indent=indent)

    def marks(own: Sequence[Change]) -> Iterator[str]:
        return (filled(Text("Changed: {text}", text=change.text), "  * ") for change in own)

    yield f"# {game.title.tell(language)}"
    if changes:
        usual = game.rules_format.presets[game.rules_format.default_preset].title
        title = Text("What differs from the usual rules ({preset})", preset=usual)
        yield f"\n## {title.tell(language)}\n"
        yield from (filled(change.text, "- ") for change in changes)
    for section in sections:
        yield f"\n## {section.title.tell(language)}"
        for part in section.paragraphs:
            yield "\n" + filled(
                Text("Ruling: {text}", text=part.text) if part.ruling else part.text
            )
            yield from marks(part.changes)
        if section.cards:
            yield ""
        for card in section.cards:
            yield filled(Text("{name}: {text}", name=card.name, text=card.text), "- ")
            yield from marks(card.changes)
