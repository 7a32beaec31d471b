"""Games between bots, taken apart into decisions."""

from typing import Any, NamedTuple

import meez


class Decision(NamedTuple):
    state: Any
    seat: int
    view: Any
    events: list
    moves: Any


def decisions(game, bots, seed):
    record = meez.play(game, bots, seed=seed)
    events = list(game.begin(record.deal)[1])
    for state, (seat, _, more) in zip(record.states, record.steps, strict=False):
        seen = [game.seen(event, seat) for event in events]
        yield Decision(state, seat, game.view(state, seat), seen, game.legal_moves(state, seat))
        events += more
