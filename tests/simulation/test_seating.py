from collections import Counter
from math import factorial

import pytest

from meez.core.game import MOST_PLAYERS
from meez.simulation.seating import MOST_GAMES, game_seed, seating_of

every_count = pytest.mark.parametrize("players", range(2, 7))


def seatings(players, games=None):
    return [seating_of(players, number) for number in range(games or factorial(players) * players)]


def followers(cycle):
    return Counter(
        pair
        for _, entries in cycle
        for pair in zip(entries, entries[1:] + entries[:1], strict=True)
    )


@pytest.mark.parametrize("players", [1, 2, 3, 4, 5, 6, 7, 12, MOST_PLAYERS])
def test_each_block_gives_every_bot_every_seat_and_every_place_once(players):
    cycle = seatings(players, 720 * players)
    for start in range(0, len(cycle), players):
        block = cycle[start : start + players]
        seats = {(entry, seat) for _, entries in block for seat, entry in enumerate(entries)}
        places = {
            (entry, (seat - first) % players)
            for first, entries in block
            for seat, entry in enumerate(entries)
        }
        assert len(seats) == len(places) == players**2


@every_count
def test_a_cycle_has_every_order_with_every_first_seat_once(players):
    cycle = seatings(players)
    assert len(set(cycle)) == len(cycle) == factorial(players) * players


@every_count
def test_even_a_short_run_has_each_bot_follow_each_other_about_as_often(players):
    for games in range(players * (players + 1), min(len(seatings(players)), 720) + 1, players):
        counts = followers(seatings(players)[:games])
        assert len(counts) == players * (players - 1)
        assert max(counts.values()) - min(counts.values()) <= 3 * players


@pytest.mark.parametrize("players", [7, 8, 12, MOST_PLAYERS])
def test_at_a_large_table_each_bot_follows_each_other_equally_often(players):
    counts = followers(seatings(players, 2 * players * (players - 1)))
    assert len(counts) == players * (players - 1)
    assert len(set(counts.values())) == 1


def test_a_seed_seats_its_games_as_in_the_first_release():
    assert [seating_of(6, number) for number in (7, 1000)] == [
        (1, (2, 1, 3, 5, 4, 0)),
        (5, (3, 4, 0, 1, 2, 5)),
    ]


def test_runs_with_neighbouring_seeds_share_no_game():
    numbers = (0, 1, MOST_GAMES - 1)
    assert len({game_seed(run, number) for run in range(3) for number in numbers}) == 9
