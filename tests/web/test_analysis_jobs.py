"""Hints, lessons, replays and reviews."""

import asyncio
import gzip
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from meez.bots import make_bot
from meez.bots.review import Draft, Mistake
from meez.core.errors import MeezError
from meez.games.registry import BUILT_IN, game_class
from meez.games.sheriff.moves import Inspect, Pass
from meez.tables.live.bot_jobs import OpenDecision
from meez.web import analysis_jobs, record_work
from tests.support.games import RECORDS
from tests.support.server import refusal, serving, until
from tests.tables.live import faults

SHORT = {"sheriff": {"rounds": 1}, "sheriff_box": {"least_rounds": 1}, "taverns": {"max_rounds": 1}}


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_hint_is_hard_s_move_with_a_reason_and_changes_nothing(site, game):
    party = site.start(game)
    before = party.read(1)
    hint = party.post("/hint?lang=fa", 1).raise_for_status().json()
    table = site.services.registry.tables[party.id].table
    hard = make_bot("hard", table.game).decide(*OpenDecision.at(table, 1).knowledge())
    assert hint["move"] == json.loads(json.dumps(table.game.write_move(hard)))
    assert hint["decision"] == before["decision"]
    assert not hint["reason"].isascii()
    assert party.read(1) == before


def test_hints_are_for_the_seat_to_move_and_the_host_can_turn_them_off(site):
    party = site.start()
    assert refusal(party.post("/hint")) == (401, "no_seat")
    assert refusal(party.post("/hint", 2)) == (409, "not_your_turn")
    party.act(0, "configure", hints=False)
    assert refusal(party.post("/hint", 1)) == (403, "hints_off")


def test_hints_past_a_full_queue_are_refused_until_it_has_room(site, monkeypatch):
    party, pool = site.start(), site.services.registry.workers.hints
    with monkeypatch.context() as busy:
        busy.setattr(pool, "backlog", analysis_jobs.MOST_BACKLOG)
        assert refusal(party.post("/hint", 1)) == (429, "busy")
    assert party.post("/hint", 1).status_code == 200


@pytest.mark.slow
def test_nine_tables_of_hard_bots_neither_refuse_a_hint_nor_hold_it_up(sqlite_url, monkeypatch):
    monkeypatch.setattr("meez.tables.live.autoplay.choose_move", faults.hang)
    with serving(sqlite_url) as site:
        for _ in range(9):
            site.start("taverns", 4, bots=["hard"] * 4)
        bots = site.services.registry.workers.search
        until(lambda: bots.backlog == 9 * 4)
        assert site.start().post("/hint", 1).status_code == 200
        assert bots.backlog == 9 * 4  # no bot has moved meanwhile


class CountingPool:
    backlog = 0

    def __init__(self):
        self.jobs = []

    async def run(self, work, *args):
        self.jobs += args
        return work(*args)


def test_results_are_shared_and_kept_by_their_size():
    pool, results = CountingPool(), analysis_jobs.SharedResults(100_000, len)

    async def ask(*turns):
        for sizes in turns:
            got = await asyncio.gather(*(results.get(size, pool, bytes, size) for size in sizes))
            assert list(map(len, got)) == sizes
            assert 0 < results.kept_bytes <= 100_000

    asyncio.run(ask([60_000, 60_000], [200_000, 200_000], [60_000], [50_000], [60_000]))
    assert pool.jobs == [60_000, 200_000, 50_000, 60_000]


def test_work_that_failed_is_not_kept():
    pool, results = CountingPool(), analysis_jobs.SharedResults(100_000, len)
    for _ in range(2):
        with pytest.raises(MeezError, match="could not work that out"):
            asyncio.run(results.get("key", pool, bytes, -1))
    assert pool.jobs == [-1, -1]


def test_a_record_may_reach_the_limit_on_moves_but_not_pass_it(monkeypatch):
    content = next((RECORDS / "whole").glob("*.json")).read_bytes()
    moves = len(json.loads(content)["moves"])
    monkeypatch.setattr(record_work, "MOST_MOVES", moves)
    replay = analysis_jobs._replay(content, "en", patches=False)
    assert len(json.loads(gzip.decompress(replay.gzipped))["frames"]) == moves + 1
    monkeypatch.setattr(record_work, "MOST_MOVES", moves - 1)
    with pytest.raises(MeezError, match="too long to show"):
        analysis_jobs._replay(content, "en", patches=False)


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_lesson_runs_to_the_scores(site, game):
    steps = site.http.get(f"api/games/{game}/lesson").raise_for_status().json()["steps"]
    assert [step["snapshot"]["fresh"] for step in steps] == [True] + [False] * (len(steps) - 1)
    assert all(step["snapshot"]["decision"] for step in steps if step["move"])
    assert steps[-1]["snapshot"]["outcome"]


def test_a_replay_shows_every_secret_but_only_after_the_game(site):
    party = site.start(options=SHORT["sheriff"])
    for path in ("/replay", "/review"):
        assert refusal(party.get(path, party.host)) == (409, "not_over")
    scores = party.play_out()["scores"]
    record, frames = party.get("/record"), party.get("/replay").json()["frames"]
    assert [frame["moved"] for frame in frames] == [None, *record.json()["moves"]]
    assert all(player["hand"] for player in frames[0]["view"]["players"])
    assert frames[-1]["standing"] == scores
    plain = {"Accept-Encoding": "identity"}
    assert (
        site.http.post("api/replay", content=record.content, headers=plain).json()["frames"]
        == frames
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", BUILT_IN)
def test_a_review_runs_from_the_first_move_to_the_result(site, game):
    players = game_class(game).player_counts[0]
    party = site.start(game, players, options=SHORT[game])
    winners = party.play_out()["winners"]
    # A review gives way to all other work, so only the server's own limit applies.
    review = site.http.get(f"api/tables/{party.id}/review", timeout=None).raise_for_status().json()
    last = review["chances"][-1]
    assert last["index"] == len(party.get("/record").json()["moves"])
    assert [seat for seat, chance in enumerate(last["chances"]) if chance] == winners
    assert len(review["mistakes"]) == players


def test_a_review_words_a_mistake_in_each_language(monkeypatch):
    mistake = Mistake(index=2, move=Pass(), better=Inspect(), cost=0.2, margin=0.1)
    draft = Draft((), {0: (mistake,), 1: ()}, 1, {})
    monkeypatch.setattr(record_work.Reviewer, "work", lambda *_: draft)
    record = (RECORDS / "whole" / "sheriff-classic-2.json").read_bytes()
    told = record_work.review_further(record, {}, []).told
    english, persian = told["en"]["mistakes"], told["fa"]["mistakes"]
    assert (english[0][0]["better"], english[1]) == ({"type": "inspect"}, [])
    assert "inspect" in english[0][0]["better_text"].lower()
    assert "بازرسی" in persian[0][0]["better_text"]


def test_an_upload_with_an_illegal_move_names_it(site):
    content = (RECORDS / "illegal" / "sheriff-six-cards.json").read_bytes()
    reply = site.http.post("api/replay", content=content)
    assert refusal(reply)[0] == 422
    assert f"Move {len(json.loads(content)['moves'])} " in reply.json()["message"]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)


@pytest.mark.slow
@pytest.mark.parametrize("game", BUILT_IN)
@settings(max_examples=60)
@given(data=st.data())
def test_a_record_with_any_one_part_replaced_is_shown_or_refused(site, game, data):
    record = json.loads((RECORDS / "whole" / f"{game}-quick.json").read_bytes())
    record.update(
        moves=record["moves"][:4], scores=None, winners=None, names=["A"] * record["players"]
    )
    part = record
    while True:
        key = data.draw(st.sampled_from(list(part if type(part) is dict else range(len(part)))))
        if not (part[key] and isinstance(part[key], dict | list) and data.draw(st.integers(0, 3))):
            break
        part = part[key]
    part[key] = data.draw(ANY_JSON)
    reply = site.http.post("api/replay", content=json.dumps(record))
    assert reply.status_code == 200 or refusal(reply)[0] == 422
