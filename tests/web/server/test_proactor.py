"""The server on asyncio's loop for Windows, when an accept fails."""

import gc
import socket
import sys

import pytest
import uvicorn

from tests.support.server import PATIENCE, serving
from tests.support.windows import NETWORK_NAME_DELETED, NO_BUFFER_SPACE, Windows, windows_error

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it imitates Windows on Unix")


@pytest.fixture
def windows(monkeypatch):
    system = Windows()
    monkeypatch.setattr(uvicorn.Config, "get_loop_factory", lambda _: system.new_loop)
    return system


def fail_an_accept(windows, site, code):
    windows.failing_accepts.append(windows_error(code))
    address = (site.http.base_url.host, site.http.base_url.port)
    with socket.create_connection(address, PATIENCE) as client:
        assert client.recv(1) == b""


def test_clients_that_leave_while_they_are_accepted_leave_no_trace(windows, sqlite_url, caplog):
    with serving(sqlite_url) as site:
        for _ in range(3):
            fail_an_accept(windows, site, NETWORK_NAME_DELETED)
        with site.start().page(0) as page:
            assert page.next()["seat"] == 0
        assert [each.fileno() for each in windows.accept_sockets[:3]] == [-1] * 3
    gc.collect()  # a task's failure is logged when the task is freed
    assert not caplog.records


def test_a_shortage_is_logged_once_and_waited_out(windows, sqlite_url, caplog):
    windows.failing_starts += [windows_error(NO_BUFFER_SPACE) for _ in range(2)]
    with serving(sqlite_url) as site:
        fail_an_accept(windows, site, NO_BUFFER_SPACE)
        assert site.http.get("healthz").status_code == 200
    gc.collect()
    [record] = caplog.records
    assert "will keep trying" in record.getMessage()
    assert not record.exc_info
