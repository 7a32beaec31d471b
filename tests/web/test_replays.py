"""A replay's two forms, and what it costs to send one."""

import json
import socket
import time
import tracemalloc
from contextlib import contextmanager

import jsonpatch
import pytest

from benchmarks import long_games
from meez import read_record
from meez.web import analysis_jobs
from meez.web.http.json_io import encode
from meez.web.views.replays import replay_frames, replay_pieces
from tests.support.games import RECORDS
from tests.support.server import refusal, serving, until

LONG_GAMES = [long_games.sheriff, long_games.taverns]
PLAIN = {"Accept-Encoding": "identity"}


def told(record, patches):
    return b"".join(replay_pieces(record, "fa", patches))


def assert_same_replay(patched, whole):
    assert patched.keys() == {"first", "patches", "rulebook"}
    assert patched["rulebook"] == whole["rulebook"]
    frame = patched["first"]
    for patch, expected in zip([[], *patched["patches"]], whole["frames"], strict=True):
        frame = jsonpatch.apply_patch(frame, patch, in_place=True)
        assert json.dumps(frame, sort_keys=True) == json.dumps(expected, sort_keys=True)


@pytest.mark.parametrize("name", ["sheriff-quick", "sheriff-classic-2", "taverns-quick"])
def test_the_patches_make_the_frames(name):
    record = read_record(RECORDS / "whole" / f"{name}.json")
    whole = told(record, patches=False)
    assert whole == encode(replay_frames(record, "fa"))
    assert any(frame["moments"] for frame in json.loads(whole)["frames"])
    assert_same_replay(json.loads(told(record, patches=True)), json.loads(whole))


@pytest.mark.parametrize("play", LONG_GAMES)
def test_the_patches_make_the_frames_when_piles_are_long(play):
    record = play(5)
    assert_same_replay(*(json.loads(told(record, patches)) for patches in (True, False)))


@pytest.mark.parametrize("play", LONG_GAMES)
def test_a_late_move_s_patch_is_no_longer_than_an_early_one_s(play):
    patches = json.loads(told(play(20), patches=True))["patches"]
    quarter = len(patches) // 4
    assert len(encode(patches[-quarter:])) < 1.15 * len(encode(patches[quarter : 2 * quarter]))


@pytest.mark.parametrize("patches", [False, True])
def test_a_record_of_no_moves_has_one_frame(site, patches):
    record = long_games.sheriff(1).to_json() | {"moves": [], "scores": None, "winners": None}
    replay = site.http.post("api/replay", json=record, params={"patches": patches}).json()
    assert len([replay["first"], *replay["patches"]] if patches else replay["frames"]) == 1


def test_both_routes_send_both_forms_with_and_without_gzip(site):
    party = site.start(options={"rounds": 6})
    party.play_out()
    record, forms = party.get("/record").content, []
    for query in ({"patches": True}, {}):
        replies = [
            site.http.request(method, path, params=query, headers=headers, content=content)
            for method, path, content in [
                ("GET", f"api/tables/{party.id}/replay", None),
                ("POST", "api/replay", record),
            ]
            for headers in (PLAIN, {"Accept-Encoding": "gzip"})
        ]
        assert [reply.headers.get("content-encoding") for reply in replies] == [None, "gzip"] * 2
        assert len({reply.content for reply in replies}) == 1
        forms.append(replies[0].json())
    assert forms[1].keys() == {"frames", "rulebook"}
    assert_same_replay(*forms)


@pytest.fixture(scope="module")
def long_record():
    """Its frames come to over 30 MB, which is more than sockets hold."""
    return long_games.sheriff(36).to_json()


@contextmanager
def traced_peak():
    tracemalloc.start()
    try:
        yield lambda: tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@contextmanager
def stalled_reader(site, record):
    """It asks for the unpacked frames, and reads only how the reply begins."""
    body, address = encode(record), site.http.base_url
    head = b"POST /api/replay HTTP/1.1\r\nHost: meez\r\nContent-Length: %d\r\n\r\n" % len(body)
    with socket.socket() as reader:
        # Left to grow, the system's buffer would read much of the reply on the reader's behalf.
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
        reader.settimeout(60)
        reader.connect((address.host, address.port))
        reader.sendall(head + body)
        with reader.makefile("rb") as reply:
            assert reply.readline() == b"HTTP/1.1 200 OK\r\n"
        yield reader


@pytest.mark.slow
def test_a_worker_never_holds_all_the_frames(long_record):
    content = encode(long_record)
    with traced_peak() as peak:
        replay = analysis_jobs._replay(content, "en", patches=False)
        assert peak() < replay.length / 3


@pytest.mark.slow
def test_a_reader_who_stalls_holds_a_small_part_of_the_frames(site, long_record):
    length = len(site.http.post("api/replay", content=encode(long_record), headers=PLAIN).content)
    with traced_peak() as peak, stalled_reader(site, long_record):
        until(lambda: any(end.flow.write_paused for end in list(site.connections)))
        assert peak() < length / 5
    until(lambda: site.services.analysis.sending_bytes == 0)


@pytest.mark.slow
def test_a_slow_reader_is_kept_and_one_who_has_stopped_is_dropped(
    sqlite_url, long_record, monkeypatch
):
    monkeypatch.setattr("meez.web.server.run.MOST_IDLE_SECONDS", 2)
    with serving(sqlite_url) as site, stalled_reader(site, long_record) as reader:
        for _ in range(10):
            time.sleep(0.3)
            with reader.makefile("rb") as reply:
                assert len(reply.read(1_500_000)) == 1_500_000
        assert site.services.analysis.sending_bytes > 0
        until(lambda: site.services.analysis.sending_bytes == 0)
        until(lambda: not site.connections)


@pytest.mark.slow
def test_long_replays_that_are_being_read_share_an_allowance(sqlite_url, long_record, monkeypatch):
    monkeypatch.setattr(analysis_jobs, "LONG_REPLAY_BYTES", 300_000)
    monkeypatch.setattr(analysis_jobs, "MOST_SENDING_BYTES", 300_000)
    same, other = encode(long_record), encode(long_record | {"names": list("ABCDEF")})
    with serving(sqlite_url) as site:
        with stalled_reader(site, long_record):
            assert refusal(site.http.post("api/replay", content=other)) == (429, "busy")
            assert site.http.post("api/replay?patches=true", content=other).status_code == 200
            assert site.http.post("api/replay", content=same).status_code == 200
        until(lambda: site.services.analysis.sending_bytes == 0)
        assert site.http.post("api/replay", content=other).status_code == 200
