"""The printed pieces are enough for the games that the engine plays, and say how to play."""

import re
from collections import Counter
from random import Random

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


def printed_rules(game, language="en"):
    paragraphs = [part for section in components(game).rulebook for part in section.paragraphs]
    return " ".join(part.text.tell(language) for part in paragraphs)


@pytest.mark.parametrize(
    ("name", "preset"),
    [*[("sheriff", one) for one in ("classic", "fair_quick", "bribes")], ("taverns", "classic")],
)
def test_the_coins_are_ample_for_real_games_but_not_absurd(name, preset):
    game = meez.new_game(name, 4, preset)
    states = [
        state for seed in range(5) for state in meez.play(game, ["easy"] * 4, seed=seed).states
    ]
    most = max(
        sum(own.coins for own in state.taverns)
        if name == "taverns"
        else sum(own.holdings.coins for own in state.players)
        for state in states
    )
    supply = sum(value * count for value, count in values(components(game), "Coins").items())
    assert 1.5 * most < supply < 10 * most
    assert "run out, keep count of the rest on paper" in printed_rules(game)


@pytest.mark.parametrize(
    ("options", "dice"),
    [
        ({}, (5, 2, 2)),
        ({"white_dice": 4, "waiters": 3, "herald.green": 2}, (4, 3, 3)),
        ({"herald.green": 4, "max_green_dice": 3}, (5, 2, 3)),
    ],
)
def test_the_set_up_names_the_dice_of_the_first_roll(options, dice):
    game = meez.new_game("taverns", options=options)
    rolled = game.start(game.deal(Random(0))).taverns[0].dice
    assert (len(rolled.white), rolled.gold, len(rolled.green)) == dice
    wanted = "Your dice in round 1 are {} white dice, {} gold dice and {} green dice.".format(*dice)
    on_screen = installed("taverns").rulebook.require()(game)
    assert wanted in printed_rules(game)
    assert wanted in " ".join(str(part.text) for one in on_screen for part in one.paragraphs)
    specials = pile(components(game), "Special guests").pieces
    early = {str(piece.label) for piece in specials if "from round 1" in str(piece.text)}
    assert early == {"Starting guest: at the table"}


@pytest.mark.parametrize(
    ("name", "preset", "options"),
    [
        ("sheriff", "classic", {"black_market": "bag_and_hand"}),
        ("sheriff", "fair", {}),
        ("taverns", "fair", {}),
    ],
)
def test_the_printed_rules_speak_of_no_screen_and_no_other_set(name, preset, options):
    words = printed_rules(meez.new_game(name, 3, preset, options))
    on_screen = "your own score|“Bluff”|with 2 players|wild face|score board|is asked|your tile"
    assert not re.findall(f"{on_screen}|nothing to choose|says done for you", words, re.IGNORECASE)


def test_the_goods_are_dealt_apart_only_if_the_opening_hands_need_it():
    assert "contraband apart" in printed_rules(meez.new_game("sheriff", rules="classic"))
    assert "contraband apart" not in printed_rules(meez.new_game("sheriff", rules="bluff"))


@pytest.mark.parametrize("title", ["Suitcases", "The sheriff's badge"])
def test_the_liars_fine_is_on_the_cards_if_there_is_one(title):
    def text(preset):
        return str(pile(components(meez.new_game("sheriff", rules=preset)), title).pieces[0].text)

    assert "A caught liar pays the sheriff 4 coins for each seized card." in text("bluff")
    assert "liar" not in text("classic")


def test_one_coin_for_a_point_is_not_counted_out():
    game = meez.new_game("sheriff", rules="bluff")
    purse = pile(components(game), "Players' boards").pieces[0].areas[-1].text
    assert purse.tell("fa").startswith("هر سکه یک امتیاز")
    assert "برای هر سکه هم" in printed_rules(game, "fa")
    assert "1 point for every 10 coins" in printed_rules(meez.new_game("sheriff"))
