"""The fixtures that tests share. Their helpers are in `support/`."""

import time
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from benchmarks.load.postgres import find_programs, temporary_postgres
from tests.support.browser.server import running_server
from tests.support.luck import fixed_luck, luck_file, take_luck_from
from tests.support.programs import required
from tests.support.server import serving

# The same examples on every run and machine, with no time limits for a busy one to miss.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A test that uses one of these fixtures gets its marker, which keeps it out of `make test`.
MARKER_OF_FIXTURE = {"chromium": "browser", "postgres": "postgres"}


def pytest_addoption(parser):
    parser.addoption("--luck", default=0, help="Another seed for every table's deals and bots.")


@pytest.hookimpl(tryfirst=True)  # before `-m` selects
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "engines":
            item.add_marker("engines")
        if item.path.parent.name == "hosting":  # each starts servers, and most a crowd of players
            item.add_marker("slow")
        for fixture, marker in MARKER_OF_FIXTURE.items():
            if fixture in item.fixturenames:
                item.add_marker(marker)


@pytest.fixture(scope="session", autouse=True)
def _usual_luck(pytestconfig):
    take_luck_from(luck_file())
    with fixed_luck(pytestconfig.getoption("luck")):
        yield


@pytest.fixture
def clock(monkeypatch):
    """Stops `time.time()` for a server in a thread. The test adds to `clock.now`."""
    held = SimpleNamespace(now=time.time())
    monkeypatch.setattr(time, "time", lambda: held.now)
    return held


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'meez.db'}"


@pytest.fixture(scope="session")
def postgres():
    with temporary_postgres(required("PostgreSQL", find_programs())) as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def database(request):
    """The URL of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return request.getfixturevalue("sqlite_url")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server in a thread, for all the tests that need no settings of their own."""
    with serving(f"sqlite:///{tmp_path_factory.mktemp('site') / 'meez.db'}") as running:
        yield running


# The browser's fixtures import Playwright themselves, since `make smoke` does not install it.
@pytest.fixture(scope="session")
def chromium():
    from benchmarks.page_load.chromium import find_chromium

    return required("Chromium (which MEEZ_CHROMIUM can name)", find_chromium())


# Not for the session: while Playwright is open its event loop runs, and others cannot start one.
@pytest.fixture(scope="module")
def browser(chromium):
    from playwright.sync_api import sync_playwright

    from benchmarks.page_load.chromium import launch

    with sync_playwright() as playwright:
        launched = launch(playwright, chromium)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def server(chromium, tmp_path_factory):
    """One server process, for all the browser tests that need no settings of their own."""
    with running_server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens pages, each in a browser of its own. A script's error on any of them fails the test."""
    from tests.support.browser.visitors import Visitors

    visitors = Visitors(browser, server.url)
    yield visitors
    visitors.close()
    assert not visitors.faults
