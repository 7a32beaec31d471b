"""The host's powers."""

import pytest

from meez import new_game
from tests.support.server import refusal

RULES_FILE = """game = "sheriff"
extends = "quick"
[goods]
saffron = { value = 9, count = 9, price = 9, name = { en = "<b>Saffron", fa = "زعفران" } }
"""


@pytest.mark.parametrize(
    "action",
    [
        {"type": "configure", "hints": False},
        {"type": "add_bot", "bot": "easy"},
        {"type": "free_seat", "seat": 0},
        {"type": "start"},
        {"type": "pause", "paused": True},
        {"type": "again"},
    ],
)
def test_only_the_host_has_the_host_s_powers(site, action):
    party = site.open()
    party.sit("Host", token=party.host)
    party.sit("Guest")
    assert refusal(party.post("/actions", 1, **action)) == (403, "not_host")
    assert refusal(party.post("/actions", None, **action)) == (401, "no_token")
    assert refusal(party.upload_rules(1, RULES_FILE)) == (403, "not_host")


def test_the_host_sets_options_and_a_preset_resets_them(site):
    party = site.open()
    version = party.read()["version"]
    party.act(party.host, "configure", options={"rounds": "۵"})
    party.act(party.host, "configure", options={"max_bribe": 2})
    changed = party.snapshot(after=version)
    assert changed["fresh"]
    assert changed["settings"]["custom"]
    assert changed["rules"]["options"].items() > {"rounds": 5, "max_bribe": 2}.items()
    assert changed["notes"], "five rounds make two of three players sheriff more often"
    party.act(party.host, "configure", rules="classic")
    assert not party.snapshot()["settings"]["custom"]
    assert party.snapshot()["notes"] == []


def test_the_lobby_warns_of_uneven_rounds_for_those_who_have_come(site):
    party = site.open(players=6, bots=["random"] * 3, options={"rounds": 6})
    assert party.snapshot()["notes"] == []
    party.sit("Ava")
    assert ["4 players" in note for note in party.snapshot()["notes"]] == [True]


def test_a_game_starts_with_those_who_came_and_the_chosen_first_player(site):
    party = site.open(players=6)
    party.sit("Ava", seat=1)
    assert refusal(party.ask(party.host, "start")) == (409, "too_few_players")
    party.sit("Bo", seat=4)
    party.act(party.host, "configure", first=4)
    party.act(party.host, "start")
    table = party.read(party.tokens[4])
    assert (table["names"], table["seat"], table["view"]["sheriff"]) == (["Ava", "Bo"], 1, 1)
    assert refusal(party.ask(party.host, "configure", rules="quick")) == (409, "started")


def test_a_smaller_game_drops_empty_seats_then_bots_but_never_a_person(site):
    party = site.open(players=6, bots=["random", "random"])
    for name in "ABC":
        party.sit(name)
    party.act(party.host, "configure", game="taverns")
    assert party.read()["names"] == ["A", "B", "C", "Bolt"]
    assert refusal(party.ask(party.host, "configure", players=2)) == (409, "too_many_people")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_lobby_takes_a_rules_file(site, encoding):
    party = site.open(players=2, bots=["random"])
    assert party.upload_rules(party.host, RULES_FILE.encode(encoding)).status_code == 200
    assert party.snapshot(lang="fa")["card_names"]["saffron"] == "زعفران"
    assert party.snapshot()["settings"]["preset"] is None
    assert (
        refusal(party.upload_rules(party.host, "game = 'sheriff'\nround = 2"))[1] == "unknown_key"
    )
    party.sit("Ava")
    party.play_out()
    assert party.get("/record").json()["rules"]["goods"]["saffron"]["value"] == 9


def test_the_short_code_takes_any_digits_and_ends_when_the_game_starts(site):
    party = site.open(players=2, bots=["random"])
    code = party.snapshot()["code"]
    for digits in ("0123456789", "۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩"):
        typed = code.translate(str.maketrans("0123456789", digits))
        assert site.http.get(f"api/codes/{typed[:3]} {typed[3:]}").json() == {"id": party.id}
    party.sit("Ava")
    assert refusal(site.http.get(f"api/codes/{code}")) == (404, "unknown_code")


def test_two_tables_never_share_a_code(site, monkeypatch):
    taken = site.open().snapshot()["code"]
    codes = iter([taken, "000001"])
    monkeypatch.setattr("meez.tables.model.tokens.new_code", lambda: next(codes))
    assert site.open().snapshot()["code"] == "000001"


def test_playing_again_keeps_the_link_people_chat_tally_and_earlier_records(site):
    party = site.start(players=2, options={"rounds": 1})
    assert refusal(party.ask(0, "again")) == (409, "not_over")
    party.act(1, "chat", text="Rematch!")
    used = party.read(1)["decision"]
    first = party.play_out()
    party.act(0, "again", game="taverns")
    second = party.snapshot(1, after=first["version"])
    assert (second["status"], second["game"], second["number"]) == ("playing", "taverns", 2)
    assert second["rules"] == new_game("taverns", 2).document
    assert second["decision"] > used
    assert [line["text"] for line in second["chat"]] == ["Rematch!"]
    assert [seat["wins"] for seat in second["seats"]] == [n in first["winners"] for n in (0, 1)]
    assert party.get("/record", number=1).json()["scores"] == first["scores"]
    assert refusal(party.get("/record")) == (409, "not_over")
    assert refusal(party.get("/record", number=3)) == (404, "unknown_number")


def test_playing_again_can_stop_in_the_lobby(site):
    party = site.start(players=2, options={"rounds": 1})
    party.play_out()
    party.act(0, "again", start=False)
    lobby = party.snapshot()
    assert (lobby["status"], lobby["events"], lobby["names"]) == ("waiting", [], ["P0", "P1"])
    assert site.http.get(f"api/codes/{lobby['code']}").json() == {"id": party.id}
