import asyncio
import gc
import sys
import weakref

import pytest

from meez.core.move_list import Memo
from meez.tables.live.live_table import LiveTable
from meez.tables.live.policy import Policy
from meez.web.routes.socket import TableSocket
from meez.web.server import garbage_collection
from meez.web.server.garbage_collection import CROWD, Collector, collect_for_crowds
from tests.support.server import serving, until


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    gc.collect()
    gc.disable()
    yield Collector()
    gc.enable()


def test_python_collects_until_there_is_a_crowd_and_again_once_half_has_gone(monkeypatch):
    monkeypatch.setattr(garbage_collection, "_LOOK_EVERY", 0)
    monkeypatch.setattr(garbage_collection, "_STEP_EVERY", 0)

    async def python_collects_with(*sizes):
        tables, answers = [], []
        task = asyncio.create_task(collect_for_crowds(tables))
        for size in sizes:
            tables[:] = range(size)
            knot = weakref.ref(Knot())
            for _ in range(3):
                await asyncio.sleep(0)
            answers.append(gc.isenabled())
            assert gc.isenabled() or not knot()
        task.cancel()
        return answers

    sizes = {1: True, CROWD - 1: True, CROWD: False, CROWD // 2: False, CROWD // 2 - 1: True}
    assert asyncio.run(python_collects_with(*sizes)) == list(sizes.values())
    assert asyncio.run(python_collects_with(CROWD)) == [False]
    assert gc.isenabled()


@pytest.mark.parametrize("most", [2, CROWD])
def test_caches_are_emptied_once_most_tables_have_gone(monkeypatch, most):
    monkeypatch.setattr(garbage_collection, "_LOOK_EVERY", 0)
    monkeypatch.setattr(garbage_collection, "_STEP_EVERY", 0)

    async def emptied_with(*sizes):
        tables, answers, memo = [], [], Memo(range)
        task = asyncio.create_task(collect_for_crowds(tables))
        for size in sizes:
            tables[:] = memo[size]
            for _ in range(3):
                await asyncio.sleep(0)
            answers.append(not memo)
        task.cancel()
        return answers

    assert asyncio.run(emptied_with(0, most, most // 2, 0, 0)) == [False, False, False, True, False]


def test_new_garbage_goes_at_the_next_step(collector):
    knot = weakref.ref(Knot())
    assert knot()
    collector.step(tables=0)
    assert not knot()


def test_old_garbage_goes_once_memory_has_grown_by_more_than_the_tables_need(collector):
    held = Knot()
    knot = weakref.ref(held)
    collector.step(tables=0)
    del held
    collector.step(tables=0)
    assert knot()
    _ballast = [object() for _ in range(sys.getallocatedblocks())]
    collector.step(tables=10_000)
    assert knot()
    collector.step(tables=0)
    assert not knot()


@pytest.mark.slow
def test_a_table_and_its_pages_leave_memory_without_a_collection(collector, sqlite_url):
    def in_memory():
        return {type(each) for each in gc.get_objects()} & {TableSocket, LiveTable}

    with serving(sqlite_url, policy=Policy(idle_after=0.5)) as site:
        party = site.start()
        with party.page(1) as page:
            page.next()
            party.move(1)
            assert len(in_memory()) == 2
        site.http.close()
        until(lambda: not in_memory())
