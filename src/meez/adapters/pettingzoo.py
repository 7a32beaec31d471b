"""Any game as a PettingZoo environment: `env("sheriff", players=4)`."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from os import PathLike
from random import Random
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from meez.adapters.actions import NO_DRAFT, Draft, Spaces, win_shares
from meez.core.game import AnyGame
from meez.core.language import Text
from meez.core.record import Record
from meez.games import new_game

__all__ = ["PolicyBot", "env"]

Observation = dict[str, NDArray[Any]]
_RENDER_MODES = ("ansi", "human")


def env(
    name: str,
    players: int | None = None,
    rules: str | PathLike[str] | Mapping[str, object] | None = None,
    options: Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> Any:
    """An AEC environment. The first four arguments are those of `meez.new_game`."""
    return _InOrder(MeezEnv(new_game(name, players, rules, options), render_mode))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    def __copy__(self) -> Self:
        return deepcopy(self)  # a shallow copy would play on in the original's game

    def __str__(self) -> str:
        return str(self.env)


class MeezEnv(AECEnv):  # type: ignore[misc]
    """An agent acts until its actions spell a move. The one reward is its share of the win."""

    def __init__(self, game: AnyGame, render_mode: str | None = None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"meez_{game.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"The render modes are 'ansi' and 'human', not {render_mode!r}.")
        self.game, self.render_mode = game, render_mode
        self._spaces = Spaces(game)
        self.action_names, self.feature_names = self._spaces.actions, self._spaces.features
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: _observation_space(self._spaces) for agent in self.possible_agents
        }
        # Made by the first `reset`, so that copies taken before it do not all deal alike.
        self._rng: Random | None = None

    def __copy__(self) -> Self:
        return deepcopy(self)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":  # generic only lately
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None or self._rng is None:
            self._rng = Random(None if seed is None else int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._deal = self.game.deal(self._rng)
        self._moves: list[tuple[int, Any]] = []
        self._arrive(*self.game.begin(self._deal))

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(agent)
        draft = self._draft if seat == self._seat else NO_DRAFT
        return _observation(self._spaces, self.game.view(self._state, seat), draft)

    def step(self, action: int | None) -> None:
        """Raises `IllegalMoveError`, and changes nothing, for an action that the mask rules out."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._draft: Draft = self._draft.then(action)  # type: ignore[arg-type]
        if (move := self._draft.move) is not None:
            self._moves.append((self._seat, move))
            self._arrive(*self.game.apply(self._state, self._seat, move))

    def record(self) -> Record:
        """The game so far, to save or to replay."""
        return Record.from_moves(self.game, self._deal, self._moves)

    def render(self) -> str | None:
        """What a spectator saw of the latest move."""
        game = self.game
        lines = [game.narrate(game.seen(event, None), self.possible_agents) for event in self._news]
        text = "\n".join(str(line) for line in lines if isinstance(line, Text))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""

    def _arrive(self, state: Any, events: Sequence[Any]) -> None:
        self._state, self._news = state, events
        self._seat = next(iter(self.game.to_move(state)), 0)
        self.agent_selection = self.possible_agents[self._seat]
        self._draft = self._spaces.draft(self.game.legal_moves(state, self._seat), self._seat)
        if outcome := self.game.outcome(state):
            self.rewards = dict(zip(self.agents, win_shares(outcome), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            for agent, score in zip(self.agents, outcome.scores, strict=True):
                self.infos[agent] = {"score": score}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


class PolicyBot:
    """Subclass this and write `act` to seat a trained agent in a simulation or at a table."""

    def __init__(self, game: AnyGame) -> None:
        self._spaces = Spaces(game)

    def act(self, observation: Observation, rng: Random) -> int:
        """One action, for an observation as the environment gives it."""
        raise NotImplementedError

    def decide(self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> Any:
        draft = self._spaces.draft(moves, view.seat)
        while draft.move is None:
            draft = draft.then(self.act(_observation(self._spaces, view, draft), rng))
        return draft.move


def _observation(own: Spaces, view: Any, draft: Draft) -> Observation:
    mask = np.zeros(len(own.actions), np.int8)
    mask[draft.legal_actions] = 1
    return {"observation": own.observe(view, draft.chosen), "action_mask": mask}


def _observation_space(own: Spaces) -> spaces.Dict:
    features = spaces.Box(*own.bounds(), dtype=np.float32)
    mask = spaces.Box(0, 1, (len(own.actions),), np.int8)
    return spaces.Dict({"observation": features, "action_mask": mask})
