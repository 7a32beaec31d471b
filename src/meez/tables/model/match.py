"""One game at a table: its state, its history and its open decisions, as an immutable value."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from meez.core.game import AnyGame, Outcome, Step
from meez.tables.model.entries import Mover


class Decision(NamedTuple):
    number: int
    opened_at: float


class LoggedMove(NamedTuple):
    """A step, and how the table came by it."""

    step: Step
    version: int
    decision: int
    by: Mover
    seconds: float  # how long the decision had been open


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

    @classmethod
    def begin(
        cls, game: AnyGame, deal: Any, version: int, at: float, last_decision: int
    ) -> "Match":
        state, events = game.begin(deal)
        match = cls(game, deal, version, events, state, (), (), {}, last_decision)
        return match._arrive(state, (), (), at)

    def after_move(self, seat: int, move: Any, by: Mover, version: int, at: float) -> "Match":
        state, events = self.game.apply(self.state, seat, move)
        number, opened_at = self.decisions[seat]
        logged = LoggedMove(Step(seat, move, events), version, number, by, at - opened_at)
        return self._arrive(state, (*self.moves, logged), (seat,), at)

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
        match = self._arrive(state, tuple(kept), [logged.step.seat for logged in gone], at)
        # The timer goes on from where it stood, or taking back would be a way to stall.
        seat = gone[0].step.seat
        resumed = match.decisions[seat]._replace(opened_at=at - gone[0].seconds)
        return match._replace(
            withdrawn=(*self.withdrawn, *gone), decisions={**match.decisions, seat: resumed}
        )

    def with_timers_restarted(self, at: float) -> "Match":
        decisions = {seat: Decision(open_.number, at) for seat, open_ in self.decisions.items()}
        return self._replace(decisions=decisions)

    def _arrive(
        self, state: Any, moves: tuple[LoggedMove, ...], answered: Collection[int], at: float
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
            state=state, moves=moves, decisions=decisions, last_decision=number, outcome=outcome
        )

    def answer_to(self, seat: int, decision: int) -> LoggedMove | None:
        """The move with which the seat answered this decision, even if it was taken back."""
        for logged in (*self.moves, *self.withdrawn):
            if logged.decision == decision and logged.step.seat == seat:
                return logged
        return None

    def retractable(self, seat: int) -> Sequence[LoggedMove]:
        """The seat's last move with the formalities that it set off, if it may take them back."""
        moves = self.moves
        start = len(moves) - 1
        while start >= 0 and (moves[start].step.seat != seat or moves[start].by == "table"):
            start -= 1
        if start < 0 or moves[start].by != "player" or self.outcome:
            return ()
        end = start + 1
        while end < len(moves) and moves[end].by == "table":
            end += 1
        later = [logged.step for logged in moves[end:]]
        for logged in moves[start:end]:
            if not self.game.can_take_back([logged.step, *later]):
                return ()
        return moves[start:end]

    def events_after(self, version: int) -> Iterator[tuple[int, Any]]:
        """Each later event with its version, oldest first. They hold every secret."""
        if version < self.began:
            for event in self.opening:
                yield self.began, event
        start = len(self.moves)
        while start and self.moves[start - 1].version > version:
            start -= 1
        for logged in self.moves[start:]:
            for event in logged.step.events:
                yield logged.version, event

    def latest_events(self) -> list[Any]:
        """Those of the last move that someone chose, and of the formalities after it."""
        chosen = (logged.version for logged in reversed(self.moves) if logged.by != "table")
        return [event for _, event in self.events_after(next(chosen, self.began) - 1)]
