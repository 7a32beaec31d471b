"""How often a seat will still be a merchant."""

from typing import Protocol


class _Rounds(Protocol):
    @property
    def rounds(self) -> int: ...
    @property
    def players(self) -> int: ...


def turns_left(rules: _Rounds, round_number: int, sheriff: int, seat: int) -> int:
    """The later rounds in which the seat is a merchant."""
    rounds = rules.rounds - round_number
    return rounds - (rounds + (sheriff - seat) % rules.players) // rules.players
