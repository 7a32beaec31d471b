import pickle
from functools import partial
from random import Random

import numpy as np
import pytest

import meez
from meez.games.registry import BUILT_IN
from tests.adapters.rule_sets import every_rule_set

pyspiel = pytest.importorskip("pyspiel")
from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

from meez.adapters.ismcts import ISMCTSBot  # noqa: E402
from meez.adapters.openspiel import load_game  # noqa: E402

SHORT = {"sheriff": {"rounds": 3}, "taverns": {"max_rounds": 2}}
every_game = pytest.mark.parametrize("name", BUILT_IN)


def random_states(game, seed=0):
    state, rng = game.new_initial_state(), Random(seed)
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state.clone()
        state.apply_action(rng.choice(state.legal_actions()))


@pytest.mark.slow
@every_game
def test_a_registered_game_passes_random_sim_test_with_serialisation(name):
    game = pyspiel.load_game(f"meez_{name}", {"players": 2, "rules": "quick"})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert pickle.loads(pickle.dumps(game)).num_players() == 2
    assert pyspiel.load_game(f"meez_{name}").num_players() == 4


@every_rule_set
def test_any_rules_give_a_game_that_ends_within_its_bounds(game):
    spiel = load_game(game)
    *_, last = random_states(spiel)
    while not last.is_terminal():
        last.apply_action(last.legal_actions()[0])
    assert sum(last.returns()) == pytest.approx(spiel.utility_sum())
    assert len(last.history()) <= spiel.max_history_length()
    assert len(last.observation_tensor(0)) == spiel.observation_tensor_size()


@every_game
def test_resampling_keeps_what_a_seat_knows_and_varies_the_rest(name):
    rng, varied = Random(0), 0
    for state in random_states(load_game(meez.new_game(name, 3, options=SHORT[name]))):
        for seat in range(3):
            other = state.resample_from_infostate(seat, rng.random)
            assert other.information_state_string(seat) == state.information_state_string(seat)
            assert other.observation_tensor(seat) == state.observation_tensor(seat)
            assert other.legal_actions(seat) == state.legal_actions(seat)
            varied += other.position.state != state.position.state
            # A search inside a search asks another seat what it knows of an imagined game.
            onlooker = (seat + 1) % 3
            again = other.resample_from_infostate(onlooker, rng.random)
            assert again.observation_string(onlooker) == other.observation_string(onlooker)
    assert varied > 50


def test_the_information_state_holds_no_secret_of_another_seat():
    state = next(random_states(pyspiel.load_game("meez_sheriff")))
    confirm = state.get_game().spaces.actions.index("confirm")
    one, other = (state.child(state.legal_actions()[at]).child(confirm) for at in (0, -1))
    differs = [
        seat
        for seat in range(4)
        if one.information_state_string(seat) != other.information_state_string(seat)
    ]
    assert differs == [state.current_player()]


@pytest.mark.slow
@every_game
def test_openspiels_own_ismcts_bot_plays_a_whole_game(name):
    game, rng = load_game(meez.new_game(name, 2, options=SHORT[name])), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.0, 8, random_state=rng)
    state = next(random_states(game))
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert sum(state.returns()) == 1


@pytest.mark.slow
def test_ismcts_in_a_simulation_beats_random():
    game = meez.new_game("sheriff", 2, options={"rounds": 2})
    results = meez.simulate(game, [partial(ISMCTSBot, simulations=30), "random"], games=30)
    assert results.win_share[0].low > 0.5


@every_game
def test_ismcts_with_counted_simulations_repeats_its_game(name):
    game = meez.new_game(name, 2, options=SHORT[name])
    one, other = (meez.play(game, partial(ISMCTSBot, simulations=10)) for _ in range(2))
    assert one.steps == other.steps
