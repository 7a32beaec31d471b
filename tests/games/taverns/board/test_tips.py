"""Wherever a tip comes up in real games, what it says then happens."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import pytest

import meez
from meez.core.language import LANGUAGES
from meez.games.taverns.board.presenter import BOARD
from meez.games.taverns.cards import STAFF
from meez.games.taverns.events import IncomePaid, PhaseBegan, Rolled, Served
from meez.games.taverns.moves import Buy, Hire

HOUSE_RULES = {
    "target_points": 15,
    "max_rounds": 9,
    "max_staff": 3,
    "max_cards": 4,
    "max_green_dice": 3,
}
GAMES = [
    meez.new_game("taverns", 4, "classic"),
    meez.new_game("taverns", 3, "fair_quick"),
    meez.new_game("taverns", 2, "classic", HOUSE_RULES),
]


class Showing(NamedTuple):
    """A tip came up for `seat`, after `moves` moves of the record."""

    record: meez.Record
    moves: int
    seat: int
    event: object
    figures: list[int]

    @property
    def rules(self):
        return self.record.game.rules

    def view(self, later=0):
        return self.record.game.view(self.record.states[self.moves + later], self.seat)

    def own(self, later=0):
        return self.view(later).taverns[self.seat]

    def legal_moves(self):
        return self.record.game.legal_moves(self.record.states[self.moves], self.seat)

    def later_events(self, kind):
        events = [event for step in self.record.steps[self.moves :] for event in step.events]
        return [event for event in events if type(event) is kind and event.seat == self.seat]

    def later_states(self):
        return self.record.states[self.moves :]

    def later_purchases(self):
        """Every card that the seat could still buy, at any time."""
        game = self.record.game
        moves = [
            move
            for state in self.later_states()
            if state.phase == "improve"
            for move in game.legal_moves(state, self.seat)
        ]
        return {move.card for move in moves if isinstance(move, Buy)}


@cache
def records():
    bots = ("normal", "easy")
    return [meez.play(game, bot, seed=seed) for game in GAMES for bot in bots for seed in range(2)]


@cache
def all_showings():
    found = defaultdict(list)
    for record in records():
        game = record.game
        tips = [
            (tip, list(map(int, re.findall(r"\d+", str(tip.text))))) for tip in BOARD.tips(game)
        ]
        for moves, step in enumerate(record.steps, 1):
            for seat in range(game.players):
                view = game.view(record.states[moves], seat)
                for tip, figures in tips:
                    events = [e for e in step.events if tip.explains(game.seen(e, None))]
                    events = [event for event in events if event.seat == seat]
                    for event in [None] if tip.holds(view) else events:
                        found[tip.key].append(Showing(record, moves, seat, event, figures))
    return found


def showings(key):
    assert all_showings()[key], "no game brought it up"
    return all_showings()[key]


def test_the_last_round_is_told_in_every_game_that_the_points_end():
    for at in showings("last-round"):
        assert at.figures == [at.rules.target_points]
        assert at.record.states[-1].stock.round == at.view().round
    ended = {record for record in records() if record.outcome.ending == "points"}
    assert {at.record for at in showings("last-round")} == ended


def test_the_round_limit():
    for at in showings("round-limit"):
        assert at.figures == [at.record.states[-1].stock.round]


def test_no_card_can_be_bought_past_the_limit():
    for at in showings("most-cards"):
        assert at.figures == [len(at.own().fittings.cards)]
        assert not at.later_purchases()


def test_no_staff_can_be_bought_past_the_limit():
    for at in showings("most-staff"):
        staff = [card for card in at.own().fittings.cards if at.rules.pile_of(card) == STAFF]
        assert at.figures == [at.rules.waiters + len(staff)]
        assert STAFF not in map(at.rules.pile_of, at.later_purchases())


def test_no_green_die_is_rolled_past_the_limit():
    for at in showings("most-green"):
        assert {len(roll.green) for roll in at.later_events(Rolled)} <= {*at.figures}


def test_a_card_at_its_own_limit_is_on_offer():
    for at in showings("card-limit"):
        offered, owned = sum(at.view().offer, ()), at.own().fittings.cards
        full = {card for card in owned if owned.count(card) == at.rules.cards[card].limit}
        assert full & {*offered}
        assert not full & at.later_purchases()


def test_a_clash_goes_to_whoever_is_ahead():
    for at in showings("lost-pick"):
        order = at.view(-1).pick_order
        assert order.index(at.event.taken_by) < order.index(at.seat)


def test_the_order_has_turned_round_only_where_the_rules_turn_it():
    for at in showings("back-and-forth"):
        assert at.rules.pick_order == "back_and_forth"
        assert at.view().pick_order[-1] == at.view().first


def test_a_special_guests_die_is_rolled_from_the_next_round_on():
    for at in showings("special"):
        (most,) = at.figures
        expected = min(most, at.own(-1).fittings.green_dice + 1)
        assert all(expected <= len(roll.green) <= most for roll in at.later_events(Rolled))


def test_hiring_uses_a_green_die_up():
    for at in showings("green-die"):
        assert len(at.own().dice.green) == len(at.own(-1).dice.green) - 1


def test_with_full_chairs_every_hire_replaces_a_guest():
    for at in showings("full-chairs"):
        assert len(at.own().seated) == at.own().fittings.chairs
        leavers = {move.replace for move in at.legal_moves() if isinstance(move, Hire)}
        assert leavers == {*at.own().seated}


def test_a_guest_who_waits_is_still_seated_after_the_phase():
    for at in showings("waiting"):
        after = next(state for state in at.later_states() if state.phase != "improve")
        waiting = at.own().seated
        assert waiting
        assert after.taverns[at.seat].seated[: len(waiting)] == waiting


def test_a_gold_die_is_any_number_within_its_figures():
    counted = {
        at.rules.guests[served.card].target - sum(served.white)
        for at in showings("gold-die")
        for served in at.later_events(Served)
        if served.gold == 1
    }
    assert [min(counted), max(counted)] == showings("gold-die")[0].figures


def test_one_guest_comes_for_free():
    for at in showings("free-guest"):
        assert at.own().seated == (*at.own(-1).seated, at.event.card)
        assert at.own().coins == at.own(-1).coins


def test_income_comes_as_the_serve_phase_begins():
    for at in showings("income"):
        assert isinstance(at.event, IncomePaid)
        assert PhaseBegan("serve") in at.record.steps[at.moves - 1].events
        assert at.own().coins == at.own(-1).coins + at.event.coins


def test_end_points_do_not_count_toward_the_target():
    for at in showings("end-points"):
        assert at.figures == [at.rules.target_points]
        assert at.own().points == at.own(-1).points
    assert any(at.view().scores[at.seat] > at.own().points for at in showings("end-points"))


def test_a_bought_die_is_rolled_in_the_next_round():
    for at in showings("new-dice"):
        before = at.own(-1)
        assert at.own().dice == before.dice
        had = before.fittings.white_dice + before.fittings.gold_dice
        assert all(len(roll.white) + roll.gold > had for roll in at.later_events(Rolled))


def test_a_tip_that_the_rules_make_false_is_left_out():
    game = meez.new_game("taverns", 2, "classic", {"max_green_dice": 2})
    assert not {"special", "back-and-forth"} & {tip.key for tip in BOARD.tips(game)}


def test_a_spectator_has_no_tavern_to_be_told_about():
    record = records()[0]
    views = [record.game.view(state, None) for state in record.states]
    assert not any(tip.holds(view) for tip in BOARD.tips(record.game) for view in views)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_tip_is_one_line(language):
    assert max(len(tip.text.tell(language)) for tip in BOARD.tips(GAMES[1])) <= 100
