from itertools import islice
from random import Random
from statistics import fmean

import pytest

import meez
from meez.bots import make_bot
from meez.bots.playouts import Playouts, win_chances
from meez.bots.review import Reviewer, review
from meez.core.quick_play import play_on
from meez.games.registry import BUILT_IN, game_class, installed
from meez.games.sheriff.bots.analyst import SheriffAnalyst
from meez.games.sheriff.moves import Inspect, Pass, Sell

QUICK = 25_000
DUEL = meez.new_game("sheriff", 2, "bluff", {"rounds": 4})


def moves_of(record):
    return [(step.seat, step.move) for step in record.steps]


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_chances_add_up_and_end_with_the_result(name):
    game = meez.new_game(name, game_class(name).player_counts[0], "quick")
    record = meez.play(game, "normal", seed=1)
    chances = review(game, record.deal, moves_of(record), QUICK).chances
    indices = [point.index for point in chances]
    assert indices == sorted({0, *indices, len(record.steps)})
    assert [sum(point.seats) for point in chances] == pytest.approx([1] * len(chances))
    winners = game.outcome(record.states[-1]).winners
    assert tuple(seat for seat, chance in enumerate(chances[-1].seats) if chance) == winners


def test_the_same_game_gets_the_same_review():
    record = meez.play(DUEL, "easy", seed=1)
    assert review(DUEL, record.deal, moves_of(record), QUICK) == review(
        DUEL, record.deal, moves_of(record), QUICK
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_neither_pauses_nor_the_order_of_the_seats_change_a_review(name):
    game = meez.new_game(name, game_class(name).player_counts[0], "quick")
    record = meez.play(game, "easy", seed=2)
    game_so_far = game, record.deal, moves_of(record), QUICK
    whole = review(*game_so_far)
    assert any(whole.mistakes)
    drafts = [Reviewer(*game_so_far).work({}, share=0.01)]
    assert 0 < len(drafts[0].chances) < len(whole.chances)
    while drafts[-1].done < 1:  # each sitting in a new worker, and for another reader
        drafts.append(Reviewer(*game_so_far).work(drafts[-1].notes, [len(drafts) % 2], 0.3))
    assert drafts[-1].chances == whole.chances
    assert drafts[-1].mistakes == dict(enumerate(whole.mistakes))


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_review_keeps_to_its_effort(name):
    game = meez.new_game(name, 4)
    record = meez.play(game, "easy", seed=1)
    reviewer = Reviewer(game, record.deal, moves_of(record), QUICK)
    reviewer.work({})
    assert QUICK / 2 < reviewer._playouts.spent < QUICK * 1.5


@pytest.mark.parametrize("name", BUILT_IN)
def test_forecasts_name_the_winner_more_surely_as_a_game_goes_on(name):
    game = meez.new_game(name, 3)
    analyst = installed(name).analyst.require()(game)
    early, late = [], []
    for seed in range(100):
        *states, end = play_on(game, analyst, game.start(game.deal(Random(seed))), seed)
        winner = game.outcome(end).winners[0]
        for chances, number in ((early, 2), (late, analyst.round(end))):
            first = next(state for state in states if analyst.round(state) == number)
            chances.append(win_chances(analyst.forecast(first))[winner])
    assert 1 / 3 < fmean(early) < fmean(late)
    assert fmean(late) > 1 / 2


@pytest.mark.parametrize("name", BUILT_IN)
def test_shared_guesses_differ_and_fit_the_view(name):
    game = meez.new_game(name, 3, "quick")
    analyst, record = installed(name).analyst.require()(game), meez.play(game, "easy", seed=1)
    playouts = Playouts(game, record.deal, moves_of(record))
    for index, step in list(enumerate(record.steps))[::2]:
        for seat in (None, step.seat):
            known = playouts.knowledge(index, seat)
            states = list(islice(analyst.guesses(known.view, known.events, Random(1)), 3))
            assert {game.view(state, seat) for state in states} == {known.view}
            assert len(set(states)) == 3


def test_an_analyst_with_no_forecast_plays_to_the_end(monkeypatch):
    class Plain:
        def __init__(self, game):
            full = SheriffAnalyst(game)
            self.quick_move, self.alternatives = full.quick_move, full.alternatives
            self.guess = full.guess

    monkeypatch.setattr(installed("sheriff").analyst, "require", lambda: Plain)
    record = meez.play(DUEL, "random", seed=1)
    found = review(DUEL, record.deal, moves_of(record), 2 * QUICK)
    assert len(found.chances) > 2
    assert any(found.mistakes)


def test_a_player_who_hoards_contraband_is_told_to_sell_it():
    game = meez.new_game("sheriff", 2, "bluff", {"rounds": 4, "goods.pelt.count": 60})
    smuggler = make_bot("smuggler-trusting", game)

    class Hoarder:
        def decide(self, view, events, moves, rng):
            return Sell() if view.step == "market" else smuggler.decide(view, events, moves, rng)

    record = meez.play(game, [Hoarder(), Hoarder()], seed=1)
    found = review(game, record.deal, moves_of(record), 2 * QUICK).mistakes
    assert any(own.move == Sell() and own.better.cards for seat in found for own in seat)
    for seat, mistakes in enumerate(found):
        assert [own.cost for own in mistakes] == sorted(own.cost for own in mistakes)[::-1][:3]
        for index, move, better, cost, margin in mistakes:
            assert record.steps[index][:2] == (seat, move)
            assert better in game.legal_moves(record.states[index], seat)
            assert cost > margin


def test_a_sheriff_is_not_judged_by_what_the_suitcase_held():
    game = meez.new_game("sheriff", 2, "bluff", {"rounds": 3, "fine_per_card": 30})
    deal = game.deal(Random(3), first=0)
    state = game.start(deal)
    loads = [load for load in game.legal_moves(state, 1) if len(load.cards) == 2]
    truth = next(load for load in loads if game.rules.legal.issuperset(load.cards))
    lie = next(load for load in loads if game.rules.legal.isdisjoint(load.cards))
    story = game.read_move({"type": "declare", "goods": game.write_move(truth)["cards"]})
    (wrong,), (lucky,) = (
        review(game, deal, [(1, load), (1, story), (0, Inspect())], QUICK).mistakes[0]
        for load in (truth, lie)
    )
    assert wrong.better == lucky.better == Pass()
    assert wrong.cost == pytest.approx(lucky.cost, abs=wrong.margin + lucky.margin)


@pytest.mark.slow
def test_a_move_that_the_hint_gives_is_never_called_a_mistake(monkeypatch):
    game = meez.new_game("taverns", 4, "fair_quick")
    record = meez.play(game, ["hard", "normal", "normal", "normal"], seed=503)
    game_so_far = game, record.deal, moves_of(record)
    assert review(*game_so_far).mistakes[0] == ()
    monkeypatch.setattr(Playouts, "is_advised", lambda *_: False)
    assert review(*game_so_far).mistakes[0]


def test_with_too_little_effort_to_be_sure_only_the_result_is_shown():
    record = meez.play(DUEL, "random", seed=1)
    found = review(DUEL, record.deal, moves_of(record), steps=300)
    assert [point.index for point in found.chances] == [len(record.steps)]
    assert found.mistakes == ((), ())


def test_a_narrow_lead_is_not_shown_as_certain_before_the_last_move():
    game = meez.new_game("taverns", 2, "fair_quick")
    record = meez.play(game, "normal", seed=1)
    assert len(set(game.outcome(record.states[-1]).scores)) == 1  # the coins decide
    *_, last, result = Reviewer(game, record.deal, moves_of(record)).work({}, share=0.14).chances
    assert 0.5 < last.seats[0] < 0.95
    assert result.seats[0] == 1


def test_an_illegal_move_is_refused():
    with pytest.raises(meez.IllegalMoveError):
        review(DUEL, DUEL.deal(Random(1), first=0), [(0, Pass())], QUICK)
