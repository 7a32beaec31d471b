"""A stop that is asked for, a server that sleeps, and a client that stops reading."""

import json
import signal
import sys
import time
from contextlib import contextmanager

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.crowd import Crowd
from tests.support.process import meez_serve, wait_until_idle
from tests.support.server import PATIENCE, Page

SERVICE_RESTART = 1012
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")


def stop(server, how=signal.SIGTERM):
    """As systemd and a terminal do it: every process of the group gets the signal."""
    process = psutil.Process(server.child.pid)
    for member in [process, *process.children()]:
        member.send_signal(how)
    assert server.child.wait(PATIENCE) == 0
    assert not any(word in server.log for word in ("Traceback", "ERROR", "Warning")), server.log


@contextmanager
def stalled_page(party, seat):
    """A page that has asked for far more than the network's buffers hold, and reads none of it."""
    with party.connect(max_queue=1, close_timeout=0, ping_interval=None) as socket:
        page = Page(socket)
        for _ in range(3000):
            page.send(type="hello", token=party.tokens[seat])
        yield page


@posix_only
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_a_signal_stops_a_busy_server_cleanly(tmp_path, sqlite_url, how):
    with meez_serve(tmp_path, sqlite_url) as server, Crowd(server) as crowd:
        crowd.wait_for_everyone()
        stop(server, how)
        assert not list(tmp_path.glob("meez.db-*"))  # the write-ahead log has been taken in
        server.start()
        crowd.wait_for_moves(10)
        crowd.settle(server)


@posix_only
def test_a_stopping_server_answers_long_polls_and_tells_sockets_to_return(tmp_path, database):
    with meez_serve(tmp_path, database) as server:
        party = server.site.start()
        with party.page(0) as page:
            version = page.next()["version"]
            with party.long_poll(version) as answer:
                wait_until_idle(server.child)
                stop(server)
                assert answer()["version"] == version
            with pytest.raises(ConnectionClosed) as closed:
                page.next()
        assert closed.value.rcvd.code == SERVICE_RESTART


@posix_only
def test_a_page_that_stops_reading_does_not_hold_up_a_stop(tmp_path, sqlite_url):
    with meez_serve(tmp_path, sqlite_url) as server, stalled_page(server.site.start(), 0):
        wait_until_idle(server.child)
        stop(server)


def test_a_page_that_stops_reading_holds_up_no_one_and_nothing_is_queued_for_it(
    tmp_path, sqlite_url
):
    with meez_serve(tmp_path, sqlite_url) as server:
        party = server.site.start("taverns")
        first = party.read()["version"]
        with stalled_page(party, 0) as stalled, party.page(1) as reading:
            wait_until_idle(server.child)
            for _ in range(10):
                party.move(party.read()["to_move"][0])
                last = party.read()["version"]
                reading.next(where=lambda snapshot, last=last: snapshot["version"] == last)
            versions = set()
            while last not in versions:
                versions.add(json.loads(stalled.socket.recv(PATIENCE)).get("version", first))
            assert versions == {first, last}


@posix_only
def test_a_laptop_that_sleeps_costs_no_one_a_turn(tmp_path, sqlite_url):
    with meez_serve(tmp_path, sqlite_url) as server:
        party = server.site.start(timer=7)
        before = party.read(1)
        server.child.send_signal(signal.SIGSTOP)
        time.sleep(8)  # past the timer
        server.child.send_signal(signal.SIGCONT)
        assert party.snapshot()["clocks"][1] > 0
        assert party.read(1) == before
