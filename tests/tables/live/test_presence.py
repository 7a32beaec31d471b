"""Leaving, returning and the host's succession, on a clock that the test holds."""

import pytest

from meez.tables.live.presence import Presence
from meez.tables.model.auto_moves import auto_moves
from meez.tables.model.entries import Attendance, Deputised, Moved, Opened, Seated
from meez.tables.model.reducer import apply_with_formalities, first_version
from meez.tables.model.tokens import Caller
from meez.tables.requests import host, player, seats

HOST, SHERIFF, MERCHANT, THIRD = "host", "seat 0", "seat 1", "seat 2"


def set_up(table, at=0, **settings):
    made = host.configure(table, Caller(HOST), host.RulesChoice(), settings)
    return apply_with_formalities(table, made, at)[0]


@pytest.fixture
def table():
    """A game in which seat 1 is to load. Seat 0 is the host's."""
    bare = first_version(
        "id", Opened("", HOST, ""), host.first_layout("sheriff", 3, "classic", {}), 0
    )
    seated = [Seated(seat, f"P{seat}", f"seat {seat}", host=seat == 0) for seat in range(3)]
    lobby = set_up(apply_with_formalities(bare, seated, 0)[0], first=0)
    return apply_with_formalities(lobby, [seats.deal(lobby)], 0)[0]


def attendance_changes(table, now, on_page=(), by_api=(), steady_since=0):
    presence = Presence(patience=60, now=0)
    presence.mark_heard(list(on_page), True, now)
    presence.mark_heard(list(by_api), False, now)
    return presence.attendance_changes(table, steady_since, now)


def test_a_player_is_away_after_a_minute_s_silence_and_back_at_once(table):
    assert attendance_changes(table, 59, [SHERIFF, THIRD]) == []
    assert attendance_changes(table, 61, [SHERIFF, THIRD]) == [Attendance(1, away=True)]
    table, _ = apply_with_formalities(table, [Attendance(1, away=True)], 61)
    assert attendance_changes(table, 62, [SHERIFF, THIRD], [MERCHANT]) == [
        Attendance(1, away=False)
    ]


def test_no_one_is_away_while_no_one_waits_on_a_page(table):
    assert attendance_changes(table, 999, by_api=[SHERIFF]) == []


def test_the_server_s_downtime_is_no_one_s_silence(table):
    assert attendance_changes(table, 999, [THIRD], steady_since=990) == []


def test_the_host_s_powers_pass_on_and_on_and_return_with_the_host(table):
    table, made = apply_with_formalities(
        table, attendance_changes(table, 61, [MERCHANT, THIRD]), 61
    )
    assert made == [Attendance(0, away=True), Deputised(1)]
    table, _ = apply_with_formalities(table, attendance_changes(table, 130, [THIRD]), 130)
    assert [table.is_host(Caller(who)) for who in (MERCHANT, THIRD)] == [False, True]
    table, _ = apply_with_formalities(table, attendance_changes(table, 131, [SHERIFF, THIRD]), 131)
    assert [table.is_host(Caller(who)) for who in (SHERIFF, THIRD)] == [True, False]


def test_a_stand_in_plays_only_while_someone_waits_and_the_host_allows(table):
    table, _ = apply_with_formalities(table, [Attendance(1, away=True)], 0)
    assert [auto.by for auto in auto_moves(table, someone_waits=True)] == ["stand_in"]
    assert not list(auto_moves(table, someone_waits=False))
    for switch in ({"paused": True}, {"stand_ins": False}):
        assert not list(auto_moves(set_up(table, **switch), someone_waits=True))


def test_a_timer_starts_anew_after_a_pause_or_the_server_s_downtime(table):
    table = set_up(table, at=10, timer=30)
    assert [auto.due for auto in auto_moves(table)] == [40]
    assert [auto.due for auto in auto_moves(table, steady_since=500)] == [530]
    paused = set_up(table, at=20, paused=True)
    assert not list(auto_moves(paused))
    assert [auto.due for auto in auto_moves(set_up(paused, at=100, paused=False))] == [130]


def test_taking_back_wins_no_time(table):
    table = set_up(table, timer=30)
    decision = table.match.decisions[1].number
    load = table.game.write_move(table.game.legal_moves(table.match.state, 1)[0])
    table, _ = apply_with_formalities(table, [Moved(1, load)], 25)
    table, _ = apply_with_formalities(
        table, player.take_back(table, Caller(MERCHANT), decision), 26
    )
    assert [auto.due for auto in auto_moves(table)] == [30]


def test_tokens_that_have_long_been_silent_are_forgotten():
    presence = Presence(patience=60, now=0)
    for minute in range(100):
        presence.mark_heard(["stays", f"token {minute}"], on_page=True, now=60 * minute)
    assert {*presence._heard, *presence._on_page} == {"stays", "token 98", "token 99"}
