"""What a seat may know of a state: everything but the piles' order, dice to come and picks."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from meez.core.outline import outline
from meez.core.piles import clockwise
from meez.games.taverns.cards import Piles, Rules
from meez.games.taverns.scoring import is_last_round, score_parts
from meez.games.taverns.state import Phase, Pick, State, Tavern


class View(NamedTuple):
    seat: int | None
    round: int
    first: int
    phase: Phase
    to_move: tuple[int, ...]
    picked: tuple[int, ...]  # the seats that wait with a sealed pick
    picks: tuple[Pick, ...]  # those of the picks that this seat may know: its own
    last_round: bool  # the game is sure to end with this round
    offer: Piles
    pile_sizes: tuple[int, ...]  # in the order of the offer's rows
    taverns: tuple[Tavern, ...]
    served_this_round: tuple[int, ...]
    scores: tuple[int, ...]  # the final scores, were the game to end now
    backwards: bool = False  # the next picks are settled against the turn order

    @property
    def pick_order(self) -> tuple[int, ...]:
        """The seats, in the order in which the next picks are settled."""
        order = clockwise(self.first, len(self.taverns))
        return order[::-1] if self.backwards else order

    def __str__(self) -> str:
        return outline(self)


def public_view(rules: Rules, state: State) -> View:
    stock, taverns = state.stock, state.taverns
    return View(
        None,
        stock.round,
        stock.first,
        state.phase,
        state.to_move,
        _shared(*sorted([pick.seat for pick in state.picks])),
        (),
        is_last_round(rules, taverns, stock.round),
        state.offer,
        _shared(*map(len, stock.piles)),
        taverns,
        _shared(*[len(own.served) - stock.served_before[at] for at, own in enumerate(taverns)]),
        _shared(*[sum(score_parts(rules, tavern).values()) for tavern in taverns]),
        stock.backwards,
    )


@lru_cache(maxsize=1024)
def _shared(*figures: int) -> tuple[int, ...]:
    """Most moves leave these as they were, which is quickest to see in the very same tuple."""
    return figures


def with_secrets(public: View, state: State, seat: int | None, secrets_of: Container[int]) -> View:
    picks = [pick for pick in state.picks if pick.seat in secrets_of] if state.picks else []
    return View._make((seat, *public[1:6], tuple(sorted(picks)), *public[7:]))
