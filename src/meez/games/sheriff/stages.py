"""The positions inside a move: each round's end, before the next round or the final scores."""

from dataclasses import replace

from meez.games.sheriff.cards import Rules
from meez.games.sheriff.moves import Move
from meez.games.sheriff.rules import apply
from meez.games.sheriff.state import State, Turn

_ROUND_OVER = Turn("round_over", ())


def stages(rules: Rules, state: State, seat: int, move: Move) -> list[tuple[int, State]]:
    """With no cards left to load, one move can end several rounds."""
    after, _ = apply(rules, state, seat, move)
    found = []
    for number in range(state.centre.round, after.centre.round + (after.turn.step == "over")):
        # A game with no later round stops just there, and adds only its `GameEnded`.
        end, events = apply(replace(rules, rounds=number), state, seat, move)
        found.append((len(events) - 1, end._replace(turn=_ROUND_OVER)))
    return found
