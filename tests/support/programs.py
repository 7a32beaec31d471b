"""Programs that only some tests need."""

import os

import pytest


def required(name, path):
    """The path, if the program was found. Otherwise the test skips, or under CI=true it fails."""
    if not path:
        give_up = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        give_up(f"{name} is not installed.")
    return path
