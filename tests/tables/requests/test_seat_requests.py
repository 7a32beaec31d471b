"""“That is me”: asking for one's seat from another browser."""

import json

import pytest

from meez.tables.live.policy import Policy
from meez.tables.model.tokens import digest
from meez.tables.requests import seat_requests
from meez.web.http.limits import Rate
from tests.support.server import refusal, serving


def answer(party, who, number, approve):
    return party.ask(who, "answer_request", request=number, approve=approve)


def state(party, token):
    return tuple(party.get("/token", token).json().values())


def at_stage(site, stage):
    party = site.start(players=2, options={"rounds": 1}, host_starts=True)
    if stage != "waiting":
        party.act(0, "start")
    if stage == "over":
        party.play_out()
    return party


@pytest.mark.parametrize("stage", ["waiting", "playing", "over"])
def test_an_approved_request_moves_the_seat_and_the_table_is_told(site, stage):
    party = at_stage(site, stage)
    before = party.snapshot(1)
    number, token = party.request_seat("p1")
    assert party.snapshot(0)["requests"] == [{"number": number, "seat": 1}]
    assert state(party, token) == (None, "open")
    assert party.snapshot(token)["view"] == party.snapshot()["view"]
    assert refusal(party.ask(token, "chat", text="hi")) == (401, "no_seat")

    party.act(0, "answer_request", request=number, approve=True)
    after = party.snapshot(token)
    assert state(party, token) == (1, "approved")
    assert (after["view"], after["seats"]) == (before["view"], before["seats"])
    assert after["requests"] == []
    assert refusal(party.get("", 1)) == (401, "no_seat")
    told = after["notes"] + [event["text"] for event in after["events"]]
    assert told[-1] == "P1 now plays from another device."


def test_a_refused_request_gives_nothing_and_cannot_be_approved_later(site):
    party = site.start()
    number, token = party.request_seat("P1")
    party.act(0, "answer_request", request=number, approve=False)
    assert state(party, token) == (None, "refused")
    assert refusal(answer(party, 0, number, True)) == (409, "request_over")
    assert party.read(1)["seat"] == 1


def test_only_the_host_and_the_holder_answer_and_the_asker_can_only_withdraw(site):
    party = site.start()
    number, token = party.request_seat("P1")
    for who, approve in ((2, True), (2, False), (token, True)):
        assert refusal(answer(party, who, number, approve)) == (403, "not_host")
    assert refusal(answer(party, None, number, False)) == (401, "no_token")
    assert refusal(answer(party, 0, number + 1, True)) == (409, "request_over")
    party.act(token, "answer_request", request=number, approve=False)
    assert state(party, token) == (None, "withdrawn")
    number, token = party.request_seat("P1")
    party.act(1, "answer_request", request=number, approve=True)
    assert state(party, token) == (1, "approved")


def test_a_host_cannot_look_at_a_hand_unnoticed(site):
    party = site.start()
    for who in (0, party.host, 1):
        assert refusal(party.post("/seats/requests", who, name="P1")) == (403, "already_seated")
    number, _ = party.request_seat("P1")
    party.act(1, "answer_request", request=number, approve=False)
    assert refusal(answer(party, 0, number, True)) == (409, "request_over")
    number, _ = party.request_seat("P1")
    party.act(0, "answer_request", request=number, approve=True)
    [line] = party.logged("table_request_approved")
    assert line["text"] == "P0 approves a request for a seat."


def test_of_two_who_ask_for_one_seat_only_the_approved_one_gets_it(site):
    party = site.start()
    (first, loser), (second, winner) = party.request_seat("P1"), party.request_seat("P1")
    party.act(0, "answer_request", request=second, approve=True)
    assert refusal(answer(party, 0, first, True)) == (409, "request_over")
    assert [state(party, loser), state(party, winner)] == [(None, "ended"), (1, "approved")]


def test_a_request_follows_its_seat_and_ends_when_that_is_freed(site):
    party = site.open(players=4)
    party.sit("Ava", seat=1)
    party.sit("Bo", seat=3)
    number, token = party.request_seat("Bo")
    party.act(party.host, "start")
    assert party.snapshot()["requests"] == [{"number": number, "seat": 1}]
    party.act(3, "leave")
    party.sit("Cy")
    assert refusal(answer(party, party.host, number, True)) == (409, "request_over")
    assert state(party, token) == (None, "ended")


@pytest.mark.parametrize("approve", [True, False])
def test_a_resend_and_a_double_tap_count_once(site, approve):
    party = site.start()
    asked = party.request_seat("P0", key="mine")
    assert party.request_seat("P0", key="mine") == asked
    replies = [answer(party, 0, asked[0], approve).json() for _ in "12"]
    assert replies == [{"version": party.read()["version"]}] * 2
    assert party.request_seat("P0", key="mine") == asked
    assert party.snapshot()["requests"] == []


def test_only_a_person_s_seat_can_be_asked_for(site):
    party = site.start(bots=["random"])
    for name in ("Bolt", "Nobody"):
        assert refusal(party.post("/seats/requests", name=name)) == (404, "unknown_player")


def test_no_one_else_is_sent_the_asker_s_token_or_its_digest(site):
    party = site.start()
    number, token = party.request_seat("P1")
    sent = [party.snapshot(who) for who in (0, 1, None)]
    sent += [answer(party, 0, number, True).json(), party.snapshot(0), party.read(0, after=0)]
    assert token not in json.dumps(sent)
    assert digest(token) not in json.dumps(sent)


def test_requests_are_bounded_for_a_seat_and_for_a_game(site, monkeypatch):
    monkeypatch.setattr(seat_requests, "MOST_IN_A_GAME", 4)
    party = site.start(players=2, options={"rounds": 1})
    for _ in range(seat_requests.MOST_OPEN_FOR_A_SEAT):
        number, _ = party.request_seat("P1")
    assert refusal(party.post("/seats/requests", name="P1")) == (429, "too_many_requests")
    party.act(0, "answer_request", request=number, approve=False)
    party.request_seat("P1")
    assert refusal(party.post("/seats/requests", name="P0")) == (429, "too_many_requests")
    party.play_out()
    party.act(0, "again")
    party.request_seat("P0")


def test_requests_are_bounded_for_an_address(sqlite_url, monkeypatch):
    monkeypatch.setattr("meez.web.routes.tables.SEAT_REQUESTS", Rate("test", 1, 3600))
    with serving(sqlite_url, rate_limits=True) as site:
        party = site.start()
        party.request_seat("P1")
        assert refusal(party.post("/seats/requests", name="P2")) == (429, "rate_limited")


def test_the_deputy_gives_the_host_s_seat_back_with_its_powers(sqlite_url):
    with serving(sqlite_url, policy=Policy(away_after=1, bot_pace=0)) as site:
        party = site.start(stand_ins=False)
        number, token = party.request_seat("P0")
        assert refusal(answer(party, 1, number, True)) == (403, "not_host")
        with party.page(1) as page:
            page.next(where=lambda snapshot: snapshot["host"])
            party.act(1, "answer_request", request=number, approve=True)
        assert [party.snapshot(who)["host"] for who in (token, 1, party.host)] == [1, 0, 0]


def test_a_request_outlasts_a_restart(sqlite_url):
    with serving(sqlite_url) as site:
        party = site.start()
        number, token = party.request_seat("P1")
    with serving(sqlite_url) as site:
        party = site.join(party)
        party.act(0, "answer_request", request=number, approve=True)
        assert party.read(token)["seat"] == 1


def test_a_used_private_link_holds_no_seat(site):
    party = site.start()
    assert state(party, 1) == (1, None)
    party.post("/seats/transfer", 1)
    assert state(party, 1) == (None, None)
