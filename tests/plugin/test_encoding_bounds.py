"""An added game need not bound its observations, and is held to the bounds that it gives."""

import json
import subprocess
import sys
from math import inf

import pytest

import meez
from meez.conformance import Conformance
from meez.conformance.random_play import random_record
from meez.games.sheriff.encoding import SheriffEncoding


@pytest.mark.slow
@pytest.mark.usefixtures("with_odd_games")
def test_an_encoding_with_no_bounds_gets_only_those_that_must_hold():
    pytest.importorskip("pettingzoo")
    script = (
        "import json, pettingzoo.test, meez.adapters.pettingzoo as adapter\n"
        "table = adapter.env('counted')\n"
        "pettingzoo.test.api_test(table)\n"
        "box = table.observation_space('player_0')['observation']\n"
        "print(json.dumps([*zip(table.feature_names, box.low.tolist(), box.high.tolist())]))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert json.loads(printed.splitlines()[-1]) == [
        ["at_stake", -inf, inf],
        ["chosen:roll", 0, 600],
        ["chosen:hold", 0, 600],
    ]


@pytest.mark.parametrize(
    ("feature_bounds", "most_chosen", "outcome"),
    [
        ({}, {}, pytest.skip.Exception),
        ({"round": (0, 5)}, {}, AssertionError),
        ({"0:bag_size": (1, 99)}, {}, AssertionError),
        ({"bag:silk": (1, 99)}, {}, AssertionError),  # a feature that is not described is 0
        ({"no such feature": (0, 1)}, {}, AssertionError),
        ({}, {"good:apple": 0}, AssertionError),
        ({}, {"no such action": 1}, AssertionError),
    ],
)
def test_the_conformance_suite_refuses_wrong_bounds_and_asks_for_none(
    monkeypatch, feature_bounds, most_chosen, outcome
):
    def with_other_bounds(encoding, game, build=SheriffEncoding.__init__):
        build(encoding, game)
        encoding.feature_bounds, encoding.most_chosen = feature_bounds, most_chosen

    monkeypatch.setattr(SheriffEncoding, "__init__", with_other_bounds)
    suite = type("Suite", (Conformance,), {"game": "sheriff"})()
    with pytest.raises(outcome):
        suite.test_the_encoding_stays_within_its_bounds(random_record(meez.new_game("sheriff"), 0))
