"""A table's rounds under `fair`, and the ways to play that the API lists."""

import pytest

from meez.games import parse_record
from tests.support.server import refusal


def rounds(party):
    return party.snapshot()["rules"]["options"]["rounds"]


def test_the_rounds_follow_the_seats_and_then_those_who_came(site):
    party = site.open(players=4, rules="fair")
    assert rounds(party) == 8
    party.act(party.host, "configure", players=5)
    party.sit("Ava")
    party.sit("Bo")
    party.sit("Cy")
    lobby = party.snapshot()
    assert (rounds(party), lobby["notes"], lobby["settings"]["custom"]) == (5, [], False)
    party.act(party.host, "start")
    assert rounds(party) == 6
    scores = party.play_out()["scores"]
    record = parse_record(party.get("/record").content)
    assert (record.states[-1].centre.round, list(record.outcome.scores)) == (6, scores)


def test_rounds_that_the_host_sets_stay_whatever_the_seats(site):
    party = site.open(players=4, rules="fair", options={"rounds": 8})
    party.act(party.host, "configure", players=5)
    assert (rounds(party), party.snapshot()["settings"]["custom"]) == (8, True)
    party.act(party.host, "configure", rules="fair")
    assert rounds(party) == 5
    party.upload_rules(party.host, 'game = "sheriff"\nextends = "fair"\noptions.rounds = 7')
    assert rounds(party) == 7


def test_a_table_with_no_preset_named_is_classic(site):
    assert site.open().snapshot()["settings"]["preset"] == "classic"


def test_the_next_game_can_name_its_preset(site):
    party = site.start("taverns", 2, options={"max_rounds": 1})
    party.play_out()
    assert refusal(party.ask(0, "again", game="sheriff", rules="fare"))[1] == "unknown_preset"
    assert party.snapshot()["status"] == "over"
    party.act(0, "again", game="sheriff", rules="fair")
    assert party.snapshot()["settings"]["preset"] == "fair"


def test_the_catalogue_lists_the_ways_with_their_lengths(site):
    sheriff, taverns, _ = site.http.get("api/games").json()["games"]
    assert (sheriff["default_preset"], sheriff["suggested_preset"]) == ("classic", "fair")
    assert sheriff["ways"][:2] == [
        {"full": "fair", "quick": "fair_quick"},
        {"full": "classic", "quick": "quick"},
    ]
    presets = {preset["name"]: preset for preset in sheriff["presets"]}
    assert list(presets)[:4] == ["classic", "quick", "bluff", "bribes"]
    assert (presets["fair"]["lengths"]["5"], presets["fair"]["options"]["rounds"]) == (
        "5 rounds",
        8,
    )
    assert {"full": "classic", "quick": "quick"} in taverns["ways"]
    assert {"full": "fair", "quick": "fair_quick"} in taverns["ways"]


def test_the_catalogue_says_whose_way_a_game_is_and_whether_it_can_be_printed(site):
    games = site.http.get("api/games").json()["games"]
    assert [(one["name"], one["way_of"], one["cover"], one["printable"]) for one in games] == [
        ("sheriff", None, "sheriff", True),
        ("taverns", None, "taverns", True),
        ("sheriff_box", "sheriff", "sheriff", False),
    ]


def test_a_table_keeps_its_players_and_settings_on_the_way_to_the_box_and_back(site):
    party = site.open(players=6, rules="fair", bots=["easy"], timer=60, first=1, hints=False)
    party.sit("Ava")
    party.sit("Bo")
    before = party.snapshot()["settings"]
    for game, preset in [("sheriff_box", "royal"), ("sheriff", "fair")]:
        assert party.get("/switch", party.host, game=game).json() == {"losses": []}
        party.act(party.host, "configure", game=game, rules=preset)
        lobby = party.snapshot()
        assert (lobby["game"], lobby["settings"]) == (game, before | {"preset": preset})
        assert lobby["names"][:2] == ["Ava", "Bo"]
        assert [seat["bot"] for seat in lobby["seats"]] == [None] * 4 + ["easy"]


def test_six_people_are_told_why_the_box_has_no_room_for_them(site):
    party = site.open(players=6, host_starts=True)
    for name in "ABCDEF":
        party.sit(name)
    refused = party.ask(party.host, "configure", game="sheriff_box")
    assert refusal(refused) == (409, "too_many_people")
    assert "as in the box” is for at most 5 players, and 6 people" in refused.json()["message"]
    assert party.snapshot()["names"] == [*"ABCDEF"]


def test_two_who_go_on_to_the_box_wait_for_a_third(site):
    party = site.start(players=2, options={"rounds": 1})
    party.play_out()
    party.act(0, "again", game="sheriff_box", rules="quick")
    assert party.snapshot()["names"] == ["P0", "P1", None]
    assert refusal(party.ask(0, "start")) == (409, "too_few_players")
    party.sit("Cy")
    party.play_out()
    party.act(0, "again")
    again = party.snapshot()
    assert (again["game"], again["number"], again["status"]) == ("sheriff_box", 3, "playing")


@pytest.mark.parametrize(
    ("table", "file", "words"),
    [
        ("sheriff", "sheriff_box", "such as “As in the box”, and then use the file"),
        ("sheriff_box", "sheriff", "such as “Fair”, and then use the file"),
        ("taverns", "sheriff_box", "as in the box”, not for “"),
    ],
)
def test_one_sheriff_s_rules_file_says_which_way_to_choose_at_the_other(site, table, file, words):
    party = site.open(table)
    refused = party.upload_rules(party.host, f'game = "{file}"')
    assert refusal(refused) == (422, "wrong_game")
    assert words in refused.json()["message"]
