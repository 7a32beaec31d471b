"""Whatever the readers are given, they accept it or refuse it with a message."""

import copy
import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meez
from meez.conformance.random_play import random_record
from meez.core.game import MOST_LEGAL_MOVES
from meez.core.rules_file.fields import Choice, Number
from meez.games.registry import BUILT_IN, game_class
from tests.support.games import sample

RECORDS = [
    sample(f"whole/{name}")
    for name in ("sheriff-bribes", "sheriff_box-royal-3", "taverns-round-limit")
]
WORDS = st.sampled_from(["type", "silk", "miller-4", "done", "game", "", "{x}", "\ud800", "۳"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 7) | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)


def accepted_or_explained(read, *arguments):
    try:
        return read(*arguments) is not None
    except meez.MeezError as error:
        return bool(error.code and error.tell("en").encode() and error.tell("fa").encode())


def damaged(data, rng, value):
    """A copy with one part, at any depth, replaced."""
    data = part = copy.deepcopy(data)
    while True:
        key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
        if not (isinstance(part[key], dict | list) and part[key]) or rng.random() < 0.15:
            part[key] = value
            return data
        part = part[key]


@pytest.mark.slow
@settings(max_examples=600)
@given(st.sampled_from(RECORDS), st.integers(), JSON)
def test_a_damaged_record(record, seed, value):
    assert accepted_or_explained(
        meez.parse_record, json.dumps(damaged(record, Random(seed), value))
    )


@settings(max_examples=300)
@given(st.sampled_from(RECORDS), st.integers(), JSON)
def test_damaged_rules(record, seed, value):
    rules = damaged(record["rules"], Random(seed), value)
    assert accepted_or_explained(meez.new_game, record["game"], 3, rules)


@settings(max_examples=300)
@given(
    st.sampled_from([game_class(name) for name in BUILT_IN]),
    st.integers(0, 3000),
    st.integers(0, 9),
    st.binary(max_size=4),
)
def test_a_damaged_rules_file(kind, start, length, noise):
    content = (kind.rules_format.folder / "presets/classic.toml").read_bytes()
    start %= len(content)
    content = content[:start] + noise + content[start + length :]
    assert accepted_or_explained(kind.rules_format.parse, content)


def extreme_options(kind, rng):
    options = {}
    for key, field in rng.sample(sorted(kind.rules_format.options.items()), 5):
        if isinstance(field, Number):
            options[key] = rng.choice([field.least, field.greatest])
        elif isinstance(field, Choice):
            options[key] = rng.choice(list(field.choices))
    return options


@pytest.mark.parametrize("name", BUILT_IN)
def test_accepted_rules_give_a_game_that_ends_with_a_bounded_choice(name):
    rng, played = Random(0), 0
    while played < 25:
        try:
            players = rng.choice(game_class(name).player_counts)
            game = meez.new_game(name, players, options=extreme_options(game_class(name), rng))
        except meez.RulesError:
            continue
        record = random_record(game, played)
        played += 1
        for state, step in zip(record.states, record.steps, strict=False):
            assert 1 <= len(game.legal_moves(state, step.seat)) <= MOST_LEGAL_MOVES
        assert record.outcome.winners
