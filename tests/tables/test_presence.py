"""Leaving, returning and the host's succession, on a clock that the test holds."""

import pytest

from meez.tables import hosting, playing, seating
from meez.tables.duties import duties
from meez.tables.entries import Attendance, Deputised, Moved, Opened, Seated
from meez.tables.history import advance, found
from meez.tables.presence import Presence
from meez.tables.tokens import Caller

HOST, SHERIFF, MERCHANT, THIRD = "host", "seat 0", "seat 1", "seat 2"


def set_up(table, at=0, **settings):
    made = hosting.configure(table, Caller(HOST), hosting.RulesChoice(), settings)
    return advance(table, made, at)[0]


@pytest.fixture
def table():
    """A game in which seat 1 is to load. Seat 0 is the host's."""
    bare = found("id", Opened("", HOST, ""), hosting.first_layout("sheriff", 3, "classic", {}), 0)
    seated = [Seated(seat, f"P{seat}", f"seat {seat}", host=seat == 0) for seat in range(3)]
    lobby = set_up(advance(bare, seated, 0)[0], first=0)
    return advance(lobby, [seating.deal(lobby)], 0)[0]


def roll_call(table, now, on_page=(), by_api=(), steady_since=0):
    presence = Presence(patience=60, now=0)
    presence.hear(list(on_page), True, now)
    presence.hear(list(by_api), False, now)
    return presence.roll_call(table, steady_since, now)


def test_a_player_is_away_after_a_minute_s_silence_and_back_at_once(table):
    assert roll_call(table, 59, [SHERIFF, THIRD]) == []
    assert roll_call(table, 61, [SHERIFF, THIRD]) == [Attendance(1, away=True)]
    table, _ = advance(table, [Attendance(1, away=True)], 61)
    assert roll_call(table, 62, [SHERIFF, THIRD], [MERCHANT]) == [Attendance(1, away=False)]


def test_no_one_is_away_while_no_one_waits_on_a_page(table):
    assert roll_call(table, 999, by_api=[SHERIFF]) == []


def test_the_server_s_downtime_is_no_one_s_silence(table):
    assert roll_call(table, 999, [THIRD], steady_since=990) == []


def test_the_host_s_powers_pass_on_and_on_and_return_with_the_host(table):
    table, made = advance(table, roll_call(table, 61, [MERCHANT, THIRD]), 61)
    assert made == [Attendance(0, away=True), Deputised(1)]
    table, _ = advance(table, roll_call(table, 130, [THIRD]), 130)
    assert [table.is_host(Caller(who)) for who in (MERCHANT, THIRD)] == [False, True]
    table, _ = advance(table, roll_call(table, 131, [SHERIFF, THIRD]), 131)
    assert [table.is_host(Caller(who)) for who in (SHERIFF, THIRD)] == [True, False]


def test_a_stand_in_plays_only_while_someone_waits_and_the_host_allows(table):
    table, _ = advance(table, [Attendance(1, away=True)], 0)
    assert [duty.by for duty in duties(table, someone_waits=True)] == ["stand_in"]
    assert not list(duties(table, someone_waits=False))
    for switch in ({"paused": True}, {"stand_ins": False}):
        assert not list(duties(set_up(table, **switch), someone_waits=True))


def test_a_timer_starts_anew_after_a_pause_or_the_server_s_downtime(table):
    table = set_up(table, at=10, timer=30)
    assert [duty.due for duty in duties(table)] == [40]
    assert [duty.due for duty in duties(table, steady_since=500)] == [530]
    paused = set_up(table, at=20, paused=True)
    assert not list(duties(paused))
    assert [duty.due for duty in duties(set_up(paused, at=100, paused=False))] == [130]


def test_taking_back_wins_no_time(table):
    table = set_up(table, timer=30)
    decision = table.play.decisions[1].number
    load = table.game.write_move(table.game.legal_moves(table.play.state, 1)[0])
    table, _ = advance(table, [Moved(1, load)], 25)
    table, _ = advance(table, playing.take_back(table, Caller(MERCHANT), decision), 26)
    assert [duty.due for duty in duties(table)] == [31]
