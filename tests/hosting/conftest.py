from tests.browser.conftest import browser, chromium
from tests.tables.conftest import database, postgres, sqlite_url

__all__ = ["browser", "chromium", "database", "postgres", "sqlite_url"]
