"""Rounds that follow the number of players, and rounds that are set by hand."""

import json

import pytest

import meez
from meez.conformance.random_play import random_record
from meez.games import parse_record
from meez.games.sheriff import Sheriff

FORMAT = Sheriff.rules_format
LENGTHS = {2: 4, 3: 3, 4: 8, 5: 5, 6: 6}
FOLLOWING = {"game": "sheriff", "options": {"rounds_by_players": list(LENGTHS.values())}}


def rounds_played(record):
    return record.states[-1].centre.round


@pytest.mark.parametrize(("players", "rounds"), LENGTHS.items())
def test_the_rounds_follow_the_players_and_the_record_replays(players, rounds):
    game = meez.new_game("sheriff", players, FOLLOWING)
    record = random_record(game, "length")
    assert game.rules.rounds == game.as_played["options"]["rounds"] == rounds
    assert rounds_played(record) == rounds
    replayed = parse_record(json.dumps(record.to_json()))
    assert (replayed.game.document, replayed.outcome) == (game.document, record.outcome)


def test_the_list_can_be_typed_as_an_option_over_a_preset_s_rounds():
    game = meez.new_game("sheriff", 5, "bluff", {"rounds_by_players": "۸ ۶ ۸ ۵ ۶"})
    assert (game.rules.rounds, game.caveat()) == (5, None)


@pytest.mark.parametrize("rounds", [6, 7, 8])
def test_rounds_set_by_hand_are_played_as_set(rounds):
    for players in LENGTHS:
        game = meez.new_game("sheriff", players, FOLLOWING, {"rounds": rounds})
        assert (game.rules.rounds, game.rules.rounds_by_players) == (rounds, [])


def test_another_change_leaves_the_rounds_following():
    assert meez.new_game("sheriff", 4, FOLLOWING, {"max_bribe": 2}).rules.rounds == 8


def test_the_printed_file_follows_the_players_until_it_is_given_rounds():
    printed = FORMAT.to_toml(FORMAT.load(FOLLOWING))
    assert {n: Sheriff(FORMAT.parse(printed), n).rules.rounds for n in LENGTHS} == LENGTHS
    edited = FORMAT.parse(printed.replace("[options]", "[options]\nrounds = 7"))
    assert {Sheriff(edited, players).rules.rounds for players in LENGTHS} == {7}


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ([], "missing_key"),
        ([6, 6], "wrong_type"),
        ([6] * 6, "too_many"),
        ([6, 6, 0, 6, 6], "out_of_range"),
        (6, "wrong_type"),
    ],
)
def test_a_list_that_leaves_a_count_without_rounds_is_refused(given, code):
    with pytest.raises(meez.RulesError) as refused:
        meez.new_game("sheriff", 4, FOLLOWING, {"rounds_by_players": given})
    assert refused.value.code == code


def test_stored_rules_without_the_two_options_play_as_the_classic_ones():
    classic = FORMAT.preset("classic")
    stored = FORMAT.preset("classic")
    del stored["options"]["rounds_by_players"], stored["options"]["seized_points"]
    assert FORMAT.check(stored) == classic
