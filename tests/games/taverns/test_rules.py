"""The rules' own examples and rulings, on the card figures of the referee's records."""

from random import Random

import pytest

import meez
from meez.conformance.random_play import refusal
from meez.games.taverns import Buy, Done, Hire, Reroll, Seat, Serve, events
from meez.games.taverns.best_serving import best_served, points_then_coins, serve_all
from tests.support.games import play, sample

RULES = sample("whole/taverns-classic-2")["rules"]
KEEP = ((0, Reroll()), (1, Reroll()))
BOTH_DONE = ((0, Done()), (1, Done()))


def table(dice="24111" + "44", first=0, seated="miller-4 herald-2 minstrel-1", top=None, **options):
    """Two seats that roll the same dice. `top` gives the top cards of some piles."""
    game = meez.new_game("taverns", 2, RULES, {"start.seated": seated, "chairs": 4, **options})
    deal = game.deal(Random(0), first)
    piles = {pile: (*cards.split(), *getattr(deal, pile)) for pile, cards in (top or {}).items()}
    return game, game.start(deal._replace(dice=(dice + "6" * 400,) * 2, **piles))


def in_phase(phase, **setting):
    game, state = table(**setting)
    while state.phase != phase:
        state = play(game, state, *(KEEP if state.phase == "roll" else BOTH_DONE))
    return game, state


def next_round(game, state):
    number = state.stock.round
    while state.stock.round == number and (seats := game.to_move(state)):
        state = play(game, state, (seats[0], Reroll() if state.phase == "roll" else Done()))
    return state


def test_a_reroll_takes_the_next_digits_white_first():
    game, state = table(dice="24111" + "44" + "653")
    dice = play(game, state, (0, Reroll([1, 1], [4]))).taverns[0].dice
    assert (dice.white, dice.green, dice.gold) == ((1, 2, 4, 5, 6), (3, 4), 2)


@pytest.mark.parametrize(("white", "gold"), [([2, 4], 0), ([2], 1), ([], 1)])
def test_a_target_of_six_is_served_by_a_two_and_a_four_or_with_gold(white, gold):
    game, state = in_phase("serve")
    tavern = play(game, state, (0, Serve("miller-4", white, gold))).taverns[0]
    assert (tavern.coins, tavern.points, tavern.seated) == (9, 1, ("herald-2", "minstrel-1"))


def test_every_die_given_counts_at_least_one():
    assert refusal(*in_phase("serve"), 0, Serve("miller-4", [2, 4], 1)) == "wrong_sum"


def test_the_best_plan_serves_as_much_as_the_dice_allow():
    game, state = in_phase("serve")
    own = state.taverns[0]
    plan = serve_all(game.rules, own, best_served(game.rules, own, points_then_coins))
    state = play(game, state, *[(0, move) for move in plan])
    assert (state.taverns[0].points, state.taverns[0].seated) == (1, ("minstrel-1",))


def test_hiring_takes_the_price_and_uses_up_the_green_die():
    game, state = in_phase("hire", top={"guests": "miller-4"})
    tavern = play(game, state, (0, Hire("miller-4")), (1, Done())).taverns[0]
    assert (tavern.coins, tavern.dice.green, tavern.seated[-1]) == (4, (4,), "miller-4")


@pytest.mark.parametrize("first", [0, 1])
def test_turn_order_and_not_speed_settles_a_card_that_two_want(first):
    game, state = in_phase("hire", top={"guests": "knight-4 baker-1 baker-2 baker-3"}, first=first)
    state, settled = game.apply(play(game, state, (1, Hire("knight-4"))), 0, Hire("knight-4"))
    assert settled[-1] == events.PickLapsed(1 - first, "knight-4", first)
    assert [state.taverns[seat].coins for seat in (first, 1 - first)] == [3, 8]
    assert game.to_move(state) == (0, 1)


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("order", "turns"), [("turn", 0), ("back_and_forth", 1)])
def test_back_and_forth_the_last_player_wins_the_second_hire_and_the_first_purchase(
    first, order, turns
):
    top = {"guests": "knight-4 baker-4 baker-1 baker-2", "staff": "server host"}
    setting = {"pick_order": order, "starting_coins": 30, "chairs": 6}
    game, state = in_phase("hire", top=top, first=first, **setting)
    for card, winner in (("knight-4", first), ("baker-4", first ^ turns)):
        assert game.view(state, None).pick_order[0] == winner
        state, settled = game.apply(play(game, state, (1, Hire(card))), 0, Hire(card))
        assert settled[-1] == events.PickLapsed(1 - winner, card, winner)
    state = play(game, state, *BOTH_DONE, *BOTH_DONE)
    for card, winner in (("server", first ^ turns), ("host", first)):
        state, settled = game.apply(play(game, state, (1, Buy(card))), 0, Buy(card))
        assert settled[-1] == events.PickLapsed(1 - winner, card, winner)
    assert game.view(next_round(game, state), None).pick_order == (1 - first, first)


def test_the_order_turns_round_only_when_all_the_picks_are_open():
    game, before = in_phase("hire", top={"guests": "knight-4 baker-4"}, pick_order="back_and_forth")
    before = play(game, before, (1, Hire("baker-4")))
    after = play(game, before, (0, Hire("knight-4")))
    ((_, half_open),) = game.stages(before, 0, Hire("knight-4"))
    assert [game.view(state, None).pick_order for state in (half_open, after)] == [(0, 1), (1, 0)]


def test_others_see_that_a_player_has_picked_but_not_what():
    game, state = in_phase("hire", top={"guests": "knight-4"})
    state, (picked,) = game.apply(state, 0, Hire("knight-4"))
    for seat in (None, 1):
        assert (game.view(state, seat).picked, game.view(state, seat).picks) == ((0,), ())
        assert game.seen(picked, seat) == (0, None, None)
    assert game.view(state, 0).picks[0].card == "knight-4"


def test_a_replaced_guest_goes_under_its_own_pile_and_its_green_die_stays():
    game, state = in_phase("hire", top={"guests": "knight-4"}, chairs=3)
    state = play(game, state, (0, Hire("knight-4", "herald-2")), (1, Done()))
    assert state.stock.piles.specials[-1] == "herald-2"
    assert len(next_round(game, state).taverns[0].dice.green) == 2


@pytest.mark.parametrize(("most", "rolled"), [(4, 3), (2, 2)])
def test_a_special_guests_die_is_rolled_from_the_next_round_up_to_the_limit(most, rolled):
    game, state = in_phase("hire", max_green_dice=most, **{"start.hand": "mayor-1"})
    state = play(game, state, (0, Seat("mayor-1")))
    assert len(state.taverns[0].dice.green) == 2
    assert len(next_round(game, state).taverns[0].dice.green) == rolled


def test_a_staff_card_for_five_coins_gives_a_gold_die_from_the_next_round():
    game, state = in_phase("improve", top={"staff": "server"})
    state = play(game, state, (0, Buy("server")), (1, Done()))
    assert (state.taverns[0].coins, state.taverns[0].dice.gold) == (3, 2)
    assert next_round(game, state).taverns[0].dice.gold == 3


def test_income_is_paid_as_the_serve_phase_starts():
    game, state = in_phase("improve", top={"equipment": "cashbox"})
    state = next_round(game, play(game, state, (0, Buy("cashbox"))))
    assert play(game, state, *KEEP).taverns[0].coins == 3
    assert play(game, state, *KEEP, *BOTH_DONE).taverns[0].coins == 5


def test_a_round_ends_with_one_free_guest_each_in_turn_order_and_a_new_first_player():
    offer = "baker-1 baker-2 baker-3 baker-4"
    game, state = table(top={"guests": f"{offer} monk-1 monk-2"}, first=1, chairs=6)
    state = next_round(game, state)
    assert [tavern.seated[3:] for tavern in state.taverns] == [("monk-2",), ("monk-1",)]
    assert (state.stock.piles.guests[-4:], state.stock.first) == (tuple(offer.split()), 0)


def test_served_guests_can_go_back_under_their_pile():
    game, state = in_phase("serve", served_guests="deck")
    state = next_round(game, play(game, state, (0, Serve("herald-2", gold=2))))
    assert state.stock.piles.specials[-1] == "herald-2"


def test_the_round_in_which_the_target_is_reached_is_played_out():
    setting = {"target_points": 1, "starting_coins": 15, "top": {"equipment": "tapestry"}}
    game, state = in_phase("serve", **setting)
    state = play(game, state, (0, Serve("miller-4", gold=1)), *BOTH_DONE, (1, Buy("tapestry")))
    assert game.view(state, None).last_round
    outcome = game.outcome(next_round(game, state))
    assert (outcome.scores, outcome.winners, outcome.ending) == ((1, 2), (1,), "points")


def test_a_table_may_say_done_only_for_a_player_with_no_other_move():
    game, state = in_phase("improve", starting_coins=0)
    assert game.formality(state, 0) == Done()
    game, state = in_phase("serve")
    assert game.formality(state, 0) is None


def test_imagined_piles_keep_the_cards_that_were_seen_to_go_under_them():
    game = meez.new_game("taverns", 2, RULES)
    record = meez.Record.from_moves(game, game.deal(Random(0)), [*KEEP, *BOTH_DONE * 3])
    state = record.states[-1]
    guess = game.imagine(game.view(state, 0), record.seen(0), Random(1)).stock.piles.guests
    assert guess[-4:] == state.stock.piles.guests[-4:] == record.states[0].offer.guests
    assert guess != state.stock.piles.guests
