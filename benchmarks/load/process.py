"""A server as an operator runs it: a process of its own, on loopback. The tests use it too."""

import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx

PATIENCE = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class ServerProcess:
    """A server that keeps its port and its log from one start to the next."""

    def __init__(
        self, folder: Path, database: str, *flags: str, program: Sequence[str] = ("meez", "serve")
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.database = database
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        self._log = folder / f"{self.port}.log"
        self._command = [sys.executable, "-m", *program, "--port", str(self.port)]
        self._command += ["--database", database, *flags]

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.http.close()

    @property
    def log(self) -> str:
        return self._log.read_text("utf-8")

    def launch(self) -> None:
        with self._log.open("ab") as log:
            self.child = subprocess.Popen(self._command, stdout=log, stderr=log)

    def start(self) -> None:
        self.launch()
        deadline = time.monotonic() + PATIENCE
        while self.child.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if self.http.get("healthz").is_success:
                    return
            time.sleep(0.02)
        raise RuntimeError(f"The server did not start.\n{self.log}")

    def kill(self) -> None:
        self.child.kill()
        self.child.wait()
