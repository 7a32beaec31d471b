"""Train a small agent against random players, then test it in the simulator.

    python examples/train_agent.py sheriff

The agent is one linear layer, trained by REINFORCE in the PettingZoo environment. It needs NumPy
and Meez's `pettingzoo` extra.
"""

import argparse
from functools import partial
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

import meez
from meez.adapters.pettingzoo import Observation, PolicyBot, env

Array = NDArray[Any]

GAMES_IN_A_BATCH = 20
LEARNING_RATE = 0.03


def inputs(observation: Observation) -> Array:
    """Coins and scores are large beside counts of cards, so squash them. The last is the bias."""
    return np.append(np.tanh(observation["observation"] / 3), 1.0)


def policy(weights: Array, observation: Observation) -> Array:
    """Each action's probability."""
    logits = np.where(observation["action_mask"], inputs(observation) @ weights, -np.inf)
    odds: Array = np.exp(logits - logits.max())
    odds /= odds.sum()
    return odds


def play_episode(table: Any, weights: Array, rng: Random) -> tuple[Array, float]:
    """The gradient of the log-probability of the agent's actions, and its lead in points."""
    table.reset(seed=rng.getrandbits(32))
    learner = rng.choice(table.agents)
    seen, surprises, scores = [], [], {}
    for agent in table.agent_iter():
        observation, _, over, _, info = table.last()
        if over:
            scores[agent], action = info["score"], None
        elif agent == learner:
            chances = policy(weights, observation)
            action = rng.choices(range(len(chances)), chances.tolist())[0]
            chances[action] -= 1
            seen.append(inputs(observation))
            surprises.append(-chances)
        else:
            action = rng.choice(np.flatnonzero(observation["action_mask"]).tolist())
        table.step(action)
    own_score = scores.pop(learner)
    return np.transpose(seen) @ surprises, own_score - sum(scores.values()) / len(scores)


def train(table: Any, games: int, rng: Random) -> Array:
    weights = np.zeros((len(table.feature_names) + 1, len(table.action_names)))
    mean_square = np.zeros_like(weights)
    for batch in range(1, games // GAMES_IN_A_BATCH + 1):
        episodes = [play_episode(table, weights, rng) for _ in range(GAMES_IN_A_BATCH)]
        lead = np.mean([own for _, own in episodes])
        gradient = sum(slope * (own - lead) for slope, own in episodes)
        mean_square += (gradient**2 - mean_square) / min(batch, 100)  # RMSProp
        weights += LEARNING_RATE * gradient / (np.sqrt(mean_square) + 1e-6)
        if batch % 10 == 0:
            print(f"{batch * GAMES_IN_A_BATCH:>6} games: a lead of {lead:+.1f} points", flush=True)
    return weights


class TrainedBot(PolicyBot):
    def __init__(self, game: Any, weights: Array) -> None:
        super().__init__(game)
        self.weights = weights

    def act(self, observation: Observation, rng: Random) -> int:
        return int(policy(self.weights, observation).argmax())


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a small agent to beat `random`.")
    parser.add_argument("game", nargs="?", default="sheriff")
    parser.add_argument("--games", type=int, default=1000, help="to train on")
    parser.add_argument("--test-games", type=int, default=400)
    arguments = parser.parse_args()
    try:
        table = env(arguments.game, players=4, rules="quick")
    except meez.MeezError as error:
        parser.error(str(error))
    trained = partial(TrainedBot, weights=train(table, arguments.games, Random(0)))
    bots = [trained, "random", "random", "random"]
    results = meez.simulate(table.game, bots, games=arguments.test_games, seed=1)
    print(f"Against three random bots it wins {results.win_share[0]}; 25% is even.")


if __name__ == "__main__":
    main()
