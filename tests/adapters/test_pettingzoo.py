from random import Random

import numpy as np
import pytest

import meez
from meez.games.registry import BUILT_IN
from tests.adapters.rule_sets import every_rule_set

checks = pytest.importorskip("pettingzoo.test")
from meez.adapters.pettingzoo import PolicyBot, env  # noqa: E402

# PettingZoo's own games with action masks are excused from these by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably"
)


def legal(observation):
    return np.flatnonzero(observation["action_mask"]).tolist()


@pytest.mark.slow
@every_rule_set
def test_pettingzoos_api_test_passes(game):
    table = env(game.name, game.players, game.document)
    checks.api_test(table, num_cycles=300)
    assert table.game.document == game.document


@pytest.mark.parametrize("name", BUILT_IN)
def test_pettingzoos_seed_test_passes_and_another_seed_gives_another_deal(name):
    checks.seed_test(lambda: env(name), num_cycles=100)
    table, deals = env(name), set()
    for seed in (1, 2, None):
        table.reset(seed=seed)
        deals.add(table.record().deal)
    assert len(deals) == 3


@pytest.mark.parametrize("name", BUILT_IN)
def test_an_episode_is_a_real_game_and_its_winners_share_the_reward(name):
    table, rng, rewards = env(name, 3, "quick", render_mode="ansi"), Random(0), {}
    table.reset(seed=0)
    for agent in table.agent_iter():
        observation, rewards[agent], over, _, _ = table.last()
        assert table.observation_space(agent).contains(observation)
        table.step(None if over else rng.choice(legal(observation)))
    winners = table.record().outcome.winners
    assert {agent: reward for agent, reward in rewards.items() if reward} == {
        f"player_{seat}": 1 / len(winners) for seat in winners
    }
    assert f"player_{winners[0]}" in table.render().splitlines()[-1]


def test_what_a_merchant_packs_shows_to_no_one_else():
    seen = []
    for choice in (0, -1):
        table = env("sheriff", 3)
        table.reset(seed=1)
        merchant = table.agent_selection
        table.step(legal(table.last()[0])[choice])
        half_packed = {agent: repr(table.observe(agent)) for agent in table.agents}
        table.step(table.action_names.index("confirm"))
        seen.append({own: (half_packed[own], repr(table.observe(own))) for own in table.agents})
    assert [agent for agent in seen[0] if seen[0][agent] != seen[1][agent]] == [merchant]


@pytest.mark.parametrize("action", [0, -1, 999, None])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    table = env("sheriff")
    table.reset(seed=0)
    before = repr(table.last())
    with pytest.raises(meez.IllegalMoveError):
        table.step(action)
    assert repr(table.last()) == before


def test_a_policy_plays_the_same_game_as_a_bot_as_in_the_environment():
    def act(observation):
        return legal(observation)[int(observation["observation"].sum()) % len(legal(observation))]

    class Agent(PolicyBot):
        def act(self, observation, rng):
            return act(observation)

    table = env("taverns", 2, options={"max_rounds": 3})
    table.reset(seed=5)
    while not table.last()[2]:
        table.step(act(table.last()[0]))
    assert meez.play(table.game, Agent, seed=5).steps == table.record().steps
