"""Tables with the same rules share one `Game`, and so its caches."""

from functools import lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

import orjson

from meez.core.game import AnyGame
from meez.core.to_json import Json
from meez.games.registry import game_class


class RuleSet(NamedTuple):
    """A game's name, rules and player count, in a form that is cheap to compare and to send."""

    name: str
    rules: bytes
    players: int

    @classmethod
    def of(cls, name: str, rules: Json, players: int) -> "RuleSet":
        return _shared(cls(name, orjson.dumps(rules), players))


@lru_cache(maxsize=32)
def _shared(rule_set: RuleSet) -> RuleSet:
    """An equal one that other tables hold already."""
    return rule_set


_in_use: WeakValueDictionary[RuleSet, AnyGame] = WeakValueDictionary()


# The latest few stay even if no table holds them: for a lobby's notes, a rules page or a worker.
@lru_cache(maxsize=32)
def game_of(rule_set: RuleSet) -> AnyGame:
    if (game := _in_use.get(rule_set)) is not None:
        return game
    kind = game_class(rule_set.name)
    game = kind(kind.rules_format.check(orjson.loads(rule_set.rules)), rule_set.players)
    return _in_use.setdefault(rule_set, game)  # another thread may have been first


def drop_unused_games() -> None:
    game_of.cache_clear()
