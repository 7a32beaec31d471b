"""A game as numbered actions, one seat at a time. Both adapters stand on this."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from meez.core.encoding import named
from meez.core.errors import IllegalMoveError
from meez.core.game import AnyGame, Outcome
from meez.core.user_input import brief
from meez.games.registry import installed

Actions = tuple[int, ...]


class Draft(NamedTuple):
    """A move in the making: the actions so far, and the legal moves that begin with them."""

    chosen: Actions
    candidates: tuple[tuple[Actions, Any], ...]

    @property
    def legal_actions(self) -> list[int]:
        at = len(self.chosen)
        return sorted({actions[at] for actions, _ in self.candidates})

    @property
    def move(self) -> Any | None:
        """The move, once it is spelled out."""
        actions, move = self.candidates[0]
        return move if actions == self.chosen else None

    def then(self, action: int) -> "Draft":
        at = len(self.chosen)
        left = tuple([entry for entry in self.candidates if entry[0][at] == action])
        if not left:
            raise IllegalMoveError(
                "illegal_action",
                "Action {action} is not legal now. The legal ones are {legal}.",
                action=brief(action),
                legal=self.legal_actions,
            )
        return Draft((*self.chosen, int(action)), left)


NO_DRAFT = Draft((), ())  # of a seat that is not to act


class Spaces:
    """One rule set's actions and observations. `actions` and `features` name each number."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._encoding = installed(game.name).encoding.require()(game)
        self.actions = self._encoding.actions
        self.features = (*self._encoding.features, *named("chosen", self.actions))
        self.longest_game = self._encoding.longest_game
        self._action_numbers = [self._numbered_for(seat) for seat in range(game.players)]
        self._feature_numbers = {name: number for number, name in enumerate(self.features)}
        self._spelled = lru_cache(maxsize=20_000)(self._spell)

    def __reduce__(self) -> tuple[Any, ...]:
        return Spaces, (self._game,)

    def draft(self, moves: Sequence[Any], seat: int) -> Draft:
        """The start of one of this seat's moves."""
        mover = seat if self._encoding.seat_actions else 0  # or all seats share their spellings
        return Draft((), tuple(map(self._spelled, moves, repeat(mover))))

    def observe(self, view: Any, chosen: Actions = ()) -> NDArray[np.float32]:
        """A seat's view, and the actions that it has chosen toward its next move."""
        vector = np.zeros(len(self.features), np.float32)
        values = self._encoding.describe(view)
        values.update(named("chosen", [self.actions[action] for action in chosen]))
        vector[[self._feature_numbers[name] for name in values]] = list(values.values())
        return vector

    def bounds(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The least and the greatest observation, element by element."""
        own = self._encoding
        pairs = [own.feature_bounds.get(name, (-inf, inf)) for name in own.features]
        pairs += [(0, own.most_chosen.get(name, self.longest_game)) for name in self.actions]
        low, high = np.array(pairs, np.float32).T
        # Those who scale an observation divide by the difference.
        return low, np.where(low == high, low + 1, high)

    def _spell(self, move: Any, mover: int) -> tuple[Actions, Any]:
        numbers = self._action_numbers[mover]
        return tuple([numbers[name] for name in self._encoding.spell(move)]), move

    def _numbered_for(self, mover: int) -> dict[str, int]:
        numbers = {name: number for number, name in enumerate(self.actions)}
        seats = self._encoding.seat_actions
        return numbers | {name: numbers[seats[at - mover]] for at, name in enumerate(seats)}


def win_shares(outcome: Outcome) -> list[float]:
    """Each seat's reward: one win, split among the winners."""
    return [(seat in outcome.winners) / len(outcome.winners) for seat in range(len(outcome.scores))]
