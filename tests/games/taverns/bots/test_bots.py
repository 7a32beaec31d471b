"""What holds for every Taverns bot."""

from random import Random

import pytest

import meez
from meez.bots import bot_names, make_bot, make_coach
from meez.games.taverns import Hire, Serve, events
from meez.games.taverns.bots.analyst import TavernsAnalyst
from meez.games.taverns.bots.hard import dice_odds, score_forecast
from meez.games.taverns.cards import SPECIALS, STAFF, UPGRADES
from tests.games.taverns.bots.extremes import BARE, LARGE
from tests.games.taverns.bots.positions import decisions, move_of, position

NAMES = bot_names(meez.new_game("taverns"))[1:]


def moves_of(record):
    return [(step.seat, step.move) for step in record.steps]


def test_the_quick_play_of_a_review_reads_no_secret():
    game = meez.new_game("taverns", 3, "quick")
    analyst, rng = TavernsAnalyst(game), Random(1)
    for state, (view, seen, moves) in decisions(game, "easy", seed=2):
        move = analyst.quick_move(analyst.guess(view, seen, rng), view.seat, rng)
        assert move == analyst.quick_move(state, view.seat, rng)
        assert all(other in moves for other in analyst.alternatives(view, seen, moves, rng))


@pytest.mark.slow
def test_what_hard_has_cached_never_changes_its_game():
    game = meez.new_game("taverns", 2, "quick")
    meez.play(game, "hard", seed=4)
    warm = meez.play(game, "hard", seed=5)
    dice_odds.GOLD_NEEDED.clear()
    score_forecast._shared_forecast.cache_clear()
    assert moves_of(meez.play(meez.new_game("taverns", 2, "quick"), "hard", seed=5)) == moves_of(
        warm
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "rules", [*BARE, *(pytest.param(name, marks=pytest.mark.slow) for name in LARGE)]
)
def test_bots_and_the_coach_make_legal_moves_under_extreme_rules(rules):
    game = meez.new_game("taverns", 4, {**BARE, **LARGE}[rules])
    coach, rng = make_coach(game), Random(0)
    for state, knowledge in decisions(game, ["hard", "normal", "easy", NAMES[-1]], seed=1):
        if knowledge[0].seat == 0 and state.stock.round == 1:
            move, reason = coach.hint(*knowledge, rng)
            assert game.apply(state, 0, move)[1]
            assert reason.tell("fa") != reason.tell("en")


def test_bots_know_cards_by_their_figures_alone():
    """The same cards under other names, in the same alphabetical order, give the same scores."""
    classic = meez.new_game("taverns", 3, "quick")
    renamed = {
        **classic.document,
        "start": {
            at: ["x" + card for card in cards] for at, cards in classic.document["start"].items()
        },
        **{
            table: {"x" + key: card for key, card in classic.document[table].items()}
            for table in ("guests", "staff", "equipment", "upgrades")
        },
    }
    ends = [
        meez.play(game, ["easy", "normal", "hard"], seed=6).states[-1].taverns
        for game in (classic, meez.new_game("taverns", 3, renamed))
    ]
    first, second = ([(own.points, own.coins, own.dice) for own in end] for end in ends)
    assert first == second


@pytest.mark.parametrize(
    ("style", "shunned"),
    [("no-staff-or-upgrades", {STAFF, UPGRADES}), ("no-special-guests", {SPECIALS})],
)
def test_a_style_takes_cards_from_every_row_but_those_it_shuns(style, shunned):
    game = meez.new_game("taverns", 4)
    rows = {
        game.rules.pile_of(event.card)
        for seed in range(2)
        for step in meez.play(game, style, seed=seed).steps
        for event in step.events
        if isinstance(event, events.Hired | events.Bought)
    }
    assert rows == set(range(5)) - shunned


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_two_small_guests_are_served_in_place_of_one_who_pays_less_than_both(name):
    table = {"seated": "trader-1 fisher-1 weaver-1", "white": (1, 2, 6, 6)}
    assert move_of("easy", "serve", **table) == Serve("trader-1", (6, 6))
    assert move_of(name, "serve", **table) == Serve("fisher-1", (1, 6))


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_guest_whom_a_rival_ahead_will_take_is_passed_over(name):
    table = {"guests": "judge-3 monk-3", "green": (3,), "gold": 2, "coins": 9, "rival": 12}
    game, (view, seen, moves) = position("hire", **table)
    own = view.taverns[0]
    view = view._replace(taverns=(own, own._replace(points=12)))
    bot = make_bot(name, game)
    assert bot.decide(view, seen, moves, Random(0)) == Hire("judge-3")
    assert bot.decide(view._replace(first=1), seen, moves, Random(0)) == Hire("monk-3")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "below", "games"),
    [("easy", "random", 40), ("normal", "easy", 30), ("hard", "normal", 24)],
)
def test_each_level_outscores_the_one_below(level, below, games):
    game = meez.new_game("taverns", 2)
    ours, theirs = meez.simulate(game, [level, below], games=games, seed=1).mean_score
    assert ours > theirs
