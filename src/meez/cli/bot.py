"""`meez bot`."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Annotated, Any

import typer

from meez.bots import BotError
from meez.cli.common import LanguageOption
from meez.core.game import AnyGame
from meez.core.language import Language, Text, tell
from meez.core.to_json import Json
from meez.core.user_input import INVISIBLE_MARKS, brief

_LONGEST_OWN_NAME = 20  # a table takes 24 letters, and a number may follow


def bot(
    invite: Annotated[str, typer.Argument(metavar="INVITE_LINK", help="From the table's lobby.")],
    source: Annotated[
        str, typer.Argument(metavar="NAME", help="A built-in bot, or your own module:Class.")
    ],
    name: Annotated[
        str | None, typer.Option("--name", metavar="TEXT", help="What the table calls it.")
    ] = None,
    stay: Annotated[bool, typer.Option("--stay", help="Play the table's next games too.")] = False,
    language: LanguageOption = "en",
) -> None:
    """Seat a bot at a live table, and play until the game ends."""
    from meez.adapters.table_client import TableClient

    with TableClient(invite, language) as table:
        title = _CheckedBot(table.game(), source).name  # a bot that cannot start takes no seat
        seated_as = table.sit(_names(name or title.rpartition(":")[2][:_LONGEST_OWN_NAME]))
        print(Text("{name} has taken a seat.", name=seated_as).tell(language), flush=True)
        try:
            while True:
                _print_result(
                    table.play(lambda game: _CheckedBot(game, source), Random()), language
                )
                if not stay:
                    return
        except BaseException:
            table.leave()
            raise


class _CheckedBot:
    """Turns a crash or an illegal move into a message."""

    def __init__(self, game: AnyGame, source: str) -> None:
        from meez.simulation.entrants import entrant

        self.name, make = entrant(game, source)
        try:
            self._bot = make()
        except (Exception, SystemExit) as error:
            raise self._crashed(error) from error

    def decide(self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> Any:
        try:
            move = self._bot.decide(view, events, moves, rng)
            if move in moves:
                return moves[moves.index(move)]
        except (Exception, SystemExit) as error:
            raise self._crashed(error) from error
        raise BotError(
            "bot_failed",
            "The bot {bot} chose {move}, which is not one of its legal moves.",
            bot=self.name,
            move=brief(repr(move)),
        )

    def _crashed(self, error: BaseException) -> BotError:
        from meez.core.crashes import describe_crash

        return BotError(
            "bot_failed",
            "The bot {bot} crashed with {error}.",
            bot=self.name,
            error=describe_crash(error),
        )


def _names(wanted: str) -> Iterator[str]:
    yield wanted
    yield from (f"{wanted[:_LONGEST_OWN_NAME]} {number}" for number in count(2))


def _print_result(table: Json, language: Language) -> None:
    names = [name or "–" for name in table["names"]]
    if table["scores"] is None:  # the host has already opened the next game's lobby
        return
    for name, score in zip(names, table["scores"], strict=True):
        print(Text("{label}: {score}", label=name, score=score).tell(language))
    if table["scores"].count(max(table["scores"])) > 1:
        # Only the ending's line has the figures of a tie-break.
        for event in table["events"]:
            if event["type"] == "game_ended" and event["text"]:
                print(tell(event["text"].translate(INVISIBLE_MARKS), language))
    winners = [names[seat] for seat in table["winners"]]
    print(Text("The game is won by {winners}.", winners=winners).tell(language), flush=True)
