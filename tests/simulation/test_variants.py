import pytest

import meez
from meez.games.registry import game_class
from meez.simulation.sweeps import read_sweeps
from meez.simulation.variants import rule_sets

SHERIFF = game_class("sheriff")


def swept(*flags, bots=("random",), sources=(("classic", {}),)):
    return rule_sets(SHERIFF, None, bots, sources, read_sweeps(flags, SHERIFF.rules_format))


@pytest.mark.parametrize(
    ("typed", "fines"),
    [
        ("0..4", [0, 1, 2, 3, 4]),
        ("3..3", [3]),
        ("9,0..2,6", [9, 0, 1, 2, 6]),
        ("0..10..4", [0, 4, 8]),
        (" ۰ .. ۲ ، ۵", [0, 1, 2, 5]),
        ("1…2,4...5", [1, 2, 4, 5]),
        ("1..3,2..4,03", [1, 2, 3, 4]),
        ("0..19", list(range(20))),
    ],
)
def test_a_range_stands_for_its_values(typed, fines):
    variants = swept(f"liar_fine={typed}")
    assert [variant.game.rules.liar_fine for variant in variants] == fines
    assert [variant.label for variant in variants] == [f"liar_fine={fine}" for fine in fines]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["liar_fine=4..0"], "runs backwards"),
        (["liar_fine=0..20"], "at most 20"),
        ([f"liar_fine=0..{10**29}"], "at most 20"),
        (["liar_fine=0..6", "players=2..4"], "at most 20"),
        *(([f"rounds={bad}"], "not a range") for bad in ("1..", "a..b", "1..2.5", "1..4..0")),
        (["silk.value=1,2", "goods.silk.value=3"], "given twice"),
        (["players=1..3"], "2 to 6 players, not 1"),
        (["players=many"], "no number of players"),
    ],
)
def test_a_bad_sweep_is_refused_with_its_cause(flags, cause):
    with pytest.raises(meez.MeezError, match=cause):
        swept(*flags)


def test_each_number_of_players_gets_its_own_figures():
    by_players = {"rounds_by_players": "2 3 4 5 6"}
    games = [own.game for own in swept("Players=۲..۶", sources=[("classic", by_players)])]
    assert [(game.players, game.rules.rounds) for game in games] == [(n, n) for n in range(2, 7)]


@pytest.mark.parametrize("bots", [("hard", "easy"), ("hard", "easy", "easy", "easy")])
def test_the_last_bot_fills_the_seats_that_are_left(bots):
    seated = [variant.bots for variant in swept("players=2,5", bots=bots)]
    assert seated == [("hard", "easy"), ("hard", *["easy"] * 4)]


def test_no_bot_that_is_named_goes_without_a_seat():
    with pytest.raises(meez.MeezError, match="3 bots named do not fit a game of 2"):
        swept("players=2,3", bots=("hard", "easy", "random"))


def test_the_sides_and_the_sweep_together_have_a_limit():
    sources = [(name, {}) for name in ("classic", "quick", "bluff")]
    assert len(swept("liar_fine=0..19", sources=sources[:2])) == 40
    with pytest.raises(meez.MeezError, match="makes 60 rule sets"):
        swept("liar_fine=0..19", sources=sources)
