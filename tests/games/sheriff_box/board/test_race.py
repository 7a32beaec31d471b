"""The race for king and queen, as each reader may know it."""

from random import Random

import pytest

import meez
from meez.conformance.random_play import random_record
from meez.core.to_json import to_json
from meez.games.sheriff_box.board.race import races
from meez.games.sheriff_box.scoring import crowns

GAME = meez.new_game("sheriff_box", 3, "royal")
STALLS = [
    (("apple", "apple", "apple"), ()),
    (("apple", "cheese"), ("golden_apples", "silk")),
    (("cheese",), ()),
]


def races_of(reader):
    state = GAME.start(GAME.deal(Random(0)))
    players = [
        player._replace(stall=stall, contraband=contraband)
        for player, (stall, contraband) in zip(state.players, STALLS, strict=True)
    ]
    view = GAME.view(state._replace(players=tuple(players)), reader)
    return {race["good"]: race for race in races(GAME.rules, view)}


@pytest.mark.parametrize(
    ("reader", "counts", "king", "queen"),
    [(1, [3, 4, 0], 1, 0), (0, [3, 1, 0], 0, 1), (None, [3, 1, 0], 0, 1)],
)
def test_a_royal_good_counts_only_for_its_owner(reader, counts, king, queen):
    apples = races_of(reader)["apple"]
    assert (apples["counts"], apples["kings"], apples["queens"]) == (counts, [king], [queen])


def test_a_tie_shares_both_bonuses_and_a_count_of_none_wins_nothing():
    found = races_of(None)
    assert (found["cheese"]["kings"], found["cheese"]["king_points"]) == ([1, 2], 12)
    assert found["cheese"]["queens"] == found["chicken"]["kings"] == []


def test_only_goods_that_are_dealt_to_this_many_players_are_named():
    found = races_of(None)
    assert [*found] == ["apple", "cheese", "chicken"]
    assert found["cheese"]["royal"] == ["gouda"]


def test_at_the_end_a_spectator_sees_the_races_as_they_are_scored():
    state = random_record(GAME, 0).states[-1]
    for race, crowned in zip(
        races(GAME.rules, GAME.view(state, None)), crowns(GAME.rules, state.players), strict=True
    ):
        assert to_json(crowned).items() <= race.items()
