"""The rules and rulings that the referee's records do not pin down by themselves."""

import json
from random import Random

import pytest

import meez
from meez.conformance.random_play import random_record, refusal
from meez.core.game import Step
from meez.core.player_names import with_names
from meez.core.ties import tie_in
from meez.games.sheriff_box import (
    Accept,
    Bounty,
    Declare,
    Demand,
    Exchange,
    Inspect,
    Load,
    Offer,
    Pass,
    events,
)
from meez.games.sheriff_box.scoring import crown
from meez.games.sheriff_box.state import Player
from tests.games.sheriff_box.positions import APPLES, GAME, HAND, SILK, at_the_gate, packed, start
from tests.support.games import play, sample

NAMES = ["Ann", "Bo", "Cy", "Di"]


def told(found):
    return [line.tell() for event in found if (line := GAME.narrate(event, NAMES))]


@pytest.mark.parametrize(("players", "rounds", "quick"), [(3, 9, 3), (4, 8, 4), (5, 10, 5)])
def test_everyone_is_sheriff_equally_often(players, rounds, quick):
    games = [meez.new_game("sheriff_box", players, name) for name in ("classic", "quick")]
    assert [game.rules.rounds for game in games] == [rounds, quick]


@pytest.mark.parametrize("reader", [None, 0, 2])
def test_others_see_nothing_of_a_phase_but_who_has_finished_it(reader):
    for state, moves, step in [
        (start(), [Exchange(("mead", "silk")), Load(APPLES), Declare("cheese")], "packed"),
        (packed(SILK), [Bounty(2, 5), Offer(3, "silk")], "gate"),
    ]:
        before = GAME.view(state, reader)
        for move in moves[:-1]:
            state, found = GAME.apply(state, 1, move)
            assert (GAME.view(state, reader), found) == (before, ())
        state, found = GAME.apply(state, 1, moves[-1])
        own = before.players[1]._replace(trip=before.players[1].trip._replace(step=step))
        players = (before.players[0], own, *before.players[2:])
        assert GAME.view(state, reader) == before._replace(to_move=(2, 3), players=players)
        assert [tuple(event) for event in found] == [(1,)]


@pytest.mark.parametrize("one", [1.0, True])
def test_a_number_that_no_record_could_hold_is_refused(one):
    for state, seat, moves in [
        (packed(SILK), 2, [Offer(one), Bounty(1, one), Bounty(one, 1)]),
        (at_the_gate(SILK), 0, [Demand(1, one), Demand(one), Pass(one), Inspect(one)]),
    ]:
        for move in moves:
            with pytest.raises(meez.IllegalMoveError, match="must be an int"):
                GAME.apply(state, seat, move)


def test_an_empty_promise_costs_nothing_and_is_told_to_all():
    state, found = GAME.apply(at_the_gate(SILK, (1, Offer(3, "mead"))), 0, Pass(1))
    assert state.players[1][1:] == (47, ("apple",), ("silk",))
    assert told(GAME.seen(event, None) for event in found) == [
        "Ann lets Bo pass. To the stall: 1 apple. Smuggled in, face down: 1 card. "
        "The bribe of 3 coins is paid.",
        "An empty promise! Bo has no mead to give.",
    ]


def test_an_accepted_demand_replaces_the_offer_and_takes_a_card_from_the_suitcase():
    state = at_the_gate(SILK, (1, Offer(3, "apple")))
    state = play(GAME, state, (0, Demand(1, 7, "silk")), (1, Accept()))
    assert [own[1:] for own in state.players[:2]] == [(57, (), ("silk",)), (43, ("apple",), ())]


def test_a_bounty_lapses_on_a_pass_and_comes_before_a_bribe_that_it_leaves_short():
    state = at_the_gate(SILK, (1, Bounty(2, 4)), (1, Offer(5)), coins=6)
    assert play(GAME, state, (0, Pass(2))).players[1].coins == 6
    state, found = GAME.apply(play(GAME, state, (0, Inspect(2))), 0, Pass(1))
    assert (found[0].promised, found[0].paid, state.players[1].coins) == (5, 2, 0)


def test_a_royal_good_declared_as_its_legal_good_is_a_lie():
    _, (inspected, paid) = GAME.apply(at_the_gate(("apple", "green_apples")), 0, Inspect(1))
    assert (inspected.seized, paid.seat, paid.coins) == (("green_apples",), 1, 3)


@pytest.mark.parametrize(
    ("stall", "contraband", "given", "forgiven"),
    [
        (("apple", "bread", "cheese", "chicken"), ("silk",), ("apple", "bread", "cheese"), 0),
        (("chicken",), ("mead", "pepper"), ("chicken", "pepper"), 0),
        (("apple",), (), ("apple",), 5),
    ],
)
def test_a_penalty_takes_coins_then_the_cheapest_legal_goods(stall, contraband, given, forgiven):
    state = at_the_gate(("mead", "silk"), coins=1, stall=stall, contraband=contraband)
    assert GAME.apply(state, 0, Inspect(1))[1][-1] == events.PenaltyPaid(1, 0, 1, given, forgiven)


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((5, 3, 2, 0), ((0,), 15, (1,), 10)),
        ((5, 5, 2, 0), ((0, 1), 12, (), 0)),
        ((5, 2, 2, 2), ((0,), 15, (1, 2, 3), 3)),
        ((0, 1, 0, 0), ((1,), 15, (), 0)),
        ((0, 0, 0, 0), ((), 0, (), 0)),
    ],
)
def test_kings_and_queens(counts, expected):
    assert crown(GAME.rules, "cheese", counts)[2:] == expected


@pytest.mark.parametrize(
    ("second", "winners", "words"),
    [
        (
            Player((), 12, (), ()),
            (0,),
            "legal cards on the stall: 1 for Ann and 0 for Bo",
        ),
        (
            Player((), 9, ("apple",), ("silk",)),
            (1,),
            "contraband cards on the stall: 1 for Bo and 0 for Ann",
        ),
        (Player((), 10, ("apple",), ()), (0, 1), "stands on contraband cards"),
    ],
)
def test_a_tie_goes_to_legal_cards_and_then_to_contraband(second, winners, words):
    game = meez.new_game(
        "sheriff_box", 3, options={"apple.king": 0, "apple.queen": 0, "silk.value": 1}
    )
    players = (Player((), 10, ("apple",), ()), second, Player((), 0, (), ()))
    state = random_record(game, 0).states[-1]._replace(players=players)
    assert game.outcome(state).winners == winners
    assert words in tie_in(game, state).told(NAMES).tell()


def test_each_payment_and_each_crown_is_a_stage_of_its_own():
    state = at_the_gate(SILK, (2, Bounty(1, 4)))
    coins = [at.players[0].coins for _, at in GAME.stages(state, 0, Inspect(1))]
    assert coins == [54, 54]  # the bounty and the opening; the penalty is the move's own state
    record = random_record(GAME, 0)
    seat, move, found = record.steps[-1]
    stages = GAME.stages(record.states[-2], seat, move)
    assert [type(found[count - 1]) for count, at in stages if at.turn.phase == "crowning"] == [
        events.StallShown,
        *[events.Crowned] * 4,
    ]


@pytest.mark.parametrize(
    ("moves", "allowed"),
    [
        ([(1, Exchange()), (2, Exchange(("silk",)))], True),
        ([(1, Exchange(("silk",)))], False),
    ],
)
def test_an_exchange_can_be_taken_back_only_if_it_drew_nothing(moves, allowed):
    state, steps = start(), []
    for seat, move in moves:
        state, found = GAME.apply(state, seat, move)
        steps.append(Step(seat, move, found))
    assert GAME.can_take_back(steps) == allowed


def test_keeping_a_short_hand_draws_and_so_cannot_be_taken_back():
    state, found = GAME.apply(start(hand=HAND[:2]), 1, Exchange())
    assert len(state.players[1].hand) == 6
    assert not GAME.can_take_back([Step(1, Exchange(), found)])


def test_a_merchant_with_no_cards_sits_out_and_a_round_with_no_suitcase_counts():
    state = start()
    empty = tuple(own._replace(hand=()) for own in state.players)
    state = state._replace(players=empty, centre=state.centre._replace(deck=()))
    state = play(GAME, state, (1, Exchange()), (2, Exchange()))
    assert refusal(GAME, state, 1, Load(APPLES)) == "wrong_step"
    state, found = GAME.apply(state, 3, Exchange())
    assert [event.seat for event in found if type(event) is events.SatOut] == [1, 2, 3]
    assert state.turn[:3] == (2, 1, "pack")


def test_a_record_whose_draws_run_out_is_refused():
    record = sample("whole/sheriff_box-quick")
    del record["deal"]["draws"][30:]
    with pytest.raises(meez.RecordError, match="run out after 30 cards"):
        meez.parse_record(json.dumps(record))


def test_a_guess_keeps_what_promises_have_told_of_a_stall():
    def guesses(promised, seat):
        state, found = GAME.apply(at_the_gate(SILK, (1, Offer(0, promised))), 0, Pass(1))
        view, seen = GAME.view(state, None), [GAME.seen(event, None) for event in found]
        return {GAME.imagine(view, seen, Random(n)).players[seat].contraband for n in range(40)}

    assert guesses("silk", 0) == {("silk",)}
    assert ("mead",) in guesses("pepper", 1) - guesses("mead", 1)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"silk.queen": 5}, "figure_needs_another"),
        ({"silk.times": 2}, "figure_needs_another"),
        ({"apple.counts_as": "cheese"}, "legal_royal_good"),
        ({"silk.counts_as": "mead"}, "unknown_card"),
        ({f"{good}.count": 0 for good in ("apple", "cheese", "bread", "chicken")}, "cannot_deal"),
    ],
)
def test_figures_that_do_not_fit_together_are_refused(options, code):
    with pytest.raises(meez.RulesError) as refused:
        meez.new_game("sheriff_box", 4, options=options)
    assert refused.value.code == code


def test_a_move_names_a_player_once_the_names_are_known():
    words = GAME.describe_move(Demand(2, 4, "silk"))
    assert words.tell() == "Demand 4 coins and 1 silk from Player 3"
    assert with_names(words, NAMES).tell() == "Demand 4 coins and 1 silk from Cy"
