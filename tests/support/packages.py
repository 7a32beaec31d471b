"""Packages that only a test's own processes see."""

import os
from contextlib import contextmanager

import pytest


@contextmanager
def installed(*folders):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", os.pathsep.join(map(str, folders)), prepend=os.pathsep)
        yield
