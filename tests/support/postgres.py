"""A throw-away PostgreSQL, for the tests that need one."""

import os

import pytest

from benchmarks.load.postgres import Postgres, find_programs, temporary_postgres

__all__ = ["Postgres", "running_postgres"]


def running_postgres():
    """Skips the test if PostgreSQL is not installed; under CI=true that is a failure."""
    programs = find_programs()
    if not programs:
        give_up = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        give_up("PostgreSQL is not installed.")
    return temporary_postgres(programs)
