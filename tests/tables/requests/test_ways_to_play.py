"""A table's rounds under `fair`, and the ways to play that the API lists."""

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
    sheriff, taverns = site.http.get("api/games").json()["games"]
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
