"""Reviews at the server: their order, their readers and their keeping."""

import asyncio
import json
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from meez.games.sheriff.bots.analyst import SheriffAnalyst
from meez.tables.live.workers import WorkerPool
from meez.tables.storage import queries
from meez.tables.storage.backups import back_up, restore_backup
from meez.web import record_work, review_jobs
from tests.support.database import execute, transaction
from tests.support.server import PATIENCE, refusal, serving, until


class Sittings:
    """In place of the workers: small reviews, whose sittings wait for leave once they are held."""

    def __init__(self):
        self.records = []  # of each sitting that has begun
        self.leave = None
        self.failing = False

    def hold(self):
        self.leave = threading.Semaphore(0)

    def next(self):
        """Let one sitting end, and give the record of the one that follows."""
        count = until(lambda: len(self.records))
        self.leave.release()
        until(lambda: len(self.records) > count)
        return self.records[count]

    def release(self):
        leave, self.leave = self.leave, None
        if leave:
            leave.release()

    def work(self, record, notes, seats):
        leave = self.leave
        self.records.append(record)
        assert not leave or leave.acquire(timeout=PATIENCE)
        if self.failing:
            raise RuntimeError("a secret")
        return record_work.review_further(record, notes, seats)


@pytest.fixture
def sittings(monkeypatch):
    sittings = Sittings()
    monkeypatch.setattr("meez.tables.live.workers.usable_cores", lambda: 2)
    monkeypatch.setattr(SheriffAnalyst, "playout_steps", 6000)
    monkeypatch.setattr("meez.games.sheriff_common.forecast._SAMPLE_STEPS", 0)
    monkeypatch.setattr(
        WorkerPool, "run", lambda _pool, _work, *args: asyncio.to_thread(sittings.work, *args)
    )
    yield sittings
    record_work._reviewer.cache_clear()


@pytest.fixture
def site(sittings, sqlite_url):
    with serving(sqlite_url) as site:
        yield site
        sittings.release()


def finished(site, players=2):
    party = site.start(players=players, rules="bluff", options={"rounds": 2})
    party.play_out()
    return party


def lines(reply):
    assert reply.headers["content-type"] == "application/x-ndjson"
    return list(map(json.loads, reply.iter_lines()))


def reader(party, query=""):
    """A request that has been sent, and whose reply has not been read."""
    address = party.http.base_url
    connection = HTTPConnection(address.host, address.port, PATIENCE)
    connection.request("GET", f"/api/tables/{party.id}/review{query}")
    return closing(connection)


def is_of(record, party):
    return json.loads(record)["deal"] == party.get("/record").json()["deal"]


def test_a_stream_has_the_chart_then_the_readers_seat_and_ends_as_the_whole_review(site):
    party = finished(site, 3)
    drafts = lines(party.get("/review", 2, stream=True))
    assert drafts[0]["chances"]
    assert drafts[0]["mistakes"] == [None] * 3
    seats_done = [[at for at, own in enumerate(d["mistakes"]) if own is not None] for d in drafts]
    assert next(filter(None, seats_done)) == [2]
    progress = [draft.pop("progress") for draft in drafts]
    assert progress == sorted(progress)
    assert 0 < progress[0] < progress[-1] == 1
    assert drafts[-1].pop("own") == [2]
    assert drafts[-1] == party.get("/review").json()
    # An upload is worked out anew, with no seat first.
    assert drafts[-1] == site.http.post("api/review", content=party.get("/record").content).json()


def test_an_uploads_stream_is_not_compressed_and_a_refusal_has_its_status(site):
    record = finished(site).get("/record").content
    reply = site.http.post("api/review?stream=true", content=record)
    assert "content-encoding" not in reply.headers
    assert lines(reply)[-1]["progress"] == 1
    assert refusal(site.http.post("api/review?stream=true", content=b"{}"))[0] == 422
    assert refusal(site.start().get("/review", stream=True)) == (409, "not_over")


def test_a_refused_upload_is_not_kept(site):
    assert site.http.post("api/review", content=b"not a record").is_client_error
    assert not site.services.reviews._jobs


def test_a_player_on_a_new_device_still_comes_first_in_an_earlier_game(site):
    party = finished(site)
    party.act(party.host, "again")
    token = party.post("/seats/transfer", 1).json()["token"]
    assert lines(party.get("/review", token, stream=True, number=1))[-1]["own"] == [1]


def test_a_review_is_worked_out_once_and_goes_with_its_table(sittings, database, tmp_path):
    with serving(database) as site:
        party = finished(site)
        english = party.get("/review").raise_for_status().json()
        sittings.failing = True
        persian = party.get("/review", lang="fa").raise_for_status().json()
        party.act(party.host, "again")
    back_up(database, tmp_path / "backup", replace=False)
    restore_backup(tmp_path / "backup", database, replace=True)
    with serving(database) as site:
        party = site.join(party)
        assert party.get("/review", number=1).json() == english
        assert party.get("/review", number=1, lang="fa").json() == persian
    assert execute(database, "SELECT count(*) FROM reviews") == [(1,)]
    with transaction(database) as connection:
        for started in (False, True):
            queries.delete_untouched(connection, started, since=1e12)
    assert execute(database, "SELECT count(*) FROM reviews") == [(0,)]


@pytest.mark.parametrize("query", ["", "?stream=true"])
def test_with_ten_queued_and_nine_readers_gone_the_tenth_is_next(site, sittings, query):
    *others, last = (finished(site) for _ in range(10))
    reviews = site.services.reviews
    sittings.hold()
    with ExitStack() as nine:
        for party in others:
            nine.enter_context(reader(party, query))
        until(lambda: reviews.waited_for == 9)
        with reader(last) as tenth:
            until(lambda: reviews.waited_for == 10)
            nine.close()
            until(lambda: reviews.waited_for == 1)
            sittings.release()
            assert tenth.getresponse().status == 200
    assert len(set(sittings.records[1:])) == 1
    assert is_of(sittings.records[1], last)


def test_a_reader_who_comes_back_goes_on_from_where_they_left(site, sittings):
    party = finished(site)
    sittings.hold()
    with reader(party, "?stream=true") as first:
        sittings.next()
        seen = json.loads(first.getresponse().readline())
    until(lambda: not site.services.reviews.waited_for)
    with reader(party, "?stream=true") as again:
        assert json.loads(again.getresponse().readline()) == seen


def test_a_second_readers_chart_comes_before_the_rest_of_the_first_review(site, sittings):
    one, other = finished(site), finished(site)
    sittings.hold()
    with reader(one):
        sittings.next()
        with reader(other, "?stream=true") as second:
            until(lambda: site.services.reviews.waited_for == 2)
            assert is_of(sittings.next(), other)
            sittings.next()
            assert json.loads(second.getresponse().readline())["chances"]


def test_a_failure_ends_a_stream_with_a_refusal_and_the_next_request_starts_afresh(site, sittings):
    party = finished(site)
    sittings.hold()
    with reader(party, "?stream=true") as stream:
        sittings.next()
        reply = stream.getresponse()
        reply.readline()
        sittings.failing = True
        sittings.release()
        assert json.loads(reply.read())["error"] == "no_answer"
    assert refusal(party.get("/review")) == (503, "no_answer")
    sittings.failing = False
    assert party.get("/review").status_code == 200


def test_only_reviews_that_someone_waits_for_fill_the_queue(site, sittings, monkeypatch):
    monkeypatch.setattr(review_jobs, "MOST_BACKLOG", 1)
    one, other = finished(site), finished(site)
    sittings.hold()
    with reader(one):
        until(lambda: sittings.records)
        assert refusal(other.get("/review")) == (429, "busy")
    until(lambda: not site.services.reviews.waited_for)
    sittings.release()
    assert other.get("/review").status_code == 200
