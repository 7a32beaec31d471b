"""All that an OpenSpiel state knows once the cards are dealt, as one immutable value."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from random import Random
from typing import Any, Self

from meez.adapters.actions import NO_DRAFT, Actions, Draft, Spaces
from meez.core.game import AnyGame


@dataclass(frozen=True, slots=True)
class SpielPosition:
    game: AnyGame
    spaces: Spaces
    state: Any
    seat: int | None  # who acts; None at the end
    draft: Draft
    log: tuple[Any, ...]
    # The seats whose own secrets the log holds. An imagined past has only the imaginer's.
    witnesses: frozenset[int]
    # A cache: for each seat, how many events it has digested, and to what.
    digests: dict[int, tuple[int, bytes]] = field(default_factory=dict)

    @classmethod
    def dealt(cls, game: AnyGame, spaces: Spaces, rng: Random) -> Self:
        state, events = game.begin(game.deal(rng))
        everyone = frozenset(range(game.players))
        return cls(game, spaces, state, *_next_up(game, spaces, state), events, everyone)

    @classmethod
    def imagined(
        cls, game: AnyGame, spaces: Spaces, view: Any, events: Sequence[Any], rng: Random
    ) -> Self:
        """A position in which the view's seat acts."""
        state, seat = game.imagine(view, events, rng), view.seat
        draft = spaces.draft(game.legal_moves(state, seat), seat)
        return cls(game, spaces, state, seat, draft, tuple(events), frozenset([seat]))

    def __deepcopy__(self, memo: object) -> Self:
        return self  # OpenSpiel clones a state by copying it deeply

    def after(self, action: int) -> Self:
        assert self.seat is not None
        draft = self.draft.then(action)
        if draft.move is None:
            return replace(self, draft=draft)
        state, events = self.game.apply(self.state, self.seat, draft.move)
        seat, draft = _next_up(self.game, self.spaces, state)
        log, digests = self.log + events, dict(self.digests)
        return replace(self, state=state, seat=seat, draft=draft, log=log, digests=digests)

    def resampled(self, seat: int, rng: Random) -> Self:
        """A position that the seat cannot tell from this one."""
        game = self.game
        log = tuple([game.seen(event, seat) for event in self.log])
        known = log if seat in self.witnesses else ()
        state = game.imagine(game.view(self.state, seat), known, rng)
        draft = self.draft
        if self.seat not in (seat, None):  # another seat's half-made move is its secret
            draft = self.spaces.draft(game.legal_moves(state, self.seat), self.seat)
        digests = dict.fromkeys(range(game.players), (len(log), self.digest(seat)))
        witnesses = self.witnesses & {seat}
        return replace(
            self, state=state, draft=draft, log=log, witnesses=witnesses, digests=digests
        )

    def chosen_by(self, seat: int) -> Actions:
        return self.draft.chosen if seat == self.seat else ()

    def digest(self, seat: int) -> bytes:
        """Stands for all that the seat has seen. Search asks too often to spell that out."""
        done, digest = self.digests.get(seat, (0, b""))
        for event in self.log[done:]:
            seen = repr(self.game.seen(event, seat)).encode()
            digest = blake2b(digest + seen, digest_size=16).digest()
        self.digests[seat] = (len(self.log), digest)
        return digest


def _next_up(game: AnyGame, spaces: Spaces, state: Any) -> tuple[int | None, Draft]:
    seats = game.to_move(state)
    if not seats:
        return None, NO_DRAFT
    return seats[0], spaces.draft(game.legal_moves(state, seats[0]), seats[0])
