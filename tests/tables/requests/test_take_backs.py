"""A take-back restores the position, undoes one tap and wins no time."""

from collections import Counter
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


def suitcase(party):
    card = party.read(1)["legal_moves"][0]["cards"]
    return {"type": "load", "cards": card}, {
        "type": "declare",
        "goods": {"apple": sum(card.values())},
    }


def tap(party, seat, moves):
    """Loads a suitcase, and with two moves declares it too."""
    load, *more = suitcase(party)[:moves]
    party.act(seat, "move", decision=party.read(seat)["decision"], move=load, more=more)


def take_back(party, seat):
    party.act(seat, "take_back", decision=party.snapshot(seat)["take_back"])


def test_one_take_back_undoes_a_whole_tap(site):
    party = site.start()
    before = party.read(1)["view"]
    tap(party, 1, 2)
    take_back(party, 1)
    assert party.read(1)["view"] == before


def test_a_tap_is_made_whole_or_not_at_all_and_only_once(site):
    party = site.start()
    before, (load, declare) = party.read(1), suitcase(party)
    body = {"decision": before["decision"], "move": load}
    assert party.ask(1, "move", **body, more=[{**declare, "bribe": 99}]).status_code == 422
    assert party.ask(1, "move", **body, more=[declare, {"type": "pass"}]).status_code == 409
    assert party.read(1) == before
    for _resend in range(2):
        party.act(1, "move", **body, more=[declare])
    assert party.read()["version"] == before["version"] + 2


def test_a_move_is_taken_back_and_replaced_in_one_change_or_stays(site):
    party = site.start()
    first, other = party.read(1)["legal_moves"][:2]
    decision = party.move(1, lambda _: first)["decision"]
    loaded = party.read(1)
    assert party.ask(1, "take_back", decision=decision, move={"type": "pass"}).status_code == 422
    assert party.read(1) == loaded
    for _resend in range(2):
        party.act(1, "take_back", decision=decision, move=other)
    now = party.read(1)
    assert now["version"] == loaded["version"] + 2
    assert Counter(now["view"]["suitcase"]) == other["cards"]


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
