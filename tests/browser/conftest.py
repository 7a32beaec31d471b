"""A real server, and the system's Chromium to visit it."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.server import running_server
from tests.browser.visitors import Visitors

COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
INSTALLED = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


@pytest.fixture(scope="session")
def chromium():
    chosen = os.environ.get("MEEZ_CHROMIUM")
    for candidate in [chosen] if chosen else [*COMMANDS, *INSTALLED]:
        if found := shutil.which(candidate):
            return Path(found)
    reason = "No Chromium was found. Install it, or set MEEZ_CHROMIUM to its path."
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason)
    pytest.skip(reason)


# Not for the session: while Playwright is open its event loop runs, and others cannot start one.
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        # `meez.test` is loopback too, but a browser treats it as plain, insecure http.
        only_loopback = "MAP meez.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        launched = playwright.chromium.launch(
            executable_path=chromium,
            args=["--no-proxy-server", f"--host-resolver-rules={only_loopback}"],
        )
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens pages, each in a browser of its own. A script's error on any of them fails the test."""
    visitors = Visitors(browser, server.url)
    yield visitors
    visitors.close()
    assert not visitors.faults
