"""A copy has the original's rules and position, plays as it does, and leaves it alone."""

import copy
import gc
import pickle
import subprocess
import sys
from random import Random

import pytest
import tomlkit

import meez
from meez.games.registry import BUILT_IN
from tests.adapters.rule_sets import ODD, SHORT

COPIERS = {
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda original: pickle.loads(pickle.dumps(original)),
}
each_copier = pytest.mark.parametrize("copied", COPIERS.values(), ids=COPIERS)
each_game = pytest.mark.parametrize("name", BUILT_IN)


@pytest.fixture
def pyspiel():
    module = pytest.importorskip("pyspiel")
    import meez.adapters.openspiel  # noqa: F401

    return module


@pytest.fixture
def load_game(pyspiel):
    return meez.adapters.openspiel.load_game


@pytest.fixture(
    params=[
        "sheriff preset",
        "sheriff options",
        "sheriff file",
        "sheriff_box cards",
        "taverns cards",
    ]
)
def spiel(request, pyspiel, load_game, tmp_path):
    """An OpenSpiel game, and the Meez game that it was made to be."""
    name, source = request.param.split()
    if source == "preset":
        return pyspiel.load_game("meez_sheriff(players=2,rules=quick)"), meez.new_game(
            name, 2, "quick"
        )
    game = meez.new_game(name, 3, None if source == "options" else ODD[name], SHORT[name])
    if source != "file":
        return load_game(game), game
    file = tmp_path / "ours (a=1, b).toml"  # every mark of a game's string
    file.write_text(tomlkit.dumps(game.document), "utf-8")
    loaded = pyspiel.load_game(f"meez_{name}", {"players": 3, "rules": str(file)})
    file.unlink()
    return loaded, game


def advanced(state, actions):
    rng = Random(1)
    for _ in range(actions):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def played_out(state):
    """All that can be learnt of a state by playing on from it."""
    rng, told = Random(0), [str(state.get_game()), state.move_number()]
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        told.append(state.information_state_string(1))
    return told, state.history(), state.observation_tensor(0), state.returns()


def in_a_new_process(function, *arguments):
    """As under `spawn`: the process has imported no adapter, and has a hash seed of its own."""
    script = "from pickle import *; import sys; f, given = load(sys.stdin.buffer); "
    script += "dump([*map(f, given)], sys.stdout.buffer)"
    given = pickle.dumps((function, arguments))
    return pickle.loads(subprocess.check_output([sys.executable, "-c", script], input=given))


def test_every_copy_of_an_openspiel_game_has_its_rules(pyspiel, spiel):
    original, game = spiel
    expected = played_out(original.new_initial_state())
    copies = [copied(original) for copied in COPIERS.values()]
    copies.append(pyspiel.load_game(str(original)))
    copies.append(pyspiel.load_game(original.get_type().short_name, original.get_parameters()))
    for other in copies:
        assert other == original
        assert (other.game.document, other.num_players()) == (game.document, game.players)
        assert played_out(other.new_initial_state()) == expected


@pytest.mark.parametrize("actions", [0, 3, 8, 9, 20], ids="after-{}".format)  # 8 make the deal
def test_every_copy_of_an_openspiel_state_plays_on_alike(pyspiel, spiel, actions):
    original, game = spiel
    state = advanced(original.new_initial_state(), actions)
    copies = [copied(state) for copied in COPIERS.values()]
    copies += [state.clone(), original.deserialize_state(state.serialize())]
    text = pyspiel.serialize_game_and_state(original, state)
    copies.append(pyspiel.deserialize_game_and_state(text)[1])
    gc.collect()  # only the copies hold their games
    endings = [played_out(other) for other in copies]
    assert len(state.history()) == actions
    assert endings == [played_out(state)] * len(copies)
    assert all(other.position.game.document == game.document for other in copies)


@each_copier
def test_a_resampled_state_is_copied_though_it_has_no_history(spiel, copied):
    state = advanced(spiel[0].new_initial_state(), 20).resample_from_infostate(1, Random(0).random)
    assert played_out(copied(state)) == played_out(state)


def test_openspiel_tells_games_apart_by_their_rules(pyspiel, load_game):
    usual = meez.new_game("sheriff")
    goods = dict(reversed(usual.document["goods"].items()))
    others = [
        meez.new_game("sheriff", options={"rounds": 2}),
        meez.new_game("sheriff", rules={**usual.document, "goods": goods}),
    ]
    assert load_game(usual) == pyspiel.load_game("meez_sheriff")
    assert all(load_game(other) != load_game(usual) for other in others)
    assert str(load_game(meez.new_game("sheriff", 3, "bluff"))).endswith("(players=3,rules=bluff)")


@pytest.mark.parametrize("kept", [7, 8, 60, -3])
def test_rules_that_were_cut_short_are_refused(pyspiel, load_game, kept):
    rules = load_game(meez.new_game("sheriff", options={"rounds": 2})).get_parameters()["rules"]
    with pytest.raises(meez.RulesError) as raised:
        pyspiel.load_game("meez_sheriff", {"rules": rules[:kept]})
    assert raised.value.code == "damaged_rules"


@each_copier
def test_a_copied_search_bot_plays_the_same_game(pyspiel, copied):
    from meez.adapters.ismcts import ISMCTSBot

    game = meez.new_game("sheriff", 2, options={"rounds": 1})
    bot = ISMCTSBot(game, simulations=5)
    assert meez.play(game, lambda _: copied(bot)).steps == meez.play(game, lambda _: bot).steps


@pytest.fixture
def env():
    return pytest.importorskip("meez.adapters.pettingzoo").env


def stepped(table, steps):
    """What the agents see, each acting by its own space's generator."""
    told = []
    for agent in table.agent_iter(steps):
        observation, reward, over, _, info = table.last()
        told.append((agent, observation["observation"].tolist(), reward, info))
        table.step(None if over else table.action_space(agent).sample(observation["action_mask"]))
    return told


def two_episodes(table):
    first = stepped(table, 10_000), table.record().steps
    table.reset()
    return str(table), first, stepped(table, 10_000)


def under_way(table):
    table.reset(seed=3)
    for agent in table.agents:
        table.action_space(agent).seed(0)
    stepped(table, 7)
    return table


@each_game
@each_copier
@pytest.mark.parametrize("wrapped", [True, False], ids=["wrapped", "unwrapped"])
def test_a_copied_environment_plays_on_alike_and_apart(env, name, copied, wrapped):
    table = under_way(env(name, 3, ODD[name], SHORT[name]))
    table = table if wrapped else table.unwrapped
    other = copied(table)
    assert other.observation_space("player_0") == table.observation_space("player_0")
    assert two_episodes(other) == two_episodes(table)
    assert str(other) == f"meez_{name}_v0"


@each_copier
def test_copies_of_an_unused_environment_deal_apart_unless_they_are_seeded(env, copied):
    def deals(seed):
        tables = [copied(unused), copied(unused)]
        for table in tables:
            table.reset(seed=seed)
            assert table.game.document == unused.game.document
        return {table.record().deal for table in tables}

    unused = env("sheriff", 3, ODD["sheriff"])
    assert (len(deals(None)), len(deals(1))) == (2, 1)


@pytest.mark.slow
@each_game
def test_another_process_plays_on_from_an_openspiel_state(load_game, name):
    game = load_game(meez.new_game(name, 3, ODD[name], SHORT[name]))
    states = [advanced(game.new_initial_state(), actions) for actions in (0, 3, 20)]
    assert in_a_new_process(played_out, *states) == [*map(played_out, states)]


@pytest.mark.slow
@each_game
def test_another_process_plays_on_in_an_environment(env, name):
    table = under_way(env(name, 3, ODD[name], SHORT[name]))
    assert in_a_new_process(two_episodes, table) == [two_episodes(table)]
