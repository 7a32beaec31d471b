"""Importing this registers each game that has an encoding with OpenSpiel, as `meez_NAME`."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

import numpy as np
import pyspiel  # type: ignore[import-not-found]

from meez.adapters.actions import Spaces, win_shares
from meez.adapters.spiel_position import SpielPosition
from meez.adapters.spiel_rules import read_game, write_rules
from meez.core.game import AnyGame
from meez.games.registry import game_class, installed_games

__all__ = ["load_game"]

# OpenSpiel wants chance as nodes of its own. The first few spell out the deal's seed, a byte each.
_SEED_BYTES = 8
_BYTE_OUTCOMES = [(byte, 1 / 256) for byte in range(256)]


def load_game(game: AnyGame) -> "SpielGame":
    """The OpenSpiel game for any game from `new_game`."""
    return _spiel_class(game.name)(game=game)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: dict[str, Any] | None = None, game: AnyGame | None = None) -> None:
        params = {**_parameters(self.name), **(params or {})}
        self.game = game or read_game(self.name, params["players"], params["rules"])
        self.spaces = Spaces(self.game)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.spaces.actions),
            max_chance_outcomes=len(_BYTE_OUTCOMES),
            num_players=self.game.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=self.spaces.longest_game,
        )
        params |= {"players": self.game.players, "rules": write_rules(self.game)}
        super().__init__(_game_type(self.name), info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickle restores only the C++ half of a game.
        return load_game, (self.game,)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer | None":
        if params:
            raise ValueError(f"Meez's observers take no parameters, not {params}.")
        if iig_obs_type is None:
            return _Observer(self.spaces, perfect_recall=False)
        own_secrets = iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if iig_obs_type.public_info and own_secrets:
            return _Observer(self.spaces, iig_obs_type.perfect_recall)
        return None


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`position` is None until the chance nodes have spelled the seed."""

    def __init__(self, game: SpielGame, position: SpielPosition | None = None) -> None:
        super().__init__(game)
        self.seed = b""
        self.position = position

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickle builds a game for each state, from a name that may be unregistered.
        return _deserialized, (self.get_game(), self.serialize())

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def current_player(self) -> int:
        if self.position is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.position.seat is None else self.position.seat

    def is_terminal(self) -> bool:
        return self.position is not None and self.position.seat is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_BYTE_OUTCOMES)

    def returns(self) -> list[float]:
        outcome = self.position and self.position.game.outcome(self.position.state)
        return win_shares(outcome) if outcome else [0.0] * self.num_players()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        rng = Random(sampler())
        state = SpielState(self.get_game(), self.position and self.position.resampled(player, rng))
        state.seed = rng.randbytes(len(self.seed))
        return state

    def __str__(self) -> str:
        if self.position is None:
            return f"Dealing: {self.seed.hex()}"
        return f"{self.position.game.open_view(self.position.state)}\n{self.position.draft.chosen}"

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.draft.legal_actions if self.position else []

    def _apply_action(self, action: int) -> None:
        if self.position is not None:
            self.position = self.position.after(action)
            return
        self.seed += bytes([action])
        if len(self.seed) == _SEED_BYTES:
            spiel = self.get_game()
            self.position = SpielPosition.dealt(spiel.game, spiel.spaces, Random(self.seed))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed:{action:02x}"
        return str(self.get_game().spaces.actions[action])


class _Observer:
    """OpenSpiel reads `tensor` and `dict`. With perfect recall there is only the string."""

    def __init__(self, spaces: Spaces, perfect_recall: bool) -> None:
        self._spaces, self._perfect_recall = spaces, perfect_recall
        self.tensor = None if perfect_recall else np.zeros(len(spaces.features), np.float32)
        self.dict = {} if perfect_recall else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is None:
            return
        self.tensor.fill(0)
        if position := state.position:
            view = position.game.view(position.state, player)
            self.tensor[:] = self._spaces.observe(view, position.chosen_by(player))

    def string_from(self, state: SpielState, player: int) -> str:
        position = state.position
        if position is None:
            return f"Seat {player} waits for the deal."
        chosen = [self._spaces.actions[action] for action in position.chosen_by(player)]
        present = f"{position.game.view(position.state, player)!r}\nchosen: {chosen}"
        return (
            f"{present}\npast: {position.digest(player).hex()}" if self._perfect_recall else present
        )


def _deserialized(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


def _parameters(name: str) -> dict[str, Any]:
    kind = game_class(name)
    return {"players": kind.usual_players(), "rules": kind.rules_format.default_preset}


def _game_type(name: str) -> Any:
    kind = game_class(name)
    return pyspiel.GameType(
        short_name=f"meez_{name}",
        long_name=f"Meez: {kind.title}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.CONSTANT_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=kind.player_counts[-1],
        min_num_players=kind.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(name),
    )


@cache
def _spiel_class(name: str) -> type[SpielGame]:
    """OpenSpiel registers a class for each game."""
    return type(f"Spiel{name.title()}", (SpielGame,), {"name": name, "__module__": __name__})


for _name in [game.name for game in installed_games() if game.encoding.loaded]:
    pyspiel.register_game(_game_type(_name), _spiel_class(_name))
