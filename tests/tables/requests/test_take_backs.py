"""A take-back restores the position, undoes one tap and wins no time."""

from random import Random

import pytest

from meez import new_game
from meez.core.to_json import to_json
from meez.tables.model.entries import Moved, Started, TookBack
from meez.tables.model.reducer import apply_entry, apply_with_formalities
from meez.tables.model.take_backs import retractable
from meez.tables.model.unstored import unstored_table
from tests.support.server import serving, until


def poor_taverns(seed):
    """Each table of a random game in which the table often says "done" for a player."""
    rng = Random(seed)
    game = new_game("taverns", 2, options={"starting_coins": 0, "max_rounds": 4})
    started = Started(to_json(game.deal(rng)))
    table, _ = apply_with_formalities(unstored_table(game, ["A", "B"]), [started], 0)
    while not (match := table.match).outcome:
        seat = rng.choice(list(match.decisions))
        move = game.write_move(rng.choice(game.legal_moves(match.state, seat)))
        table, _ = apply_with_formalities(table, [Moved(seat, move)], 0)
        yield table


def across_a_phase():
    """Offers whose seat has since been said "done" for, after another player's move."""
    for seed in range(60):
        for table in poor_taverns(seed):
            for seat in (0, 1):
                moves = retractable(table.match, seat)
                if moves and moves[-1].version - moves[0].version >= len(moves):
                    yield table, seat, moves


def test_a_later_done_that_the_table_said_goes_back_with_the_move():
    kinds = set()
    for table, seat, moves in across_a_phase():
        game, move = table.game, moves[0].step.move
        back, made = apply_with_formalities(table, [TookBack(seat, [m.version for m in moves])], 0)
        assert len(made) == 1
        again, _ = apply_with_formalities(back, [Moved(seat, game.write_move(move))], 0)
        assert again.match.state == table.match.state
        kinds.add(game.write_move(move)["type"])
    assert {"serve", "done"} <= kinds


def test_a_stored_take_back_that_left_that_done_in_place_opens_as_it_did():
    table, seat, moves = next(
        (table, seat, moves)
        for table, seat, moves in across_a_phase()
        if table.game.write_move(moves[0].step.move)["type"] == "serve"
    )
    old = [
        logged.version for at, logged in enumerate(moves) if logged.version == moves[0].version + at
    ]
    state = table.game.start(table.match.deal)
    for logged in table.match.moves:
        if logged.version not in old:
            state, _ = table.game.apply(state, logged.step.seat, logged.step.move)
    assert apply_entry(table, TookBack(seat, old), 0).match.state == state


def tap(party, seat, moves):
    """Makes the first legal move so many times, as one tap."""
    for count in range(moves):
        table = party.read(seat)
        move = table["legal_moves"][0]
        party.act(seat, "move", decision=table["decision"], move=move, continues=count > 0)


def take_back(party, seat):
    party.act(seat, "take_back", decision=party.snapshot(seat)["take_back"])


def test_one_take_back_undoes_a_whole_tap(site):
    party = site.start()
    before = party.read(1)["view"]
    tap(party, 1, 2)
    take_back(party, 1)
    assert party.read(1)["view"] == before


def test_a_program_takes_back_one_move_at_a_time(site):
    party = site.start()
    party.move(1)
    party.move(1)
    take_back(party, 1)
    assert party.read(1)["view"]["step"] == "declare"


@pytest.mark.parametrize("moves", [1, 2])
def test_taking_back_wins_no_time(sqlite_url, clock, moves):
    with serving(sqlite_url) as site:
        party = site.start(timer=4)
        for left in (3, 2):
            tap(party, 1, moves)
            clock.now += 1
            take_back(party, 1)
            assert party.snapshot()["clocks"][1] == left
        tap(party, 1, moves)
        offered = party.snapshot(1)
        assert offered["take_back_seconds"] == 1
        clock.now += 1.5
        assert party.snapshot(1)["take_back"] is None
        party.act(1, "take_back", decision=offered["take_back"])  # as a program may
        assert party.snapshot()["clocks"][1] == 0.5
        clock.now += 1
        assert until(lambda: party.logged("table_timed_out"))[0]["seat"] == 1


def test_a_pause_is_not_counted_against_a_take_back(sqlite_url, clock):
    with serving(sqlite_url) as site:
        party = site.start(timer=30)
        tap(party, 1, 1)
        party.act(0, "pause", paused=True)
        clock.now += 45
        party.act(0, "pause", paused=False)
        take_back(party, 1)
        assert party.snapshot()["clocks"][1] == 30
