"""`meez serve` in a process of its own, with the tests' client for it."""

from functools import cached_property

import psutil

from benchmarks.load.process import ServerProcess, free_port
from tests.support.luck import luck_file
from tests.support.server import Site, until

__all__ = ["Process", "free_port", "meez_serve"]


class Process(ServerProcess):
    @cached_property
    def site(self):
        return Site(self.http)


def meez_serve(folder, database, *flags):
    """With the test's luck, and no rate limits or pauses, since tests play faster than people."""
    program = ("tests.support.luck", str(luck_file()), "serve")
    return Process(folder, database, "--no-rate-limits", "--bot-pace", "0", *flags, program=program)


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until_idle(child):
    process = psutil.Process(child.pid)
    until(lambda: process.cpu_percent(0.5) < 3 and process.status() == psutil.STATUS_SLEEPING)
