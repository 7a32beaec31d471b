"""The positions inside a move, held against figures that are worked out from its events alone."""

from collections import Counter
from random import Random

import pytest

import meez
from meez.games.taverns import events as ev
from meez.games.taverns.board.presenter import pause_after, present
from tests.support.house_rules import house_rules

RULES = {
    "classic": {"game": "taverns", "extends": "classic", "options": {"max_rounds": 8}},
    "contested": house_rules(guest_offer=1, target_points=99, starting_coins=99),
}


def moves(rules, seed):
    """Each move of a random game: the state before, its stages with the last, and its events."""
    game, rng = meez.new_game("taverns", 3, RULES[rules]), Random(seed)
    state = game.start(game.deal(rng))
    while seats := game.to_move(state):
        seat = rng.choice(seats)
        move = rng.choice(game.legal_moves(state, seat))
        after, events = game.apply(state, seat, move)
        yield game, state, [*game.stages(state, seat, move), (len(events), after)], events
        state = after


def figures(view):
    return {
        "round": view.round,
        "phase": view.phase,
        "picked": {*view.picked},
        "coins": [tavern.coins for tavern in view.taverns],
        "seated": [Counter(tavern.seated) for tavern in view.taverns],
        "offer": Counter(sum(view.offer, ())),
        "white": [tavern.dice.white for tavern in view.taverns],
    }


def figures_after(rules, view, events):
    now = figures(view)
    for event in events:
        match event:
            case ev.Picked(seat):
                now["picked"].add(seat)
            case ev.PickLapsed(seat):
                now["picked"].remove(seat)
            case ev.Hired(seat, card) | ev.Bought(seat, card):
                now["picked"].remove(seat)
                now["offer"][card] -= 1
                now["coins"][seat] -= (rules.guests.get(card) or rules.cards[card]).price
                if isinstance(event, ev.Hired):
                    now["seated"][seat] += Counter([card])
                    now["seated"][seat] -= Counter([event.replace])
            case ev.PhaseBegan(phase):
                now["phase"] = phase
            case ev.GuestArrived(seat, card):
                now["seated"][seat][card] += 1
            case ev.OfferDealt(offer):
                now["offer"] = Counter(sum(offer, ()))
    return now


@pytest.mark.parametrize("rules", RULES)
def test_each_stage_shows_what_its_events_did_and_nothing_later(rules):
    for game, before, stages, events in moves(rules, seed=1):
        for shown, state in stages[:-1]:
            expected = figures_after(game.rules, game.view(before, None), events[:shown])
            assert figures(game.view(state, None)) == expected
            for seat in range(game.players):
                view = game.view(state, seat)
                assert {pick.seat for pick in view.picks} == {seat} & expected["picked"]
                assert present(game, view, "en")["choices"] is None


def test_picks_the_phase_the_income_the_round_and_the_end_each_have_a_moment_to_themselves():
    held = set()
    for rules in RULES:
        for _, _, stages, events in moves(rules, seed=1):
            ends = [shown for shown, _ in stages]
            assert ends == sorted({*ends})
            for start, end in zip([0, *ends], ends, strict=False):
                kinds = [type(event).__name__ for event in events[start:end] if pause_after(event)]
                assert len(kinds) < 2 or {*kinds} in ({"IncomePaid"}, {"GuestArrived"})
                held.update(kinds)
    assert held == {
        *("Hired", "Bought", "PickLapsed", "Served", "IncomePaid"),
        *("PhaseBegan", "GuestArrived", "RoundBegan", "GameEnded"),
    }
