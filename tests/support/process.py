"""`meez serve` in a process of its own, with the tests' client for it."""

from functools import cached_property

from benchmarks.load.process import ServerProcess, free_port
from tests.support.luck import luck_file
from tests.support.server import Site

__all__ = ["Process", "free_port", "meez_serve"]


class Process(ServerProcess):
    @cached_property
    def site(self):
        return Site(self.http)


def meez_serve(folder, database, *flags):
    """With the test's luck, and no rate limits or pauses, since tests play faster than people."""
    program = ("tests.support.luck", str(luck_file()), "serve")
    return Process(folder, database, "--no-rate-limits", "--bot-pace", "0", *flags, program=program)
