"""A socket's sender makes messages only as fast as they leave."""

import asyncio

import pytest

from meez.web.http.sender import Sender


class Reader:
    """Takes the latest of a count, while `reading` is set."""

    def __init__(self):
        self.count = 0
        self.got = []
        self.reading = asyncio.Event()
        self.sender = Sender()
        self.running = asyncio.create_task(self.sender.run(lambda: [self.count], self.take))

    async def take(self, message):
        await self.reading.wait()
        self.got.append(message)

    async def count_to(self, last):
        while self.count < last:
            self.count += 1
            self.sender.wake()
            for _ in range(5):
                await asyncio.sleep(0)


def test_nothing_queues_for_a_reader_who_has_stopped():
    async def play():
        reader = Reader()
        await reader.count_to(100)
        reader.reading.set()
        await reader.sender.catch_up()
        return reader.got

    assert asyncio.run(play()) == [1, 100]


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


def test_a_message_that_cannot_be_made_ends_the_sender_with_its_error():
    async def play():
        sender = Sender()
        sender.wake()
        await sender.run(lambda: 1 / 0, None)

    with pytest.raises(ZeroDivisionError):
        asyncio.run(play())
