import gc
import sys
import weakref

import pytest

from meez.web.garbage import Collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    yield Collector()
    gc.unfreeze()
    gc.enable()


def test_new_garbage_goes_at_the_next_step(collector):
    knot = weakref.ref(Knot())
    assert knot()
    collector.step()
    assert not knot()


def test_old_garbage_goes_once_memory_has_grown(collector):
    held = Knot()
    knot = weakref.ref(held)
    collector.step()
    del held
    collector.step()
    assert knot()
    _ballast = [object() for _ in range(sys.getallocatedblocks())]
    collector.step()
    assert not knot()
