"""`meez serve` as an operator runs it: a process of its own, on loopback."""

import socket
import subprocess
import sys
from contextlib import suppress

import httpx

from tests.support.server import PATIENCE, Site, until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Process:
    """A server that keeps its port and its log from one start to the next."""

    def __init__(self, folder, database, *flags, program=("meez", "serve")):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.database = database
        self.site = Site(httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False))
        self._log = folder / f"{self.port}.log"
        self._command = [sys.executable, "-m", *program, "--port", str(self.port)]
        self._command += ["--database", database, *flags]

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        self.site.http.close()

    @property
    def log(self):
        return self._log.read_text("utf-8")

    def launch(self):
        with self._log.open("ab") as log:
            self.child = subprocess.Popen(self._command, stdout=log, stderr=log)

    def start(self):
        self.launch()
        until(self._answers)

    def kill(self):
        self.child.kill()
        self.child.wait()

    def _answers(self):
        assert self.child.poll() is None, self.log
        with suppress(httpx.TransportError):
            return self.site.http.get("healthz").is_success


def meez_serve(folder, database, *flags):
    """With no rate limits and no pauses, since tests play far faster than people."""
    return Process(folder, database, "--no-rate-limits", "--bot-pace", "0", *flags)
