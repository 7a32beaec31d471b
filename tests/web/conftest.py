import pytest

from tests.support.server import serving


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for all the tests that need no settings of their own."""
    with serving(f"sqlite:///{tmp_path_factory.mktemp('site') / 'meez.db'}") as running:
        yield running


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'meez.db'}"
