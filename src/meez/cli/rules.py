"""`meez rules`."""

import shutil
import textwrap
from collections.abc import Iterator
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
from meez.core.game import AnyGame
from meez.core.language import Language, Text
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
    if toml:
        print(game.rules_format.to_toml(game.document), end="")
    else:
        print(*_lines(game, language), sep="\n")


def _lines(game: AnyGame, language: Language) -> Iterator[str]:
    width = min(shutil.get_terminal_size().columns, 100)
    sections = installed(game.name).rulebook.require()(game)
    yield f"# {game.title.tell(language)}"
    for section in sections:
        yield f"\n## {section.title.tell(language)}"
        for text, ruling in section.paragraphs:
            paragraph = Text("Ruling: {text}", text=text) if ruling else text
            yield "\n" + textwrap.fill(paragraph.tell(language), width)
        if section.cards:
            yield ""
        for card in section.cards:
            note = f"- {card.name.tell(language)}: {card.text.tell(language)}"
            yield textwrap.fill(note, width, subsequent_indent="  ")
