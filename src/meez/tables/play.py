"""One game at a table: its state, its history and its open decisions, as an immutable value."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from meez.core.game import AnyGame, Outcome, Step
from meez.tables.entries import Mover


class Decision(NamedTuple):
    number: int
    opened_at: float


class Turn(NamedTuple):
    """A step, and how the table came by it."""

    step: Step
    version: int
    decision: int
    by: Mover
    seconds: float  # how long the decision had been open


class Play(NamedTuple):
    game: AnyGame
    deal: Any
    began: int  # the version
    opening: tuple[Any, ...]  # the events before the first move
    state: Any
    turns: tuple[Turn, ...]
    withdrawn: tuple[Turn, ...]
    decisions: dict[int, Decision]  # by seat
    last_decision: int
    outcome: Outcome | None = None

    @classmethod
    def begin(cls, game: AnyGame, deal: Any, version: int, at: float, last_decision: int) -> "Play":
        state, events = game.begin(deal)
        play = cls(game, deal, version, events, state, (), (), {}, last_decision)
        return play._arrive(state, (), (), at)

    def after_move(self, seat: int, move: Any, by: Mover, version: int, at: float) -> "Play":
        state, events = self.game.apply(self.state, seat, move)
        number, opened_at = self.decisions[seat]
        turn = Turn(Step(seat, move, events), version, number, by, at - opened_at)
        return self._arrive(state, (*self.turns, turn), (seat,), at)

    def without(self, versions: Collection[int], at: float) -> "Play":
        """The game as if the moves of these versions had not been made."""
        state = self.game.start(self.deal)
        kept: list[Turn] = []
        gone: list[Turn] = []
        for turn in self.turns:
            if turn.version in versions:
                gone.append(turn)
                continue
            seat, move, _ = turn.step
            state, events = self.game.apply(state, seat, move)
            kept.append(turn._replace(step=Step(seat, move, events)))
        play = self._arrive(state, tuple(kept), [turn.step.seat for turn in gone], at)
        # The timer goes on from where it stood, or taking back would be a way to stall.
        seat = gone[0].step.seat
        resumed = play.decisions[seat]._replace(opened_at=at - gone[0].seconds)
        return play._replace(
            withdrawn=(*self.withdrawn, *gone), decisions={**play.decisions, seat: resumed}
        )

    def with_timers_restarted(self, at: float) -> "Play":
        decisions = {seat: Decision(open_.number, at) for seat, open_ in self.decisions.items()}
        return self._replace(decisions=decisions)

    def _arrive(
        self, state: Any, turns: tuple[Turn, ...], answered: Collection[int], at: float
    ) -> "Play":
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
            state=state, turns=turns, decisions=decisions, last_decision=number, outcome=outcome
        )

    def answer_to(self, seat: int, decision: int) -> Turn | None:
        """The turn in which the seat answered this decision, even if it was taken back."""
        for turn in (*self.turns, *self.withdrawn):
            if turn.decision == decision and turn.step.seat == seat:
                return turn
        return None

    def retractable(self, seat: int) -> Sequence[Turn]:
        """The seat's last move with the formalities that it set off, if it may take them back."""
        turns = self.turns
        start = len(turns) - 1
        while start >= 0 and (turns[start].step.seat != seat or turns[start].by == "table"):
            start -= 1
        if start < 0 or turns[start].by != "player" or self.outcome:
            return ()
        end = start + 1
        while end < len(turns) and turns[end].by == "table":
            end += 1
        later = [turn.step for turn in turns[end:]]
        for turn in turns[start:end]:
            if not self.game.can_take_back([turn.step, *later]):
                return ()
        return turns[start:end]

    def events_after(self, version: int) -> Iterator[tuple[int, Any]]:
        """Each later event with its version, oldest first. They hold every secret."""
        if version < self.began:
            for event in self.opening:
                yield self.began, event
        start = len(self.turns)
        while start and self.turns[start - 1].version > version:
            start -= 1
        for turn in self.turns[start:]:
            for event in turn.step.events:
                yield turn.version, event

    def latest_events(self) -> list[Any]:
        """Those of the last move that someone chose, and of the formalities after it."""
        chosen = (turn.version for turn in reversed(self.turns) if turn.by != "table")
        return [event for _, event in self.events_after(next(chosen, self.began) - 1)]
