"""A database, reached behind the server's back."""

from contextlib import contextmanager

import sqlalchemy as sa

from meez.tables.storage.database import connect


@contextmanager
def transaction(url):
    engine = connect(url)
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def execute(url, statement, **values):
    with transaction(url) as connection:
        result = connection.execute(sa.text(statement), values)
        return result.all() if result.returns_rows else None
