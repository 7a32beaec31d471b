"""What lasts from one game at a table to the next."""

import pytest

from tests.support.server import refusal, serving

SHORT = {"rounds": 1}


def wins(party):
    return {seat["name"]: seat["wins"] for seat in party.snapshot()["seats"] if seat["wins"]}


def first_of_next_game(party):
    party.play_out()
    party.act(party.host, "again")
    return party.read()["view"]["sheriff"]


@pytest.fixture
def won(site):
    """A table back in its lobby, and the seat and name of the one winner."""
    party = site.start(players=2, options={"rounds": 2}, host_starts=True)
    party.act(party.host, "start")
    [seat] = party.play_out()["winners"]
    party.act(party.host, "again", start=False)
    return party, seat, f"P{seat}"


def test_wins_wait_for_whoever_won_them(won):
    party, seat, name = won
    party.act(party.host, "free_seat", seat=seat)
    party.sit("Newcomer")
    assert wins(party) == {}
    party.act(party.host, "configure", players=3)
    assert party.sit(name) == 2
    assert wins(party) == {name: 1}


def test_wins_outlast_a_new_name_another_game_and_a_seat_freed_in_it(won):
    party, seat, _ = won
    party.act(seat, "rename", name="Champion")
    party.act(party.host, "configure", game="taverns")
    party.act(party.host, "start")
    party.act(seat, "leave")
    assert wins(party) == {"Champion": 1}
    party.sit("Champion")
    assert wins(party) == {"Champion": 1}


def test_a_bot_keeps_its_wins_at_another_level(site):
    party = site.open(players=2, bots=["easy"] * 2, options=SHORT)
    party.play_out()
    before = wins(party)
    party.act(party.host, "again", start=False)
    for seat in (0, 1):
        party.act(party.host, "add_bot", bot="random", seat=seat)
    assert wins(party) == before != {}


def test_a_full_table_waits_for_its_host_only_if_it_was_opened_so(site):
    assert site.start().read()["status"] == "playing"
    party = site.start(host_starts=True)
    assert party.read()["status"] == "waiting"
    party.act(0, "configure", options={"rounds": 3})
    party.act(0, "start")
    assert party.read()["status"] == "playing"


def test_the_first_seat_moves_on_by_one(site):
    party = site.start(options=SHORT, first=None, rotate_first=True)
    first = party.read()["view"]["sheriff"]
    assert [first_of_next_game(party) for _ in "123"] == [(first + n) % 3 for n in (1, 2, 3)]
    assert party.snapshot()["settings"]["first"] is None


def test_a_first_seat_that_the_host_chose_stays(site):
    party = site.start(options=SHORT, first=1, rotate_first=True)
    assert [first_of_next_game(party) for _ in "12"] == [1, 1]


def test_a_program_s_table_draws_the_first_seat_each_time(site):
    party = site.start(options=SHORT, first=None)
    firsts = [first_of_next_game(party) for _ in range(6)]
    assert firsts != [(firsts[0] + n) % 3 for n in range(6)]


def test_the_turn_to_begin_passes_over_a_seat_that_has_gone(site):
    party = site.start(options=SHORT, first=0, rotate_first=True)
    party.play_out()
    party.act(0, "again", start=False)
    party.act(0, "configure", first=None)
    assert party.snapshot()["next_first"] == 1
    party.act(1, "leave")
    party.act(0, "start")
    table = party.read()
    assert table["names"][table["view"]["sheriff"]] == "P2"


def test_a_switch_of_game_says_what_it_would_drop_and_changes_nothing(site):
    party = site.open(players=6, bots=["easy"] * 5, options=SHORT, host_starts=True)
    party.sit("Ava", token=party.host)
    losses = [
        "Your house rules are dropped.",
        "There is no seat for the bot Gizmo.",
        "There is no seat for the bot Spool.",
    ]
    assert party.get("/switch", 0, game="taverns").json() == {"losses": losses}
    party.act(0, "start")
    assert refusal(party.get("/switch", 0, game="taverns")) == (409, "started")
    version = party.play_out()["version"]
    assert party.get("/switch", 0, game="taverns").json() == {"losses": losses}
    assert party.get("/switch", 0, game="sheriff").json() == {"losses": []}
    assert party.read()["version"] == version


def test_a_switch_that_would_be_refused_says_why(site):
    party = site.start(players=5, host_starts=True)
    assert refusal(party.get("/switch", 0, game="taverns")) == (409, "too_many_people")
    assert refusal(party.get("/switch", 1, game="taverns")) == (403, "not_host")


def test_finished_games_are_listed_as_they_ended_without_reading_the_log(sqlite_url, monkeypatch):
    with serving(sqlite_url) as site:
        party = site.start(players=2, options=SHORT)
        assert party.get("/games").json() == {"games": []}
        party.play_out()
        outcome = party.snapshot()["outcome"]
        party.act(0, "again", game="taverns", start=False)
        party.act(1, "rename", name="Bo")
    with serving(sqlite_url) as site:
        party = site.join(party)
        party.read()
        monkeypatch.delattr("meez.tables.storage.queries.read_log")
        [game] = party.get("/games").json()["games"]
    assert (game["number"], game["game"], game["names"]) == (1, "sheriff", ["P0", "P1"])
    assert game["outcome"] == outcome


def test_borrowing_a_winner_s_name_takes_no_wins(won):
    party, seat, name = won
    party.act(party.host, "free_seat", seat=seat)
    party.act(1 - seat, "rename", name=name)
    assert wins(party) == {}
    party.act(1 - seat, "rename", name="Myself")
    party.sit(name)
    assert wins(party) == {name: 1}


def test_moves_and_the_first_seat_stay_in_the_name_of_whoever_had_the_seat(site):
    party = site.start("taverns", 2)
    party.act(0, "pause", paused=True)
    party.move(0)
    party.act(0, "leave")
    party.sit("Dara")
    party.move(1)
    party.move(0)
    lines = [event["text"] or "" for event in party.snapshot()["events"]]
    arrival = next(at for at, line in enumerate(lines) if "takes over" in line)
    assert "Dara" not in "".join(lines[:arrival])
    assert "Dara" in "".join(lines[arrival + 1 :])
    assert "P0" in "".join(party.get("/rulebook").json()["table"])


def test_no_bot_is_promised_for_a_seat_left_after_the_end(site):
    party = site.start(players=2, options=SHORT)
    party.play_out()
    party.act(1, "leave")
    assert "bot" not in party.logged("table_seat_freed")[0]["text"]
