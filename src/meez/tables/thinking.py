"""The work that runs in worker processes: a bot's move and a hint."""

from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from meez.bots import make_bot, make_coach
from meez.core.bot import Bot, Coach
from meez.core.language import Text
from meez.core.plain import Json
from meez.tables.rule_sets import RuleSet, game_of
from meez.tables.table import Table
from meez.tables.tokens import derive


class Position(NamedTuple):
    """An open decision. It holds every secret; a bot gets only what `knowledge` picks from it."""

    rule_set: RuleSet
    state: Any
    events: list[Any]
    seat: int
    seed: bytes

    @classmethod
    def at(cls, table: Table, seat: int) -> "Position":
        play = table.current_play()
        # Any process gets the same move, and the seed says nothing of the deal.
        seed = derive(table.secret, f"decision {play.decisions[seat].number}")
        events = [event for _, event in play.events_after(0)]
        return cls(table.rule_set, play.state, events, seat, seed)

    def knowledge(self) -> tuple[Any, list[Any], Any, Random]:
        game = game_of(self.rule_set)
        return (
            game.view(self.state, self.seat),
            [game.seen(event, self.seat) for event in self.events],
            game.legal_moves(self.state, self.seat),
            Random(self.seed),
        )


class Advice(NamedTuple):
    move: Json
    text: Text
    reason: Text


def choose_move(position: Position, bot: str) -> Json:
    game = game_of(position.rule_set)
    move = _bot(position.rule_set, bot).decide(*position.knowledge())
    game.apply(position.state, position.seat, move)  # an illegal choice fails here, like a crash
    return game.write_move(move)


def any_move(position: Position) -> Json:
    game = game_of(position.rule_set)
    moves = game.legal_moves(position.state, position.seat)
    return game.write_move(Random(position.seed).choice(moves))


def advise(position: Position) -> Advice:
    game = game_of(position.rule_set)
    move, reason = _coach(position.rule_set).hint(*position.knowledge())
    return Advice(game.write_move(move), game.describe_move(move), reason)


@lru_cache(maxsize=32)
def _bot(rule_set: RuleSet, name: str) -> Bot:
    return make_bot(name, game_of(rule_set))


@lru_cache(maxsize=8)
def _coach(rule_set: RuleSet) -> Coach:
    return make_coach(game_of(rule_set))
