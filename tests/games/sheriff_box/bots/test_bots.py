"""What holds for every bot: legal moves under any rules, and the habits of a person."""

from functools import cache
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import meez
from meez.bots import make_bot
from meez.games.sheriff_box.bots import BOTS
from meez.games.sheriff_box.bots.hard.visits import Visits
from meez.games.sheriff_box.bots.spot import NO_BRIBE
from tests.games.sheriff.bots.decisions import decisions
from tests.games.sheriff_box.positions import GAME

THINKERS = ["easy", "normal", "hard"]
STYLES = ["honest-trusting", "sly-wary", "briber-greedy", "baiter-strict", "promiser-wary"]


@cache
def visits(*bots):
    """The suitcases of some games."""
    found = []
    for seed in range(6):
        record = meez.play(GAME, list(bots * 4)[:4], seed=seed)
        events = [event for step in record.steps for event in step.events]
        found += Visits(4, [*GAME.begin(record.deal)[1], *events]).settled
    return found


@st.composite
def odd_games(draw):
    def small(least, most):
        return draw(st.sampled_from([least, least + 1, most]) | st.integers(least, most))

    def sort(index):
        if not index or draw(st.booleans()):
            return {"king": small(0, 1000), "queen": small(0, 1000)}
        return {"counts_as": "g0", "times": small(1, 100)} if draw(st.booleans()) else {}

    goods = {
        f"g{index}": {"value": small(0, 1000), "penalty": small(0, 1000), "count": small(0, 40)}
        | sort(index)
        for index in range(small(1, 6))
    }
    options = {
        "least_rounds": small(1, 6),
        "hand_size": small(1, 9),
        "max_exchange": small(0, 15),
        "max_load": small(1, 15),
        "starting_coins": small(0, 1000),
        "max_bribe": small(0, 1000),
        "haggles": small(0, 3),
    }
    rules = {"game": "sheriff_box", "options": options, "goods": goods}
    try:
        return meez.new_game("sheriff_box", small(3, 5), rules)
    except meez.MeezError:
        assume(False)


@pytest.mark.slow
@settings(max_examples=20)
@given(odd_games())
def test_every_bot_makes_legal_moves_under_any_accepted_rules(game):
    bots = [make_bot(name, game) for name in THINKERS + STYLES]
    table = ["random", "normal", "easy", "briber-greedy", "random"][: game.players]
    for number, (state, seat, view, events, moves) in enumerate(decisions(game, table, seed=1)):
        for bot in bots:
            game.apply(state, seat, bot.decide(view, events, moves, Random(number)))


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_needs_neither_all_the_events_nor_the_list_of_moves(name):
    game = meez.new_game("sheriff_box", 3, "royal", {"least_rounds": 1})
    bot = make_bot(name, game)
    for _, _, view, events, moves in decisions(game, "normal", seed=1):
        assert bot.decide(view, [], [], Random(1)) in moves
        assert bot.decide(view, events[-7:], [], Random(1)) in moves


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_keeps_nothing_between_moves(name):
    game = meez.new_game("sheriff_box", 4, "quick")
    used = make_bot(name, game)
    for _, _, view, events, moves in decisions(game, "normal", seed=3):
        move = used.decide(view, events, moves, Random(1))
        assert make_bot(name, game).decide(view, events, moves, Random(1)) == move


@pytest.mark.parametrize("name", THINKERS)
def test_a_level_bluffs_baits_and_haggles(name):
    found = visits(name)
    assert 0.25 < sum(visit.false > 0 for visit in found) / len(found) < 0.65
    assert 0.2 < sum(visit.inspected for visit in found) / len(found) < 0.6
    assert any(v.first_offer != NO_BRIBE and not v.false and v.inspected for v in found)
    assert any(visit.accepted for visit in found)
    assert any(one.counter and one.counter != one.offer for v in found for one in v.haggles)
    assert {visit.promise_kept for visit in found} == {None, True, False}


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_level_puts_a_bounty_now_and_then(name):
    assert 0 < sum(visit.bounties > 0 for visit in visits(name)) < len(visits(name)) / 4


@pytest.mark.parametrize("name", THINKERS)
def test_most_suitcases_are_settled_without_a_demand(name):
    haggles = [haggle for visit in visits(name) for haggle in visit.haggles]
    assert len(haggles) < 0.4 * len(visits(name))
    assert all(one.demand.card or one.demand.coins > one.offer.coins for one in haggles)


@pytest.mark.parametrize(
    ("style", "always"),
    [
        ("honest-trusting", lambda visit: not visit.false and not visit.inspected),
        ("baiter-strict", lambda v: not v.false and v.first_offer.coins > 0 and v.inspected),
        ("promiser-trusting", lambda visit: visit.promise_kept is not True),
        ("briber-trusting", lambda visit: visit.first_offer.coins >= 10),
        ("honest-greedy", lambda visit: len(visit.haggles) == 1 and visit.inspected),
    ],
)
def test_a_fixed_style_keeps_to_its_name(style, always):
    assert visits(style)
    assert all(map(always, visits(style)))


def test_a_smuggler_lies_more_than_a_sly_merchant():
    sly, smuggler = (sum(v.false > 0 for v in visits(f"{way}-wary")) for way in ("sly", "smuggler"))
    assert 0 < sly < 0.7 * smuggler


@pytest.mark.parametrize(
    ("level", "below"), [("easy", "random"), (BOTS.stand_in, "easy"), ("hard", "normal")]
)
def test_a_level_beats_the_one_below(level, below):
    results = meez.simulate(GAME, [level, below, below, below], games=24, seed=1)
    assert results.win_share[0].value > 0.4
