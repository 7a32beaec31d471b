"""The rules that a table tells, and the result of a tie."""

import re

import pytest

from meez.games.registry import BUILT_IN, game_class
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


def texts(changes):
    return [change["text"] for change in changes]


def marks(book):
    parts = [part for one in book["sections"] for part in (*one["paragraphs"], *one["cards"])]
    return {text for part in parts for text in texts(part["house_changes"])}


@pytest.mark.parametrize(
    ("game", "preset"),
    [(game, preset) for game in BUILT_IN for preset in game_class(game).rules_format.presets],
)
def test_a_preset_has_no_house_rules_and_lists_every_difference_from_classic(site, game, preset):
    book = site.http.get(f"api/games/{game}/rulebook?rules={preset}&lang=fa").json()
    assert (book["house_changes"], marks(book)) == ([], set())
    assert [one["key"] for one in book["usual_changes"]] == [one["key"] for one in book["changes"]]
    assert not re.findall("[A-Za-z0-9]+", "".join(texts(book["usual_changes"])))


def test_fair_s_differences_say_what_classic_s_figures_come_to(site):
    book = site.http.get("api/games/sheriff/rulebook?rules=fair").json()
    assert {
        "Rounds: 8, 6, 8, 5 and 6 for 2 to 6 players (Classic: always 6).",
        "Points for a seized contraband card: 1 (Classic: the card's own value).",
        "Bonus cards: “First to 2 apples” is in these rules, but not in “Classic”.",
        "Bonus cards: “First to 3 apples” is in “Classic”, but not in these rules.",
    } <= {*texts(book["usual_changes"])}


def test_house_rules_are_marked_against_the_table_s_own_way_to_play(site):
    book = rulebook(site.open(rules="fair", options={"rounds": 7, "seized_points": 0}))
    expected = [
        "Rounds: always 7 (Fair: 8, 6, 8, 5 and 6 for 2 to 6 players).",
        "Points for a seized contraband card: the card's own value (Fair: 1).",
    ]
    assert (book["way"], texts(book["house_changes"])) == ("Fair", expected)
    assert marks(book) == {*expected}


def test_a_rules_file_is_marked_against_the_nearest_preset(site):
    party = site.open()
    party.upload_rules(party.host, b'game = "sheriff"\nextends = "bluff"\n[options]\nliar_fine = 5')
    assert marks(rulebook(party)) == {"A liar's fine for each seized card: 5 (Bluff: 4)."}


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
