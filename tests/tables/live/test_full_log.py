"""A table whose history is full can finish its game, and its log still cannot grow for ever."""

from itertools import cycle, islice

import pytest

from meez.tables.live import full_log, live_table
from meez.tables.live.policy import Policy
from tests.support.server import refusal, serving, until

FULL = (429, "table_worn_out")


@pytest.fixture
def fill(monkeypatch):
    def fill_every_log(reserve=full_log.RESERVE_BYTES):
        monkeypatch.setattr(live_table, "MOST_LOG_BYTES", 100)
        monkeypatch.setattr(full_log, "RESERVE_BYTES", reserve)

    return fill_every_log


def repeat_until_refused(*actions):
    replies = (action() for action in islice(cycle(actions), 2 * full_log.RATION))
    refused = next(reply for reply in replies if reply.is_error)
    assert refusal(refused) == FULL
    return refused.json()["message"]


def use_up_ration(party):
    return repeat_until_refused(
        lambda: party.ask(0, "configure", hints=False),
        lambda: party.ask(0, "configure", hints=True),
    )


def test_seats_and_settings_still_change_and_the_game_is_finished(site, fill):
    party = site.start(rules="quick")
    fill()
    party.act(0, "pause", paused=True)
    party.act(2, "leave")
    party.sit("Cy")
    party.tokens[2] = party.post("/seats/transfer", 2).raise_for_status().json()["token"]
    number, party.tokens[1] = party.request_seat("P1")
    party.act(0, "answer_request", request=number, approve=True)
    party.act(2, "leave")
    party.act(0, "add_bot", bot="random", seat=2)
    del party.tokens[2]
    party.act(0, "configure", timer=3600)
    party.act(0, "pause", paused=False)
    assert party.play_out()["status"] == "over"
    again = party.ask(0, "again")
    assert refusal(again) == FULL
    assert "Open a new table" in again.json()["message"]
    party.act(1, "leave")


def test_those_who_have_gone_are_away_and_can_be_freed_or_return(sqlite_url, fill, clock):
    with serving(sqlite_url, policy=Policy(away_after=3, bot_pace=0)) as site:
        party = site.start(stand_ins=False)
        fill()
        clock.now += 2
        party.snapshot(1)
        clock.now += 2
        until(lambda: party.snapshot(1)["host"])
        assert [event["seat"] for event in party.logged("table_away")] == [0, 2]
        party.act(1, "free_seat", seat=2)
        party.read(0)
        assert [event["seat"] for event in party.logged("table_back")] == [0]
        assert not party.snapshot(1)["host"]


def test_what_the_game_does_not_need_is_refused_and_a_resend_is_not(site, fill):
    party = site.start()
    fill()
    body = party.move(1)
    for reply in (
        party.ask(0, "chat", text="Hi"),
        party.ask(1, "take_back", decision=body["decision"]),
    ):
        assert refusal(reply) == FULL
        assert "You can still finish this game" in reply.json()["message"]
    assert party.post("/moves", 1, **body).status_code == 200


def test_a_full_lobby_seats_no_one_and_starts_no_game(site, fill):
    party = site.open(bots=["random"])
    party.sit("Ann", token=party.host)
    fill()
    assert refusal(party.post("/seats", name="Bo")) == FULL
    assert refusal(party.ask(0, "start")) == FULL
    party.act(0, "leave")


def test_past_the_reserve_each_move_gives_a_ration_and_a_restart_does_not(sqlite_url, fill):
    with serving(sqlite_url) as site:
        party = site.start()
        fill(reserve=0)
        assert "after the next move" in use_up_ration(party)
        version = party.read()["version"]
    with serving(sqlite_url) as site:
        party = site.join(party)
        assert refusal(party.post("/seats/transfer", 1)) == FULL
        assert refusal(party.ask(0, "pause", paused=True)) == FULL
        assert party.read()["version"] == version
        party.move(1)
        party.act(0, "configure", timer=0)
        assert party.snapshot()["settings"]["timer"] == 0
        use_up_ration(party)
        party.act(2, "leave")
        assert refusal(party.post("/seats", name="Cy")) == FULL


@pytest.mark.parametrize(("timer", "then"), [(0, full_log.TIMER_SECONDS), (86_400, 86_400)])
def test_using_up_the_ration_ends_a_pause_and_leaves_a_timer_running(site, fill, timer, then):
    party = site.start(timer=timer)
    party.act(0, "pause", paused=True)
    fill(reserve=0)
    use_up_ration(party)
    settings = party.snapshot()["settings"]
    assert (settings["paused"], settings["timer"]) == (False, then)


def test_that_timer_brings_the_next_ration_when_no_one_moves(site, fill, monkeypatch):
    monkeypatch.setattr(full_log, "TIMER_SECONDS", 1)
    party = site.start(stand_ins=False)
    party.act(0, "pause", paused=True)
    fill(reserve=0)
    for hints in islice(cycle([False, True]), full_log.RATION):
        party.ask(0, "configure", hints=hints)
    until(lambda: party.logged("table_timed_out"))
    party.act(0, "pause", paused=True)


def test_once_the_game_is_over_only_the_reserve_is_left(site, fill):
    party = site.start(options={"rounds": 1})
    party.play_out()
    fill()
    party.tokens[1] = party.post("/seats/transfer", 1).raise_for_status().json()["token"]
    fill(reserve=0)
    assert refusal(party.post("/seats/transfer", 1)) == FULL
