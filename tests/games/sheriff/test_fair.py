"""What `fair` promises: the stated figures, equal turns as sheriff, and even places."""

from collections import Counter

import pytest

import meez
from meez.games.sheriff import Sheriff
from meez.games.sheriff.bots.stakes import stakes_of
from meez.games.sheriff.rulebook import rulebook
from meez.games.sheriff.stated import keeps_stated_figures
from meez.simulation.entrants import entrant
from meez.simulation.one_game import play_game

each_count = pytest.mark.parametrize("players", Sheriff.player_counts)


def claims_the_figures(game):
    told = [part.text.tell() for section in rulebook(game) for part in section.paragraphs]
    return any("keep every figure" in text for text in told)


@each_count
def test_all_are_sheriff_equally_often_at_both_lengths(players):
    full, quick = (meez.new_game("sheriff", players, one).rules for one in ("fair", "fair_quick"))
    assert 5 <= full.rounds <= 8
    assert full.rounds % players == quick.rounds % players == 0
    assert quick.rounds < full.rounds or quick.rounds == players


@pytest.mark.parametrize("way", Sheriff.rules_format.ways)
def test_a_way_s_lengths_differ_only_in_their_rounds(way):
    rules_format = Sheriff.rules_format
    full, quick = map(rules_format.preset, (way, rules_format.presets[way].quick))
    assert full != quick
    assert rules_format.change(full, {"rounds": 1}) == rules_format.change(quick, {"rounds": 1})


@pytest.mark.parametrize("preset", ["fair", "fair_quick"])
def test_it_keeps_the_stated_figures_and_its_rules_say_so(preset):
    game = meez.new_game("sheriff", 4, preset)
    assert keeps_stated_figures(game.rules)
    assert claims_the_figures(game)
    assert stakes_of(game.rules).seizure == game.rules.flat_seizure == 1


@pytest.mark.parametrize(
    "change",
    [
        {"sheriff_income": 6},
        {"opening_hand": "random"},
        {"silk.value": 9},
        {"pepper.count": 0},
        {"cheese_4.needs": 5},
    ],
)
def test_the_rules_stop_saying_so_once_a_stated_figure_is_changed(change):
    assert not claims_the_figures(meez.new_game("sheriff", 4, "fair", change))


@pytest.mark.slow
def test_no_place_of_six_is_far_from_even():
    game, games = meez.new_game("sheriff", 6, "fair"), 400
    seated = [entrant(game, "normal")] * 6
    wins = Counter()
    for seed in range(games):
        wins.update(play_game(game, seated, seed, first=0).outcome.winners)
    assert all(abs(wins[place] / wins.total() - 1 / 6) < 0.07 for place in range(6)), wins


@pytest.mark.parametrize("way", ["fair", "bluff", "bribes"])
def test_a_quick_length_that_is_less_even_has_a_line_of_its_own(way):
    presets = Sheriff.rules_format.presets
    assert presets[presets[way].quick].blurb != presets[way].blurb
