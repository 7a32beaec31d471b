"""The chance to win after each choice, by looking one verdict ahead."""

from typing import NamedTuple

import numpy as np

from benchmarks.best_reply.figures import Array, Figures
from benchmarks.best_reply.inputs import Afterwards, after_verdict, at_the_gate
from benchmarks.best_reply.models import Models
from benchmarks.best_reply.position import Position
from benchmarks.best_reply.suitcases import Shipments, by_kind, guesses, shipments
from meez.games.sheriff.moves import Declare
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.suitcase import Load


class Choices(NamedTuple):
    chances: Array  # a merchant's by story and bribe; a sheriff's for a pass and an inspection
    after: Afterwards
    chances_after: Array
    gate: Array


class Plan(NamedTuple):
    """A merchant's choice: the numbers of a story and of a bribe."""

    story: int
    bribe: int


def open_to(figures: Figures, at: Position) -> tuple[Shipments, tuple[int, ...]]:
    bribes = figures.bribes(at.coins[0])
    return shipments(figures, at.hand, bribes), bribes


def as_merchant(figures: Figures, models: Models, at: Position) -> Choices:
    possible, bribes = open_to(figures, at)
    kept = np.repeat(possible.kept, 2 * len(bribes), 0)
    after = after_verdict(figures, at, possible.outcomes, kept)
    chances = models.win_chances(after)
    loads, declarations = possible.stories.T
    gate = at_the_gate(figures, at, possible.declared, bribes)
    risks = models.inspection_chances(gate).reshape(-1, len(bribes))[declarations]
    passed, inspected = chances.reshape(-1, len(bribes), 2)[loads].transpose(2, 0, 1)
    return Choices(passed + risks * (inspected - passed), after, chances, gate)


def as_sheriff(
    figures: Figures, models: Models, at: Position, declared: Cards, bribe: int
) -> Choices:
    possible = guesses(figures, declared, bribe)
    after = after_verdict(figures, at, possible.outcomes, by_kind(figures, [at.hand]))
    chances = models.win_chances(after)
    gate = one_at_the_gate(figures, at, declared, bribe)
    weights = models.sort_weights(figures, gate)[0, possible.sorts] * possible.shares
    return Choices(weights @ chances.reshape(-1, 2) / weights.sum(), after, chances, gate)


def one_at_the_gate(figures: Figures, at: Position, declared: Cards, bribe: int) -> Array:
    return at_the_gate(figures, at, np.array([figures.counts(declared)], "f4"), (bribe,))


def best_plan(merits: Array) -> Plan:
    return Plan(*divmod(int(merits.argmax()), merits.shape[1]))


def moves_of(figures: Figures, at: Position, plan: Plan) -> tuple[Load, Declare]:
    possible, bribes = open_to(figures, at)
    load, declaration = possible.stories[plan.story]
    return Load(possible.loads[load]), Declare(
        possible.declarations[declaration], bribes[plan.bribe]
    )
