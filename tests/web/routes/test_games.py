"""The rules that a table tells, and the result of a tie."""

import pytest

from tests.support.ties import LEVEL_SHERIFF

ROUNDS = {"sheriff": "rounds", "taverns": "max_rounds"}


def rulebook(party, **query):
    return party.get("/rulebook", **query).raise_for_status().json()


def test_a_table_s_rules_follow_its_timer_in_mid_game(site):
    party = site.start()
    assert rulebook(party)["table"][1:] == ["There is no timer."]
    party.act(party.host, "configure", timer=90)
    assert "90 seconds for each move" in rulebook(party)["table"][1]
    party.act(party.host, "configure", timer=120)
    party.act(party.host, "pause", paused=True)
    _, timer, paused = rulebook(party)["table"]
    assert "2 minutes for each move" in timer
    assert paused == "The host has paused the timer."


def test_a_table_s_rules_name_whom_the_host_chose(site):
    party = site.open("taverns")
    assert rulebook(party)["table"][0] == "The first player is drawn by lot."
    party.act(party.host, "configure", first=0)
    assert rulebook(party)["table"][0] == "The host chose the player in seat 1 as the first player."
    party.sit("Ann")
    assert rulebook(party)["table"][0] == "The host chose Ann as the first player."


@pytest.mark.parametrize(("game", "role"), [("sheriff", "sheriff"), ("taverns", "player")])
def test_nothing_says_drawn_by_lot_where_the_host_chose(site, game, role):
    party = site.start(game, 2, first=1, options={ROUNDS[game]: 1})
    book = rulebook(party)
    [setup] = [section for section in book["sections"] if section["key"] == "setup"]
    assert setup["paragraphs"][1]["text"] == f"The host chose P1 as the first {role}."
    assert "by lot" not in str(book)
    party.play_out()
    assert "by lot" not in str(party.get("/replay").json()["rulebook"])
    assert "by lot" in site.http.get(f"api/games/{game}/rulebook").text


def test_a_first_seat_that_moves_on_is_drawn_by_lot_only_once(site):
    party = site.start("taverns", 2, options={"max_rounds": 1}, first=None, rotate_first=True)
    assert "drawn by lot for this game, and then moves on" in rulebook(party)["table"][0]
    party.play_out()
    party.act(party.host, "again")
    assert rulebook(party)["table"][0] == "The first player moves on by one seat each game."


def test_a_preset_s_page_and_a_table_mark_what_differs(site):
    page = site.http.get("api/games/sheriff/rulebook?rules=quick").json()
    change = {"key": "options.rounds", "text": "Rounds: 4 (usual: 6)."}
    for book in (page, rulebook(site.open(rules="quick"))):
        assert (book["usual"], book["changes"]) == ("Classic", [change])
        assert book["sections"][0]["paragraphs"][0]["changes"] == [change]
    assert page["table"] == []


def test_a_table_and_its_replay_give_the_coins_that_broke_a_tie(site):
    party = site.start(players=2, options=LEVEL_SHERIFF)
    party.play_out()
    replay = party.get("/replay").json()
    figures = [{"seat": 0, "figure": 11}, {"seat": 1, "figure": 9}]
    for shown in (party.snapshot(), replay["frames"][-1]):
        assert shown["outcome"]["tie"] == {"broken": True, "label": "coins", "figures": figures}
        [ending] = [event for event in shown["events"] if event["type"] == "game_ended"]
        assert ending["text"].endswith("of 0. The tie is broken by coins: 11 for P0 and 9 for P1.")
    assert "options.rounds" in [change["key"] for change in replay["rulebook"]["changes"]]
