"""A real server, and the system's Chromium to visit it."""

import os

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser.chromium import find_chromium, launch
from tests.support.browser.server import running_server
from tests.support.browser.visitors import Visitors


@pytest.fixture(scope="session")
def chromium():
    if found := find_chromium():
        return found
    reason = "No Chromium was found. Install it, or set MEEZ_CHROMIUM to its path."
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(reason)
    pytest.skip(reason)


# Not for the session: while Playwright is open its event loop runs, and others cannot start one.
@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        launched = launch(playwright, chromium)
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
