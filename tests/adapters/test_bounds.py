"""An observation's bounds hold however a game is played, and are near enough to scale it by."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import meez
from meez.adapters.actions import Spaces
from meez.core.rules_file.fields import Choice, Number
from meez.games.registry import BUILT_IN, game_class
from tests.adapters.rule_sets import ODD, every_rule_set
from tests.support.house_rules import house_rules


def extremes(game, aims, seed=0):
    """The least and greatest observations in a game for each aim, which are held to the bounds.

    With an aim such as `("0:coins", 1)`, every seat tries to raise that feature for the first.
    """
    spaces, rng = Spaces(game), Random(seed)
    low, high = spaces.bounds()
    least, most = high, low
    for aim in aims:
        for seen in observations(game, spaces, aim, rng):
            least, most = np.minimum(least, seen), np.maximum(most, seen)
    outside = np.flatnonzero((least < low) | (most > high))
    assert [(spaces.features[at], least[at], most[at], low[at], high[at]) for at in outside] == []
    return least, most


def observations(game, spaces, aim, rng):
    def gain(move):
        after, _ = game.apply(state, seat, move)
        if game.name == "sheriff" and after.turn.step in ("declare", "judge"):
            return len(after.turn.suitcase)  # nothing is won before the verdict
        feature, sign = aim
        if feature not in spaces.features:  # these rules have no such card
            return 0
        return sign * spaces.observe(game.view(after, 0))[spaces.features.index(feature)]

    state = game.start(game.deal(rng))
    while seats := game.to_move(state):
        seat = rng.choice(seats)
        moves = game.legal_moves(state, seat)
        tried = [rng.choice(moves) for _ in range(6 if aim else 1)]
        move = max(tried, key=gain) if aim and len(moves) > 1 else tried[0]
        actions, _ = spaces.draft([move], seat).candidates[0]
        yield spaces.observe(game.view(state, seat), actions[:-1])
        state, _ = game.apply(state, seat, move)
    yield spaces.observe(game.view(state, 0))


def bounds_of(game):
    spaces = Spaces(game)
    return dict(zip(spaces.features, zip(*spaces.bounds(), strict=True), strict=True))


AIMS = {
    "sheriff": [("0:coins", 1), ("0:debt", 1), ("0:board_score", 1), ("0:board_score", -1)],
    "sheriff_box": [("0:coins", 1), ("0:contraband_size", 1), ("0:stall:apple", 1)],
    "taverns": [("0:coins", 1), ("0:score", 1), ("0:green_dice", 1), ("0:served", 1)],
}


@every_rule_set
def test_random_play_stays_within_finite_bounds(game):
    extremes(game, [None])
    low, high = Spaces(game).bounds()
    assert np.isfinite([low, high]).all()
    assert (low < high).all()


def figures(fields, most):
    """Some of a table's figures: at their limits as often as between them."""
    strategies = {}
    for key, field in fields.items():
        if isinstance(field, Number):
            top = most.get(key, field.greatest)
            strategies[key] = st.sampled_from([field.least, top]) | st.integers(field.least, top)
        elif isinstance(field, Choice):
            strategies[key] = st.sampled_from(list(field.choices))
    return st.fixed_dictionaries({}, optional=strategies)


@st.composite
def any_rules(draw, name):
    # Short games, and few enough moves that the rules are seldom refused.
    most = {"rounds": 7, "max_rounds": 5, "max_load": 7, "white_dice": 7, "waiters": 4}
    most |= {"white": 1, "gold": 2, "chairs": 3, "max_green_dice": 5}
    most |= {"least_rounds": 5, "haggles": 3, "max_exchange": 7}
    kind = game_class(name)
    base = kind.rules_format.load(draw(st.sampled_from(BASES[name])))
    options = draw(figures(kind.rules_format.options, most))
    for table in sorted(kind.rules_format.tables.keys() - {"start"}):
        for card in draw(st.sets(st.sampled_from(sorted(base[table])), max_size=2).map(sorted)):
            changed = draw(figures(kind.rules_format.tables[table].figures, most))
            options |= {f"{table}.{card}.{key}": value for key, value in changed.items()}
    try:
        return meez.new_game(name, draw(st.sampled_from(kind.player_counts)), base, options)
    except meez.RulesError:
        reject()


BASES = {
    "sheriff": ["classic", ODD["sheriff"]],
    "sheriff_box": ["royal", ODD["sheriff_box"]],
    "taverns": [ODD["taverns"], house_rules(hand=["knight-1", "miller-2"], max_rounds=4)],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
@settings(max_examples=40)
@given(data=st.data())
def test_extreme_play_by_any_rules_stays_within_the_bounds(name, data):
    extremes(data.draw(any_rules(name)), [None, data.draw(st.sampled_from(AIMS[name]))])


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_few_games_fill_a_good_part_of_the_bounds(name):
    game = meez.new_game(name, 3)
    least, most = extremes(game, [*AIMS[name], *[None] * 12])
    low, high = Spaces(game).bounds()
    filled = ((most - least) / (high - low))[most > least]
    assert np.median(filled) >= 1 / 4
    assert filled.min() >= 1 / 20


def test_a_sheriff_who_inspects_every_honest_suitcase_reaches_the_bounds():
    options = {"rounds": 1, "starting_coins": 0, "sheriff_income": 0, "fine_per_card": 100}
    options |= {"opening_hand": "random", "hand_size": 4, "max_load": 4}
    rules = {"game": "sheriff", "options": options, "goods": {"apple": {"value": 2, "count": 12}}}
    rules["bonuses"] = {key: {"good": "apple", "needs": 1, "points": 5} for key in "abc"}
    game = meez.new_game("sheriff", 3, rules)

    class Thorough:
        def __init__(self, game):
            pass

        def decide(self, view, events, moves, rng):
            return max(moves, key=lambda move: len(repr(move)))  # a full load, and Inspect

    end = game.view(meez.play(game, Thorough, first=0).states[-1], 0).players
    bounds = bounds_of(game)
    assert end[0].debt == bounds["0:debt"][1] == 800
    assert end[0].board_score == bounds["0:board_score"][0] == -800
    assert end[1].coins == bounds["0:coins"][1] == 403
    assert len(end[1].warehouse) == bounds["0:warehouse:apple"][1] == 4


def test_the_bounds_are_the_rules_own_figures():
    sheriff = bounds_of(meez.new_game("sheriff", 4, options={"max_bribe": 7}))
    assert (sheriff["round"], sheriff["bribe"], sheriff["step:load"]) == ((0, 6), (0, 7), (0, 1))
    assert (sheriff["hand:apple"], sheriff["hand:pepper"]) == ((0, 6), (0, 5))
    assert (sheriff["deck_size"], sheriff["chosen:good:apple"]) == ((0, 180), (0, 5))
    box = bounds_of(meez.new_game("sheriff_box", 3, options={"starting_coins": 4}))
    assert (box["0:coins"], box["1:offer_coins"], box["2:bounty_on:0"]) == ((0, 12),) * 3
    assert (box["round"], box["0:demands"], box["1:stall:apple"]) == ((0, 9), (0, 2), (0, 48))
    assert "hand:bread" not in box
    taverns = bounds_of(meez.new_game("taverns", 4))
    assert (taverns["0:white:6"], taverns["3:chairs"]) == ((0, 7), (0, 8))
    assert (taverns["0:card:server"], taverns["chosen:gold"]) == ((0, 3), (0, 8))
