"""A throw-away PostgreSQL on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def running_postgres():
    """Skips the test if PostgreSQL is not installed; under CI=true that is a failure."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = installed[-1] if installed else shutil.which("initdb")
    if not initdb:
        give_up = pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip
        give_up("PostgreSQL is not installed.")
    # Not under pytest's folder, which the user `postgres` may not enter.
    with tempfile.TemporaryDirectory(prefix="meez-postgres-") as folder:
        postgres = Postgres(Path(initdb).parent, Path(folder))
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.stop()


class Postgres:
    def __init__(self, programs, folder):
        self._programs = programs
        self._folder = folder
        self._numbers = itertools.count()
        self._running = False
        # It refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._run("initdb", "-D", "data", "-U", "meez", "-A", "trust", "-E", "UTF8", "--no-sync")
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\n")
            # Meez must turn this on for itself.
            settings.write("synchronous_commit = off\n")

    def new_database(self, *flags):
        """The URL of an empty database."""
        name = f"meez_{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "meez", *flags, name)
        return f"postgresql://meez@127.0.0.1:{self.port}/{name}"

    def start(self):
        self._run("pg_ctl", "-D", "data", "-l", "log", "-w", "start")
        self._running = True

    def stop(self, mode="fast"):
        if self._running:
            self._run("pg_ctl", "-D", "data", "-m", mode, "-w", "stop")
        self._running = False

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )
