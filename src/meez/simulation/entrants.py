"""From what a user calls a bot to the bot itself: a built-in name, `module:Class`, or a class."""

import inspect
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import NamedTuple

from meez.bots import BotError, make_bot
from meez.core.bot import Bot
from meez.core.crashes import describe_crash
from meez.core.game import AnyGame
from meez.core.user_input import INVISIBLE_MARKS, brief, fold

BotSource = str | Callable[..., Bot] | Bot


class Entrant(NamedTuple):
    name: str
    for_new_game: Callable[[], Bot]


def line_up(game: AnyGame, bots: Sequence[BotSource]) -> tuple[Entrant, ...]:
    """One entrant for each player. A single bot fills every seat."""
    if len(bots) not in (1, game.players):
        raise BotError(
            "bot_count",
            "Name one bot for all seats, or one for each of the {players} players, not {count}.",
            players=game.players,
            count=len(bots),
        )
    return tuple(entrant(game, bot) for bot in bots) * (game.players // len(bots))


def entrant(game: AnyGame, source: BotSource) -> Entrant:
    """A user's class is made anew for each game, so that no game depends on an earlier one."""
    if isinstance(source, str):
        if ":" not in source:
            built_in = make_bot(source, game)
            return Entrant(fold(source), lambda: built_in)
        name = source.translate(INVISIBLE_MARKS).strip()
        return Entrant(name, _maker(game, name, _import_class(name)))
    if hasattr(source, "decide") and not isinstance(source, type):
        return Entrant(type(source).__name__, lambda: source)
    name = getattr(getattr(source, "func", source), "__name__", brief(source))
    return Entrant(name, _maker(game, name, source))


def _import_class(name: str) -> object:
    module, _, attribute = (part.strip() for part in name.rpartition(":"))
    # An installed command, unlike `python -m`, does not look in the current folder.
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = (folder / module).parent, Path(module).stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    invalidate_caches()
    try:
        return getattr(import_module(module), attribute)
    except (Exception, SystemExit) as error:
        raise BotError(
            "bot_not_loaded",
            "The bot {bot} cannot be loaded: {reason}",
            bot=brief(name),
            reason=describe_crash(error),
        ) from error


def _maker(game: AnyGame, name: str, maker: object) -> Callable[[], Bot]:
    if callable(maker) and (hasattr(maker, "decide") or not isinstance(maker, type)):
        with suppress(TypeError, ValueError):
            signature = inspect.signature(maker)
            arguments = (game,) if _wants_game(signature) else ()
            signature.bind(*arguments)
            return partial(maker, *arguments)
    raise BotError(
        "not_a_bot",
        "{bot} is not a bot. A bot is a class with a method decide(view, events, moves, rng), "
        "made with the game or with no argument.",
        bot=brief(name),
    )


def _wants_game(signature: inspect.Signature) -> bool:
    """An optional first parameter, such as `depth=2`, is the game only if it is called so."""
    first = next(iter(signature.parameters.values()), None)
    if first is None or first.kind not in (first.POSITIONAL_ONLY, first.POSITIONAL_OR_KEYWORD):
        return False
    return first.default is first.empty or first.name == "game"
