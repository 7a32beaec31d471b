"""Who sits where, and how a seat changes hands."""

import pytest

from tests.support.server import refusal


def kinds(party):
    return [seat["kind"] for seat in party.snapshot()["seats"]]


def test_a_name_that_reads_like_another_s_is_refused(site):
    party = site.open(players=4, bots=["random"])
    party.sit("علی")
    for name in ("علي", "bolt", "پیچک"):
        assert refusal(party.post("/seats", name=name)) == (409, "name_taken")


def test_a_player_can_change_name_in_the_lobby_only(site):
    party = site.open(players=2)
    party.sit("Ava")
    party.act(0, "rename", name="AVA")
    party.sit("Bo")
    assert refusal(party.ask(0, "rename", name="Cy")) == (409, "started")
    assert party.read()["names"] == ["AVA", "Bo"]


def test_the_host_adds_changes_and_removes_bots(site):
    party = site.open(players=2)
    party.sit("Ava")
    party.act(party.host, "add_bot", bot="random")
    party.act(party.host, "add_bot", bot="random")
    party.act(party.host, "add_bot", bot="easy", seat=2)
    party.act(party.host, "free_seat", seat=1)
    assert kinds(party) == ["person", "open", "bot"]
    assert (party.snapshot()["seats"][2]["bot"], party.read()["names"][2]) == ("easy", "Cog")
    assert refusal(party.ask(party.host, "add_bot", bot="easy", seat=0)) == (409, "seat_taken")


def test_a_freed_seat_s_token_and_open_socket_lose_it(site):
    party = site.open()
    party.sit("Ava")
    old = party.tokens[0]
    with party.page(old) as page:
        assert page.next()["held"] == [0]
        party.act(party.host, "free_seat", seat=0)
        for name in ("Bo", "Cy", "Di"):
            party.sit(name)
        playing = page.next(where=lambda snapshot: snapshot["status"] == "playing")
    assert (playing["seat"], playing["held"]) == (None, [None])
    assert playing["view"] == party.read()["view"]
    assert refusal(party.get("", old)) == (401, "no_seat")


def test_the_host_cannot_take_a_present_player_s_seat(site):
    party = site.start()
    assert refusal(party.ask(0, "free_seat", seat=1)) == (409, "still_here")
    assert refusal(party.ask(0, "add_bot", bot="easy", seat=1)) == (409, "seat_taken")


def test_a_seat_left_in_a_game_goes_to_a_newcomer_only_and_all_are_told(site):
    party = site.start()
    hand = party.read(2)["view"]["players"][2]["hand"]
    party.act(2, "leave")
    for who in (1, party.host):
        assert refusal(party.post("/seats", who, name="Me too")) == (403, "already_seated")
    assert party.sit("Newcomer") == 2
    assert party.read(2)["view"]["players"][2]["hand"] == hand
    assert "Newcomer" in party.logged("table_seat_taken")[0]["text"]


def test_a_bot_plays_out_a_seat_that_was_left_and_it_opens_for_the_next_game(site):
    party = site.start(players=2, options={"rounds": 1})
    party.act(party.tokens.pop(1), "leave")
    assert party.play_out()["names"] == ["P0", "P1"]
    assert refusal(party.post("/seats", name="Latecomer")) == (409, "game_over")
    party.act(0, "again")
    assert party.sit("Latecomer") == 1


@pytest.mark.parametrize("key", [None, "resend"])
def test_a_private_link_moves_a_seat_and_the_host_s_powers_once(site, key):
    party = site.start()
    old = party.tokens[0]
    moved = party.post("/seats/transfer", old, key=key).json()
    assert moved["seat"] == 0
    assert party.snapshot(moved["token"])["host"]
    assert not party.snapshot(party.host)["host"]
    assert refusal(party.get("", old)) == (401, "no_seat")
    assert refusal(party.post("/seats/transfer", old, key="thief")) == (401, "no_seat")
    assert len(party.logged("table_seat_moved")) == 1
    if key:
        assert party.post("/seats/transfer", old, key=key).json() == moved


def test_one_device_holds_several_seats_and_its_cover_shows_none_of_them(site):
    party = site.start()
    with party.page(others=[party.tokens[0], party.tokens[2]]) as page:
        cover = page.next()
        page.send(type="hello", token=party.tokens[2], others=[party.tokens[0]])
        shown = page.next()
    assert (cover["seat"], cover["held"], cover["host"]) == (None, [0, 2], True)
    assert cover["view"] == party.read()["view"]
    assert shown["view"] == party.read(2)["view"]


def hand(party, who):
    table = party.read(who)
    return table["view"]["players"][table["seat"]]["hand"]


@pytest.mark.parametrize("fields", [{}, {"choose": True}, {"choose": True, "seat": 1}])
def test_a_returning_name_gets_its_own_seat_and_hand(site, fields):
    party = site.start()
    party.act(0, "pause", paused=True)
    own = hand(party, 2)
    party.act(1, "leave")
    party.act(2, "leave")
    assert party.sit(" p2", **fields) == 2
    assert hand(party, 2) == own


def test_anyone_else_chooses_a_hand_and_a_program_gets_the_lowest(site):
    party = site.start(players=4)
    for seat in (1, 2, 3):
        party.act(seat, "leave")
    assert refusal(party.post("/seats", name="Di", choose=True)) == (409, "choose_seat")
    assert party.sit("Di", choose=True, seat=2) == 2
    assert party.sit("Program") == 1


def test_a_returning_name_gets_its_seat_in_the_lobby_and_after_a_bot_has_had_it(site):
    party = site.open(players=4)
    for name in ("Ava", "Bo", "Cy"):
        party.sit(name)
    party.act(1, "leave")
    party.act(2, "leave")
    party.act(party.host, "add_bot", bot="easy", seat=2)
    party.act(party.host, "free_seat", seat=2)
    assert [party.sit(name, choose=True) for name in ("Cy", "Di")] == [2, 1]


def test_a_returning_name_gets_its_seat_back_beside_its_score(site):
    party = site.start(players=2, options={"rounds": 1})
    party.play_out()
    party.act(1, "leave")
    assert party.sit("P1") == 1
