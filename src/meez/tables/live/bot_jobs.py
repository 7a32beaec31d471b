"""The work that runs in worker processes: a bot's move and a hint."""

from random import Random
from typing import Any, NamedTuple

from meez.bots import make_bot, make_coach
from meez.core.bot import Bot, Coach
from meez.core.caches import remembered
from meez.core.game import AnyGame
from meez.core.language import Text
from meez.core.to_json import Json
from meez.tables.model.rule_sets import RuleSet, game_of
from meez.tables.model.table import Table
from meez.tables.model.tokens import derive


class OpenDecision(NamedTuple):
    """An open decision. It holds every secret; a bot gets only what `knowledge` picks from it."""

    rule_set: RuleSet
    state: Any
    events: list[Any]
    seat: int
    seed: bytes

    @classmethod
    def at(cls, table: Table, seat: int) -> "OpenDecision":
        match = table.current_match()
        # Any process gets the same move, and the seed says nothing of the deal.
        seed = derive(table.secret, f"decision {match.decisions[seat].number}")
        events = [event for _, event in match.events_after(0)]
        return cls(table.rule_set, match.state, events, seat, seed)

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


def choose_move(decision: OpenDecision, bot: str) -> Json:
    game = game_of(decision.rule_set)
    move = _bot(game, bot).decide(*decision.knowledge())
    game.apply(decision.state, decision.seat, move)  # an illegal choice fails here, like a crash
    return game.write_move(move)


def any_move(decision: OpenDecision) -> Json:
    game = game_of(decision.rule_set)
    moves = game.legal_moves(decision.state, decision.seat)
    return game.write_move(Random(decision.seed).choice(moves))


def advise(decision: OpenDecision) -> Advice:
    game = game_of(decision.rule_set)
    move, reason = _coach(game).hint(*decision.knowledge())
    return Advice(game.write_move(move), game.describe_move(move), reason)


@remembered(most=64)
def _bot(game: AnyGame, name: str) -> Bot:
    return make_bot(name, game)


@remembered(most=16)
def _coach(game: AnyGame) -> Coach:
    return make_coach(game)
