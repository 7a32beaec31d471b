"""A socket's sender makes messages only as fast as they leave."""

import asyncio

import pytest

from meez.web.http.sender import Sender, Senders


class Reader:
    """Takes the latest of a count, while `reading` is set."""

    def __init__(self, senders=None, direct=True):
        self.count = 0
        self.got = []
        self.waited_for = []
        self.reading = asyncio.Event()
        self.sender = Sender(senders or Senders(), self.take_at_once if direct else None)
        self.running = asyncio.create_task(self.sender.run(self.due, self.take))

    def due(self):
        yield
        return [+self.count]

    def take_at_once(self, messages):
        if self.reading.is_set():
            self.got += messages
        return self.reading.is_set()

    async def take(self, message):
        await self.reading.wait()
        self.got.append(message)
        self.waited_for.append(message)

    async def count_to(self, last):
        while self.count < last:
            self.count += 1
            self.sender.wake()
            for _ in range(5):
                await asyncio.sleep(0)


@pytest.mark.parametrize(("direct", "waited_for"), [(True, [1]), (False, [1, 100])])
def test_nothing_queues_for_a_reader_who_has_stopped(direct, waited_for):
    async def play():
        reader = Reader(direct=direct)
        await reader.count_to(100)
        reader.reading.set()
        await reader.sender.catch_up()
        return reader.got, reader.waited_for

    assert asyncio.run(play()) == ([1, 100], waited_for)


def test_no_one_waits_for_a_sender_that_has_ended():
    async def play():
        reader = Reader()
        await reader.count_to(1)
        waiting = asyncio.create_task(reader.sender.catch_up())
        await reader.count_to(2)
        assert not waiting.done()
        reader.running.cancel()
        await asyncio.wait_for(waiting, 60)
        await asyncio.wait_for(reader.sender.catch_up(), 60)
        return reader.got

    assert asyncio.run(play()) == []


@pytest.mark.parametrize("broken", ["count", "got"])
def test_a_fault_ends_its_own_sender_and_stops_no_other(broken):
    async def play():
        senders = Senders()
        faulty, stopped, cancelled, sound = readers = [Reader(senders) for _ in range(4)]
        await asyncio.sleep(0)
        setattr(faulty, broken, None)
        for reader in readers:
            reader.reading.set()
            reader.sender.wake()
        stopped.reading.clear()
        cancelled.running.cancel()
        with pytest.raises(TypeError):
            await asyncio.wait_for(faulty.running, 60)
        return stopped.got, cancelled.got, sound.got

    assert asyncio.run(play()) == ([], [], [0])
