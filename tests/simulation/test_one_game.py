import pickle
import sys
from functools import partial
from random import Random

import pytest

import meez
from meez.games.registry import BUILT_IN
from tests.support import own_bots


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_bot_gets_its_own_view_its_own_events_and_its_legal_moves(name):
    game, asked = meez.new_game(name, 3, "quick"), []

    class Spy:
        def decide(self, view, events, moves, rng):
            asked.append((view, list(events), tuple(moves)))
            return rng.choice(moves)

    record = meez.play(game, ["random", Spy, "random"], seed=4)
    assert asked == [
        (game.view(state, 1), record.seen(1, number), tuple(game.legal_moves(state, 1)))
        for number, (state, step) in enumerate(zip(record.states, record.steps, strict=False))
        if step.seat == 1
    ]
    assert len(asked) > 5


def test_a_bots_generator_is_not_the_deals_or_another_seats():
    states = {}

    class Spy:
        def decide(self, view, events, moves, rng):
            states[view.seat] = rng.getstate()
            return moves[0]

    game, dealer = meez.new_game("sheriff"), Random(7)
    assert meez.play(game, Spy, seed=7).deal == game.deal(dealer)
    assert len({*states.values(), dealer.getstate(), Random(7).getstate()}) == 6


def test_random_bots_cost_no_views_and_no_seen_events(monkeypatch):
    game = meez.new_game("taverns", 2, "quick")
    monkeypatch.setattr(game, "view", None)
    monkeypatch.setattr(game, "seen", None)
    assert meez.simulate(game, "random", games=2).games == 2


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (own_bots.Crasher, "ZeroDivisionError: division by zero (own_bots.py:"),
        (own_bots.Quitter, "SystemExit"),
        (own_bots.Stillborn, "OSError: no weights"),
        (own_bots.Cheat, "Load(cards=('pepper'"),
        (own_bots.Mute, "It chose None"),
    ],
)
def test_a_failing_bot_is_reported_with_the_seed_and_the_game_so_far(bot, words):
    with pytest.raises(meez.BotFailedError) as raised:
        meez.play(meez.new_game("sheriff", 3), ["random", "random", bot], seed=5)
    failure = pickle.loads(pickle.dumps(raised.value))
    assert (failure.bot, failure.seat, failure.seed) == (bot.__name__, 2, 5)
    assert words in str(failure)
    assert failure.record.outcome is None
    if bot is not own_bots.Stillborn:
        assert failure.record.game.to_move(failure.record.states[-1])[0] == 2


def test_a_bot_is_a_name_a_class_a_maker_or_an_object():
    game, first = meez.new_game("sheriff", 2), own_bots.First
    sources = [
        "tests.support.own_bots:First",
        first,
        first(),
        partial(own_bots.NeedsMore, depth=1),
    ]
    assert len({meez.play(game, source).steps for source in sources}) == 1


def test_a_bot_may_be_named_by_its_files_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    record = meez.play(meez.new_game("sheriff", 2), f"{own_bots.__file__}:First")
    assert record.steps == meez.play(record.game, own_bots.First).steps


def test_the_game_is_not_passed_for_a_bots_own_optional_setting():
    given = []

    class Deep(own_bots.First):
        def __init__(self, depth=2):
            given.append(depth)

    class Curious(own_bots.First):
        def __init__(self, game=None):
            given.append(game)

    game = meez.new_game("sheriff", 2)
    meez.play(game, [Deep, Curious])
    assert given == [2, game]


@pytest.mark.parametrize(
    ("bots", "code"),
    [
        ("clever", "unknown_bot"),
        ("no_such_module:Bot", "bot_not_loaded"),
        ("tests.support.own_bots:Nobody", "bot_not_loaded"),
        (":", "bot_not_loaded"),
        ("pathlib:Path", "not_a_bot"),
        ("math:pi", "not_a_bot"),
        (own_bots.NeedsMore, "not_a_bot"),
        (["random", "random"], "bot_count"),
        ([], "bot_count"),
    ],
)
def test_what_is_no_line_up_is_refused(bots, code):
    with pytest.raises(meez.MeezError) as raised:
        meez.play(meez.new_game("sheriff"), bots)
    assert raised.value.code == code
