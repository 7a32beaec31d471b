"""The printed pieces are enough for the games that the engine plays."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import meez
from meez.conformance.random_play import random_record
from meez.core.counters import counter_values
from meez.games.registry import installed

SHERIFF = [
    ("fair", {}),
    ("bribes", {"liar_fine": 30, "starting_coins": 0}),
    ("classic", {"rounds": 20, "silk.price": 1000, "apple.value": 400}),
]
TAVERNS = [
    ("fair", {}),
    ("classic", {"target_points": 300, "countess.points": 100, "chairs": 7, "guest_offer": 6}),
]


def components(game):
    return installed(game.name).components.require()(game)


def pile(parts, title):
    return next(one for one in parts.piles if str(one.title) == title)


def values(parts, title, sign=""):
    """The numbers on a pile's tokens, of those with this sign."""
    named = Counter({str(piece.name): piece.copies for piece in pile(parts, title).pieces})
    return {int(name.removeprefix(sign)): n for name, n in named.items() if name.startswith(sign)}


def can_hold(supply, sums):
    left = Counter(supply)
    for owed in sums:
        for value in sorted(left, reverse=True):
            taken = min(left[value], owed // value)
            left[value] -= taken
            owed -= taken * value
        if owed:
            return False
    return True


def assert_scores_can_be_shown(parts, scores):
    spaces = parts.tracks[0].spaces
    assert all(score % 100 in spaces for score in scores)
    for sign, factor in (("+", 100), ("−", -100)):
        hundreds = [max(0, score // 100 * factor) for score in scores]
        assert can_hold(values(parts, "Hundreds for the score track", sign), hundreds)


@given(st.integers(0, 5_000_000).flatmap(lambda n: st.tuples(st.just(n), st.integers(0, n))))
def test_counters_make_every_sum_up_to_the_most_and_are_few(sums):
    most, wanted = sums
    supply = counter_values(most)
    assert can_hold(supply, [wanted])
    assert can_hold(supply, [most])
    assert sum(supply.values()) <= 40


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(("preset", "options"), SHERIFF)
def test_sheriff_never_runs_out(preset, options, players):
    game = meez.new_game("sheriff", players, preset, options)
    parts = components(game)
    assert parts.tracks[1].spaces == range(1, game.rules.rounds + 1)
    for seed in range(3):
        states = random_record(game, seed).states
        for state in states[::5]:
            held = [player.holdings for player in state.players]
            assert can_hold(values(parts, "Coins"), [own.coins for own in held])
            assert can_hold(values(parts, "Debt", "−"), [own.debt for own in held])
        assert_scores_can_be_shown(parts, game.outcome(states[-1]).scores)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("preset", "options"), TAVERNS)
def test_taverns_never_runs_out(preset, options, players):
    game = meez.new_game("taverns", players, preset, options)
    parts = components(game)
    chairs = sum(len(one.areas) for one in pile(parts, "Tavern boards").pieces if one.seat == 0)
    picks = sum(one.seat == 0 for one in pile(parts, "Pick tokens").pieces)
    white, green, gold = (text.params["each"] for text in parts.bring)
    assert_scores_can_be_shown(parts, [game.rules.target_points])
    for seed in range(3):
        states = random_record(game, seed).states
        for state in states[::5]:
            assert can_hold(values(parts, "Coins"), [own.coins for own in state.taverns])
            guests, specials, *others = map(len, state.offer)
            assert max(guests + specials, sum(others)) <= picks
            for own in state.taverns:
                assert own.fittings.chairs <= chairs
                assert own.fittings.white_dice <= white
                assert own.fittings.gold_dice <= gold
                assert len(own.dice.green) <= green
        assert_scores_can_be_shown(parts, game.outcome(states[-1]).scores)


def test_guests_who_return_to_their_pile_are_counted_on_paper():
    def wanted(served):
        game = meez.new_game("taverns", options={"served_guests": served})
        return " ".join(map(str, components(game).bring))

    assert "pencil" in wanted("deck")
    assert "pencil" not in wanted("discard")
