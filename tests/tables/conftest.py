import pytest

from tests.support.postgres import running_postgres
from tests.web.conftest import site, sqlite_url

__all__ = ["site", "sqlite_url"]


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The URL of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return request.getfixturevalue("sqlite_url")
    return request.getfixturevalue("postgres").new_database()
