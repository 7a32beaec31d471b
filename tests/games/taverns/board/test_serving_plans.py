from meez.games.taverns.board.serving_plans import best_plan
from tests.games.taverns.serving_puzzles import GAME, puzzle, servable_sets, served_by


def takings(cards):
    guests = [GAME.rules.guests[card] for card in cards]
    return sum(guest.points for guest in guests), sum(guest.coins for guest in guests), len(guests)


def test_the_plan_takes_as_much_as_any_set_of_guests_that_can_be_served():
    for seed in range(80):
        state = puzzle(seed)
        tavern = state.taverns[0]
        served = served_by(state, best_plan(GAME.rules, tavern))
        assert takings(served) == max(map(takings, servable_sets(tavern))), seed


def test_a_search_that_is_cut_short_still_gives_a_plan_that_can_be_played():
    state = puzzle(1)
    hasty = served_by(state, best_plan(GAME.rules, state.taverns[0], most_tries=1))
    assert 0 < len(hasty) < len(best_plan(GAME.rules, state.taverns[0]))
