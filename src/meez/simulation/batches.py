"""The unit of work: some games of a run, under each of its rule sets, in any process."""

import json
import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from time import perf_counter
from typing import NamedTuple

from meez.core.crashes import describe_crash
from meez.core.game import AnyGame
from meez.core.to_json import Json
from meez.simulation.entrants import BotSource, Entrant, line_up
from meez.simulation.errors import SimulationError
from meez.simulation.observations import observe
from meez.simulation.one_game import as_record, play_game
from meez.simulation.rows import player_rows
from meez.simulation.seating import game_seed, seating_of
from meez.simulation.totals import Totals


class Variant(NamedTuple):
    """One of the rule sets that a run compares."""

    label: str
    game: AnyGame
    bots: tuple[BotSource, ...] = ()  # its own, in place of the job's
    title: str = ""  # for a reader, where the label says too little
    for_skill: bool = False  # further games, which give no statistics, rows or records


class VariantResult(NamedTuple):
    """What a batch gave under one rule set."""

    totals: Totals
    rows: list[Json]
    records: list[tuple[int, str]]  # a game's number, and its record's text


class Batch(NamedTuple):
    results: tuple[VariantResult, ...]
    seconds: float


@dataclass(frozen=True)
class Job:
    variants: tuple[Variant, ...]
    bots: tuple[BotSource, ...]
    seed: int
    statistics: bool = False
    rows: bool = False
    records: bool = False

    @cached_property
    def line_ups(self) -> list[tuple[Entrant, ...]]:
        return [line_up(variant.game, variant.bots or self.bots) for variant in self.variants]

    @cached_property
    def names(self) -> list[tuple[str, ...]]:
        """For each rule set, its bots as they were given: one name, or one for each player."""
        return [
            tuple(entrant.name for entrant in entrants[: len(variant.bots or self.bots)])
            for variant, entrants in zip(self.variants, self.line_ups, strict=True)
        ]

    def play(self, numbers: range) -> Batch:
        began = perf_counter()
        results = [
            self._play_variant(variant, entrants, numbers)
            for variant, entrants in zip(self.variants, self.line_ups, strict=True)
        ]
        return Batch(tuple(results), perf_counter() - began)

    def packed(self) -> bytes:
        """For `play_packed`. Each process makes its own bots."""
        fields = (self.variants, self.bots, self.seed, self.statistics, self.rows, self.records)
        try:
            return pickle.dumps(fields)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise _cannot_send(error) from error

    def _play_variant(
        self, variant: Variant, entrants: Sequence[Entrant], numbers: range
    ) -> VariantResult:
        game = variant.game
        totals, rows, records = result = VariantResult(Totals(), [], [])
        for number in numbers:
            seating, seed = seating_of(game.players, number), game_seed(self.seed, number)
            seated = [entrants[entry] for entry in seating.entries]
            deal, moves, outcome = play_game(game, seated, seed, seating.first)
            totals.add_result(seating, outcome, len(moves))
            if variant.for_skill or not (self.statistics or self.rows or self.records):
                continue
            # The inner loop keeps no states, so that a plain run does not pay for them.
            record = as_record(game, seated, deal, moves)
            observation = observe(record)
            if self.statistics:
                totals.add_details(seating, outcome, observation)
            if self.rows:
                head = {"rules": variant.label, "game": number + 1, "seed": seed}
                rows += player_rows(head, game, seating, seated, outcome, observation)
            if self.records:
                records.append((number + 1, json.dumps(record.to_json(), ensure_ascii=False)))
        return result


def play_packed(packed_job: bytes, numbers: range) -> Batch:
    """What a worker runs."""
    return _unpacked(packed_job).play(numbers)


@lru_cache(maxsize=1)  # so that the games' and the bots' caches last from batch to batch
def _unpacked(packed_job: bytes) -> Job:
    try:
        return Job(*pickle.loads(packed_job))
    except (AttributeError, ImportError) as error:
        raise _cannot_send(error) from error


def _cannot_send(error: Exception) -> SimulationError:
    return SimulationError(
        "bot_not_sent",
        "A bot cannot be sent to another process. Define it at the top of a module, "
        "or use one job. {reason}",
        reason=describe_crash(error),
    )
