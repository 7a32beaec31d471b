import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.commands import with_defaults
from tests.support.server import PATIENCE, Site, until

COMMAND = [sys.executable, "-c", "from meez.cli import main; main()", "serve"]
CAPTURED = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}


@contextmanager
def started(*flags, **variables):
    with subprocess.Popen([*COMMAND, *flags], env=os.environ | variables, **CAPTURED) as process:
        try:
            printed = ""
            while "Ctrl-C" not in printed:
                printed += process.stdout.readline() or pytest.fail(process.stderr.read())
            url = re.search(r"http://\S+", printed)[0]
            with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as http:
                yield process, Site(http), printed
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(
    "stop", [pytest.param(signal.SIGTERM, marks=pytest.mark.slow), signal.SIGINT]
)
def test_a_signal_stops_it_cleanly_with_pages_open_and_logs_no_secret(tmp_path, stop):
    flags = ["--port", "0", "--database", f"sqlite:///{tmp_path}/meez.db", "--log-level", "DEBUG"]
    with started(*flags) as (process, site, _):
        party = site.start(players=2, bots=["random"])
        until(lambda: party.read()["to_move"] == [0])
        version = party.read()["version"]
        with party.long_poll(version) as answer, party.page(0) as page:
            page.next()
            party.read()
            process.send_signal(stop)
            with pytest.raises(ConnectionClosed, match="1012"):
                page.next()
            assert answer()["version"] == version
        _, log = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0
    assert f"Table {party.id[:8]} is playing" in log
    assert not any(word in log for word in ("Traceback", "ERROR", "Warning", party.id, party.host))


@pytest.mark.slow
def test_settings_come_from_the_environment_too(tmp_path):
    variables = {
        "MEEZ_PORT": "۰",
        "MEEZ_DATABASE": f"sqlite:///{tmp_path}/new folder/meez.db",
        "MEEZ_METRICS": "1",
        "MEEZ_PUBLIC_URL": " HTTPS://Meez.example/Play",
    }
    with started(**variables) as (_, site, printed):
        assert site.http.get("metrics").status_code == 200
    assert "https://meez.example/Play/" in printed
    assert "█" in printed, "a QR code"
    assert (tmp_path / "new folder" / "meez.db").exists()


@pytest.mark.slow
def test_bad_settings_get_one_clear_message_and_change_nothing(tmp_path):
    junk = tmp_path / "junk.db"
    junk.write_text("not a database " * 100)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for flags, words in [
            (["--port", str(taken.getsockname()[1])], "already in use"),
            (["--public-url", "meez.example"], "public address"),
            (["--database", f"sqlite:///{junk}"], "not a database"),
        ]:
            usual = {"--port": "0", "--database": f"sqlite:///{tmp_path}/meez.db"}
            command = [*COMMAND, *with_defaults(flags, usual)]
            done = subprocess.run(command, timeout=PATIENCE, **CAPTURED)
            assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
            assert words in done.stderr
    assert list(tmp_path.iterdir()) == [junk]


RAISE = "lambda *_, **__: 1 / 0"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("import sys; sys.modules['starlette'] = None", "starlette"),
        (f"from meez.web import app; app.Assets = {RAISE}", "ZeroDivisionError"),
        (f"from meez.web import app; app.Maintenance.start = {RAISE}", "ZeroDivisionError"),
        (f"from meez.web import app; app.RequestChecks = {RAISE}", "ZeroDivisionError"),
        (f"from meez.web.routes import pages; pages._page = {RAISE}", "ZeroDivisionError"),
        (
            "from meez.web.routes import pages; "
            "pages._page = lambda *_: pages.Response(status_code=500)",
            "GET / → 500",
        ),
    ],
    ids=["an import", "the application", "its lifespan", "its middleware", "a page", "a status"],
)
def test_a_server_that_cannot_answer_says_why_and_never_that_it_is_ready(tmp_path, fault, cause):
    command = [sys.executable, "-c", f"{fault}; from meez.cli import main; main()", "serve"]
    flags = ["--port", "0", "--database", f"sqlite:///{tmp_path}/meez.db", "--log-level", "warning"]
    done = subprocess.run([*command, *flags], timeout=PATIENCE, **CAPTURED)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    assert done.stderr.startswith("Meez cannot start")
    assert cause in done.stderr
