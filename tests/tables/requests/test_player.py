"""Take-backs and chat."""

from random import Random

import pytest

from meez.games import parse_record
from meez.games.registry import BUILT_IN
from meez.tables.requests.player import MOST_CHAT_LINES_A_MINUTE
from tests.support.server import refusal


def test_a_take_back_restores_the_view_under_a_new_decision_number(site):
    party = site.start()
    before = party.read(1)
    body = party.move(1)
    loaded = party.snapshot(1)
    assert loaded["take_back"] == body["decision"]
    assert party.snapshot(0)["take_back"] is None
    for _double_tap in range(2):
        party.act(1, "take_back", decision=body["decision"])
    after = party.read(1)
    assert after["view"] == before["view"]
    assert after["decision"] > loaded["decision"] > before["decision"]
    assert party.logged("loaded") == []
    assert [event["versions"] for event in party.logged("table_took_back")] == [[loaded["version"]]]
    assert party.post("/moves", 1, **body).status_code == 200
    assert party.read(1) == after, "a late resend must not make the move again"


def test_an_answer_to_a_declaration_that_was_taken_back_is_refused(site):
    party = site.start()
    party.move(1)
    declared = party.move(1)
    stale = party.read(0)["decision"]
    party.act(1, "take_back", decision=declared["decision"])
    party.move(1)
    late = party.post("/moves", 0, decision=stale, move={"type": "inspect"})
    assert refusal(late) == (409, "old_decision")


def test_a_move_that_was_answered_or_rolled_dice_stays(site):
    party = site.start()
    party.move(1)
    declared = party.move(1)
    party.move(0)
    assert refusal(party.ask(1, "take_back", decision=declared["decision"]))[1] == "no_take_back"
    party = site.start("taverns")
    rerolled = party.move(0, lambda moves: moves[-1])
    assert refusal(party.ask(0, "take_back", decision=rerolled["decision"]))[1] == "no_take_back"


def test_a_sealed_pick_can_be_changed_until_it_is_settled(site):
    party = site.start("taverns", 2, options={"starting_coins": 50})
    while party.read()["view"]["phase"] != "improve":
        seat = party.read()["to_move"][0]
        party.move(seat, lambda moves: {"type": "done"} if {"type": "done"} in moves else moves[0])
    buys = [move for move in party.read(0)["legal_moves"] if move["type"] == "buy"]
    others = party.read(1)["decision"]
    party.act(0, "take_back", decision=party.move(0, lambda _: buys[0])["decision"])
    changed = party.move(0, lambda _: buys[1])
    assert party.read(1)["decision"] == others
    party.move(1, lambda _: {"type": "done"})
    assert party.read()["view"]["taverns"][0]["fittings"]["cards"] == [buys[1]["card"]]
    assert refusal(party.ask(0, "take_back", decision=changed["decision"]))[1] == "no_take_back"


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_game_full_of_take_backs_uses_no_number_twice_and_records_none_of_them(site, game):
    length = {"sheriff": "rounds", "sheriff_box": "least_rounds", "taverns": "max_rounds"}[game]
    short = {length: 3}
    party, rng, used = site.start(game, 3, options=short), Random(1), []
    taken_back = 0
    while (table := party.read())["status"] == "playing":
        seat = rng.choice(table["to_move"])
        used.append(party.move(seat, rng.choice)["decision"])
        if rng.random() < 0.4 and (decision := party.snapshot(seat)["take_back"]):
            party.act(seat, "take_back", decision=decision)
            taken_back += 1
    assert taken_back
    assert len(used) == len(set(used))
    assert list(parse_record(party.get("/record").content).outcome.scores) == table["scores"]


def test_chat_is_kept_and_a_resend_counts_once(site):
    party = site.start()
    for _ in range(2):
        party.act(1, "chat", text=" <i>سلام</i> ", key="k")
    version = party.read()["version"]
    party.act(2, "chat", phrase="trust_me")
    said = [(line["name"], line["text"], line["phrase"]) for line in party.snapshot()["chat"]]
    assert said == [("P1", "<i>سلام</i>", None), ("P2", None, "trust_me")]
    assert [line["seat"] for line in party.snapshot(after=version)["chat"]] == [2]


def test_chat_is_for_players_and_has_limits(site):
    party = site.start()
    assert refusal(party.ask(None, "chat", text="Psst")) == (401, "no_seat")
    assert refusal(party.ask(0, "chat", text=" ")) == (422, "blank_message")
    assert refusal(party.ask(0, "chat", phrase="<b>")) == (422, "bad_request")
    for _ in range(MOST_CHAT_LINES_A_MINUTE):
        party.act(0, "chat", text="Hi")
    assert refusal(party.ask(0, "chat", text="Hi")) == (429, "too_much_chat")
    party.act(1, "chat", text="Enough")
