from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import meez
from meez.bots import make_bot, make_coach
from meez.games.sheriff.bots.analyst import SheriffAnalyst
from meez.games.sheriff.events import Inspected, Passed
from meez.games.sheriff.moves import Inspect
from tests.games.sheriff.bots.decisions import decisions
from tests.support.games import LEVELS

THINKERS = ["easy", "normal", "hard"]


def suitcases(game, bots, seeds):
    """Each verdict of some games."""
    for seed in seeds:
        for step in meez.play(game, bots, seed=seed).steps:
            yield from (event for event in step.events if isinstance(event, Passed | Inspected))


@st.composite
def odd_games(draw):
    def small(least, most):
        return draw(st.sampled_from([least, least + 1, most]) | st.integers(least, most))

    goods = {
        f"g{index}": {"value": small(0, 1000), "count": small(0, 40)}
        | ({"price": small(1, 1000)} if index and draw(st.booleans()) else {})
        for index in range(small(1, 6))
    }
    bonuses = {
        f"b{index}": {"good": "g0", "needs": small(1, 6), "points": small(0, 1000)}
        for index in range(6)
    }
    options = {
        "rounds": small(1, 6),
        "hand_size": small(1, 9),
        "max_load": small(1, 9),
        "starting_coins": small(0, 1000),
        "merchant_income": small(0, 100),
        "sheriff_income": small(0, 100),
        "fine_per_card": small(0, 100),
        "liar_fine": small(0, 100),
        "coins_per_point": small(1, 1000),
        "max_bribe": small(0, 20),
        "opening_hand": draw(st.sampled_from(["random", "six", "nine"])),
        "black_market": draw(st.sampled_from(["bag", "bag_and_hand"])),
        "seized_contraband": draw(st.sampled_from(["reward", "penalty", "discard"])),
    }
    rules = {"game": "sheriff", "options": options, "goods": goods, "bonuses": bonuses}
    try:
        return meez.new_game("sheriff", small(2, 6), rules)
    except meez.MeezError:
        assume(False)


@pytest.mark.slow
@settings(max_examples=25)
@given(odd_games())
def test_every_bot_and_the_coach_make_legal_moves_under_any_accepted_rules(game):
    bots = [make_bot(name, game) for name in (*THINKERS, "sly-wary")]
    coach, analyst = make_coach(game), SheriffAnalyst(game)
    table = (["random", "hard"] * 3)[: game.players]
    for state, seat, view, events, moves in decisions(game, table, seed=1):
        chosen = [bot.decide(view, events, moves, Random(1)) for bot in bots]
        chosen += [coach.hint(view, events, moves, Random(2)).move]
        chosen += [analyst.quick_move(state, seat, Random(3))]
        chosen += analyst.alternatives(view, events, moves, Random(4))
        assert set(chosen) <= set(moves)
        assert game.view(analyst.guess(view, events, Random(5)), seat) == view


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_that_is_given_no_events_still_moves(name):
    game = meez.new_game("sheriff", 3, "bribes")
    for _, _, view, _, moves in decisions(game, "easy", seed=1):
        assert make_bot(name, game).decide(view, [], moves, Random(1)) in moves


def test_the_quick_play_of_a_review_reads_no_secret():
    game = meez.new_game("sheriff", 4, "bribes")
    analyst, changed = SheriffAnalyst(game), 0
    for state, seat, view, events, _ in decisions(game, "normal", seed=2):
        other = game.imagine(view, events, Random(1))
        changed += other.players != state.players
        quick = analyst.quick_move(state, seat, Random(7))
        assert analyst.quick_move(other, seat, Random(7)) == quick
    assert changed > 50


def test_hard_moves_the_same_in_a_fresh_process_as_with_warm_caches():
    game = meez.new_game("sheriff", 4, "bluff")
    warm = make_bot("hard", game)
    for _, _, view, events, moves in decisions(game, "hard", seed=3):
        fresh = make_bot("hard", meez.new_game("sheriff", 4, "bluff"))
        move = warm.decide(view, events, moves, Random(1))
        assert fresh.decide(view, events, moves, Random(1)) == move


@pytest.mark.parametrize("name", THINKERS)
def test_renaming_the_cards_changes_no_score(name):
    game = meez.new_game("sheriff", 4, "bluff")
    rules = {
        **game.document,
        "goods": {f"x{kind}": good for kind, good in game.document["goods"].items()},
        "bonuses": {
            key: {**bonus, "good": f"x{bonus['good']}"}
            for key, bonus in game.document["bonuses"].items()
        },
    }
    renamed = meez.new_game("sheriff", 4, rules)
    ends = [own.outcome(meez.play(own, name, seed=4).states[-1]) for own in (game, renamed)]
    assert ends[0].scores == ends[1].scores


@pytest.mark.slow
@pytest.mark.parametrize(("level", "below"), list(zip(LEVELS[1:], LEVELS, strict=False)))
def test_each_level_beats_three_of_the_one_below_at_bluff(level, below):
    game = meez.new_game("sheriff", 4, "bluff")
    assert meez.simulate(game, [level, *[below] * 3], games=80, seed=5).win_share[0].low > 0.25


@pytest.mark.parametrize("name", THINKERS)
def test_a_level_both_lies_and_tells_the_truth_and_both_inspects_and_passes(name):
    verdicts = list(suitcases(meez.new_game("sheriff", 4, "bluff"), name, range(8)))
    assert 0.2 < sum(own.arrived != own.declared for own in verdicts) / len(verdicts) < 0.8
    assert 0.2 < sum(isinstance(own, Inspected) for own in verdicts) / len(verdicts) < 0.8


@pytest.mark.parametrize(("merchant", "lies"), [("honest", 0), ("sly", 0.5), ("smuggler", 1)])
@pytest.mark.parametrize(("sheriff", "inspects"), [("trusting", 0), ("wary", 0.5), ("strict", 1)])
def test_a_fixed_style_keeps_to_its_rates(merchant, lies, sheriff, inspects):
    game = meez.new_game("sheriff", 4, "bluff")
    bot = make_bot(f"{merchant}-{sheriff}", game)
    smuggled, opened = [], []
    for number, (_, seat, view, events, moves) in enumerate(decisions(game, "easy", seed=6)):
        hand = view.players[seat].hand
        legal = [card for card in hand if card in game.rules.legal]
        for repeat in range(8):
            move = bot.decide(view, events, moves, Random(number * 8 + repeat))
            if view.step == "judge":
                opened.append(move == Inspect())
            elif view.step == "market":
                assert move.cards == view.players[seat].bag
            elif view.step == "load" and 0 < len(legal) < game.rules.max_load:
                assert [card for card in move.cards if card in legal] == legal
                assert len(move.cards) <= len(legal) + 2
                smuggled.append(len(move.cards) > len(legal))
    assert sum(smuggled) / len(smuggled) == pytest.approx(lies, abs=0.15 * (lies == 0.5))
    assert sum(opened) / len(opened) == pytest.approx(inspects, abs=0.15 * (inspects == 0.5))
