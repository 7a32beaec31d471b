"""The API that programs rely on."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from meez.games import parse_record
from meez.games.registry import BUILT_IN
from tests.support.server import Party, refusal, until

FIELDS = {"status", "version", "names", "seat", "to_move", "decision", "view", "legal_moves"}


@pytest.mark.parametrize("game", BUILT_IN)
def test_people_and_a_bot_finish_a_game_whose_record_replays(site, game):
    party = site.start(game, 3, bots=["random"], rules="quick")
    assert refusal(party.get("/record")) == (409, "not_over")
    table = party.play_out()
    record = parse_record(party.get("/record").content)
    assert table["status"] == "over"
    assert list(record.outcome.scores) == table["scores"]
    assert list(record.outcome.winners) == table["winners"]
    assert list(record.names) == table["names"] == ["P0", "P1", "Bolt"]


def test_a_table_waits_until_its_last_seat_is_taken(site):
    party = site.open(players=3, bots=["random"])
    assert party.sit("Ava") == 0
    waiting = party.read(0)
    assert set(waiting) > FIELDS
    assert (waiting["status"], waiting["names"]) == ("waiting", ["Ava", None, "Bolt"])
    assert waiting["scores"] is waiting["winners"] is waiting["decision"] is None
    assert party.sit("Bo") == 1
    assert party.read()["status"] == "playing"
    assert party.read()["version"] > waiting["version"]


def test_a_table_of_bots_plays_by_itself(site):
    assert site.open(players=2, bots=["random", "Easy "]).play_out()["status"] == "over"


def test_the_same_key_gets_the_same_seat_even_at_a_full_table(site):
    party = site.open(players=2)
    first = party.post("/seats", name="Ava", key="secret").json()
    party.sit("Bo")
    again = party.post("/seats", name="Ava", key="secret")
    assert (again.status_code, again.json()) == (201, first)
    assert refusal(party.post("/seats", name="Cy", key="other")) == (409, "table_full")


def test_of_those_who_race_for_the_last_seat_one_gets_it(site):
    party = site.open(players=2, bots=["random"])
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda name: party.post("/seats", name=name), "ABCDEF"))
    assert sorted(reply.status_code for reply in replies) == [201, *[409] * 5]


def test_a_spectator_has_no_seat_and_no_moves(site):
    party = site.start()
    for who in (None, party.host):
        table = party.read(who)
        assert (table["seat"], table["decision"], table["legal_moves"]) == (None, None, [])
    assert refusal(party.post("/moves", decision=1, move={"type": "pass"})) == (401, "no_seat")


def test_a_token_works_only_at_its_own_table(site):
    party, other = site.start(), site.start()
    assert refusal(party.get("", other.tokens[0])) == (401, "no_seat")


def test_a_resent_move_is_applied_once_and_another_with_its_number_is_refused(site):
    party = site.start()
    other = party.read(1)["legal_moves"][-1]
    body = party.move(1)
    version = party.read()["version"]
    assert party.post("/moves", 1, **body).status_code == 200
    for move in (other, {"type": "nonsense"}):
        assert refusal(party.post("/moves", 1, **{**body, "move": move})) == (409, "old_decision")
    assert party.read()["version"] == version


def test_seats_that_move_at_one_instant_all_count_and_a_double_tap_once(site):
    party = site.start("taverns", 4)
    decisions = {seat: party.read(seat)["decision"] for seat in range(4)}

    def reroll(seat):
        return party.post("/moves", seat, decision=decisions[seat], move={"type": "reroll"})

    with ThreadPoolExecutor(8) as pool:
        assert {reply.status_code for reply in pool.map(reroll, [0, 1, 2, 3] * 2)} == {200}
    assert sorted(event["seat"] for event in party.logged("rerolled")) == [0, 1, 2, 3]


def test_another_seat_s_move_keeps_a_decision_s_number(site):
    party = site.start("taverns", 3)
    before = party.read(2)["decision"]
    party.move(0)
    assert party.read(2)["decision"] == before


def test_a_refused_move_changes_nothing(site):
    party = site.start()
    before = party.read(1)
    decision = before["decision"]
    too_many = {"type": "load", "cards": {"apple": 6}}
    assert refusal(party.post("/moves", 1, decision=decision, move=too_many))[0] == 422
    assert refusal(party.post("/moves", 1, decision=decision, move={"type": 3}))[0] == 422
    early = party.post("/moves", 2, decision=decision, move={"type": "pass"})
    assert refusal(early) == (409, "not_your_turn")
    assert party.read(1) == before


def test_a_long_poll_returns_with_the_events_since(site):
    party = site.start()
    version = party.read()["version"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(party.read, 2, after=version)
        until(lambda: site.services.registry.tables[party.id].connections)
        party.move(1)
        table = waiting.result()
    assert [(event["type"], event["version"]) for event in table["events"]] == [
        ("loaded", table["version"])
    ]


def test_a_long_poll_that_sees_no_change_returns_no_events(site, monkeypatch):
    monkeypatch.setattr("meez.web.routes.tables.LONG_POLL_SECONDS", 0.05)
    party = site.start()
    table = party.read(0)
    assert party.read(0, after=table["version"]) == {**table, "events": []}


def test_a_page_may_ask_for_a_shorter_wait(site, monkeypatch):
    waits = []

    async def note(_live, _after, seconds):
        waits.append(seconds)

    monkeypatch.setattr("meez.tables.live.live_table.LiveTable.wait_past", note)
    party = site.start()
    version = party.read()["version"]
    for query in ({}, {"wait": 2.5}, {"wait": 0}):
        assert party.snapshot(0, after=version, **query)["events"] == []
    assert waits == [25, 2.5]
    assert party.get("/snapshot", after=version, wait=26).status_code == 422


def test_the_table_says_done_for_a_seat_with_no_other_move_and_logs_it(site):
    party = site.start("taverns", 2, options={"starting_coins": 0, "max_rounds": 2})
    while (table := party.read())["status"] == "playing":
        seat = table["to_move"][0]
        assert party.read(seat)["legal_moves"] != [{"type": "done"}]
        party.move(seat)
    assert "has no other move" in party.logged("table_formality")[0]["text"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"players": 9}, "player_count"),
        ({"players": 2_000_000_000}, "player_count"),
        ({"players": True}, "bad_request"),
        ({"rules": "pyproject.toml"}, "unknown_preset"),
        ({"options": {"round": 3}}, "unknown_key"),
        ({"options": {"rounds": 10**9}}, "out_of_range"),
        ({"bots": ["os:system"]}, "unknown_bot"),
        ({"bots": ["random"] * 4}, "too_many_bots"),
        ({"first": 3}, "unknown_seat"),
        ({"seed": 1}, "bad_request"),
    ],
)
def test_a_table_that_cannot_be_is_refused(site, body, code):
    reply = site.http.post("api/tables", json={"game": "sheriff", "players": 3, **body})
    assert refusal(reply) == (422, code)


@pytest.mark.parametrize("table_id", ["a" * 22, "nope", "%00", "x" * 3000])
def test_an_unknown_table_is_404(site, table_id):
    party = Party(site.http, table_id, None)
    for reply in (party.get(), party.get("/record"), party.post("/seats", name="Ava")):
        assert refusal(reply) == (404, "unknown_table")


def test_the_framework_s_own_refusals_have_the_same_shape(site):
    assert refusal(site.http.get("api/nothing")) == (404, "not_found")
    assert refusal(site.http.delete("api/tables")) == (405, "wrong_method")
    assert refusal(site.http.post("api/tables", content="{")) == (400, "bad_json")
    assert refusal(site.http.post("api/tables", json=[])) == (422, "bad_request")
    assert refusal(site.open().get(after="soon")) == (422, "bad_request")
    assert "players" in site.http.post("api/tables", json={"game": "sheriff"}).json()["message"]


def test_json_is_read_with_a_bom_and_under_any_content_type(site):
    content = b'\xef\xbb\xbf{"game": " Sheriff", "players": 2}\r\n'
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert site.http.post("api/tables", content=content, headers=headers).status_code == 201


@pytest.mark.parametrize(
    ("accepted", "query", "persian"),
    [
        ("fa-IR,en;q=0.5", "", True),
        ("de, en;q=0.4, FA;q=0.8", "", True),
        ("en-US,fa;q=0.9", "", False),
        ("fa;q=0, fa;q=x", "", False),
        ("en", "?lang=fa", True),
    ],
)
def test_a_refusal_is_in_the_reader_s_language(site, accepted, query, persian):
    reply = site.http.get(f"api/tables/none{query}", headers={"Accept-Language": accepted})
    assert ("میز" in reply.json()["message"]) == persian


def test_openapi_describes_the_routes_and_the_one_refusal(site):
    paths = site.http.get("openapi.json").json()["paths"]
    responses = paths["/api/tables/{table_id}/moves"]["post"]["responses"]
    assert set(responses) == {"200", "4XX", "503"}
    assert site.http.get("healthz").status_code == 200
