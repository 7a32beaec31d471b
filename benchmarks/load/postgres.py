"""A throw-away PostgreSQL on loopback. The tests use it too."""

import itertools
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load.process import free_port


class Postgres:
    def __init__(self, programs: Path, folder: Path) -> None:
        self._programs = programs
        self._folder = folder
        self._numbers = itertools.count()
        self._running = False
        # It refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self.port = free_port()
        self._run("initdb", "-D", "data", "-U", "meez", "-A", "trust", "-E", "UTF8", "--no-sync")
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\n")
            # Meez must turn this on for itself.
            settings.write("synchronous_commit = off\n")

    def new_database(self, *flags: str) -> str:
        """The URL of an empty database."""
        name = f"meez_{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "meez", *flags, name)
        return f"postgresql://meez@127.0.0.1:{self.port}/{name}"

    def start(self) -> None:
        self._run("pg_ctl", "-D", "data", "-l", "log", "-w", "start")
        self._running = True

    def stop(self, mode: str = "fast") -> None:
        if self._running:
            self._run("pg_ctl", "-D", "data", "-m", mode, "-w", "stop")
        self._running = False

    def _run(self, program: str, *arguments: str) -> None:
        command = [self._programs / program, *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


def find_programs() -> Path | None:
    """The folder of PostgreSQL's programs, if it is installed."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = installed[-1] if installed else shutil.which("initdb")
    return Path(initdb).parent if initdb else None


@contextmanager
def temporary_postgres(programs: Path) -> Iterator[Postgres]:
    # A folder of its own, since the user `postgres` may not enter the caller's.
    with tempfile.TemporaryDirectory(prefix="meez-postgres-") as folder:
        postgres = Postgres(programs, Path(folder))
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()
