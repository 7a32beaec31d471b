"""`meez serve` in a process of its own, with the tests' client for it."""

from functools import cached_property

from benchmarks.load.process import ServerProcess, free_port
from tests.support.server import Site

__all__ = ["Process", "free_port", "meez_serve"]


class Process(ServerProcess):
    @cached_property
    def site(self):
        return Site(self.http)


def meez_serve(folder, database, *flags):
    """With no rate limits and no pauses, since tests play far faster than people."""
    return Process(folder, database, "--no-rate-limits", "--bot-pace", "0", *flags)
