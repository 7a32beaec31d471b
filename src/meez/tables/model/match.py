"""One game at a table: its state, its history and its open decisions, as an immutable value."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from meez.core.game import AnyGame, Outcome, Step
from meez.core.language import Text
from meez.core.to_json import Json
from meez.tables.model.entries import Mover

# A page that is further behind than this jumps to the present.
_KEPT_POSITIONS = 16


class Decision(NamedTuple):
    number: int
    opened_at: float


class LoggedMove(NamedTuple):
    """A step, and how the table came by it."""

    step: Step
    version: int
    decision: int
    by: Mover
    opened_at: float  # the decision's
    continues: bool


class Position(NamedTuple):
    state: Any
    decisions: dict[int, Decision]


class Plan(NamedTuple):
    steps: Sequence[Json]  # each has `after`, some fields of an event; a `move`; and `next` steps
    version: int  # only later events count


class PlanReport(NamedTuple):
    """What became of a plan. Only its seat may know."""

    version: int
    seat: int
    outcome: Literal["made", "refused", "unneeded"]
    move: Any
    reason: Text | None = None


class Match(NamedTuple):
    game: AnyGame
    deal: Any
    began: int  # the version
    opening: tuple[Any, ...]  # the events before the first move
    state: Any
    moves: tuple[LoggedMove, ...]
    withdrawn: tuple[LoggedMove, ...]
    decisions: dict[int, Decision]  # by seat
    last_decision: int
    outcome: Outcome | None = None
    recent: tuple[Position, ...] = ()  # the one before each of the last few moves
    timers_from: float = 0  # when the host last restarted them
    plans: Mapping[int, Plan] = {}  # by seat
    plan_reports: tuple[PlanReport, ...] = ()

    @classmethod
    def begin(
        cls, game: AnyGame, deal: Any, version: int, at: float, last_decision: int
    ) -> "Match":
        state, events = game.begin(deal)
        match = cls(game, deal, version, events, state, (), (), {}, last_decision)
        return match._arrive(state, (), (), (), at)

    def after_move(
        self, seat: int, move: Any, by: Mover, continues: bool, version: int, at: float
    ) -> "Match":
        state, events = self.game.apply(self.state, seat, move)
        number, opened_at = self.decisions[seat]
        logged = LoggedMove(Step(seat, move, events), version, number, by, opened_at, continues)
        recent = (*self.recent[1 - _KEPT_POSITIONS :], Position(self.state, self.decisions))
        return self._arrive(state, (*self.moves, logged), recent, (seat,), at)

    def without(self, versions: Collection[int], at: float) -> "Match":
        """The game as if the moves of these versions had not been made."""
        state = self.game.start(self.deal)
        kept: list[LoggedMove] = []
        gone: list[LoggedMove] = []
        for logged in self.moves:
            if logged.version in versions:
                gone.append(logged)
                continue
            seat, move, _ = logged.step
            state, events = self.game.apply(state, seat, move)
            kept.append(logged._replace(step=Step(seat, move, events)))
        match = self._arrive(state, tuple(kept), (), [logged.step.seat for logged in gone], at)
        seat = gone[0].step.seat
        resumed = match.decisions[seat]._replace(opened_at=self.timed_from(gone[0]))
        reports = tuple(report for report in self.plan_reports if report.version not in versions)
        return match._replace(
            withdrawn=(*self.withdrawn, *gone),
            decisions={**match.decisions, seat: resumed},
            plan_reports=reports,
        )

    def timed_from(self, logged: LoggedMove) -> float:
        """A reopened decision's timer has run all along, or taking back would win time."""
        return max(logged.opened_at, self.timers_from)

    def with_timers_restarted(self, at: float) -> "Match":
        decisions = {seat: Decision(open_.number, at) for seat, open_ in self.decisions.items()}
        return self._replace(decisions=decisions, timers_from=at)

    def _arrive(
        self,
        state: Any,
        moves: tuple[LoggedMove, ...],
        recent: tuple[Position, ...],
        answered: Collection[int],
        at: float,
    ) -> "Match":
        # Numbers follow only from who is to move, which is public, so they give nothing away.
        number = self.last_decision
        decisions = {}
        for seat in self.game.to_move(state):
            if seat in self.decisions and seat not in answered:
                decisions[seat] = self.decisions[seat]
            else:
                number += 1
                decisions[seat] = Decision(number, at)
        outcome = None if decisions else self.game.outcome(state)
        return self._replace(
            state=state,
            moves=moves,
            recent=recent,
            decisions=decisions,
            last_decision=number,
            outcome=outcome,
        )

    def answer_to(self, seat: int, decision: int) -> LoggedMove | None:
        """The move with which the seat answered this decision, even if it was taken back."""
        for logged in (*self.moves, *self.withdrawn):
            if logged.decision == decision and logged.step.seat == seat:
                return logged
        return None

    def events_after(self, version: int) -> Iterator[tuple[int, Any]]:
        """Each later event with its version, oldest first. They hold every secret."""
        if version < self.began:
            for event in self.opening:
                yield self.began, event
        for logged in self.moves_after(version):
            for event in logged.step.events:
                yield logged.version, event

    def moves_after(self, version: int) -> tuple[LoggedMove, ...]:
        start = len(self.moves)
        while start and self.moves[start - 1].version > version:
            start -= 1
        return self.moves[start:]
