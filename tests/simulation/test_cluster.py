"""Against a real scheduler and real workers, started as the manual says."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

import meez
from meez.simulation import cluster
from tests.support.commands import run
from tests.support.server import until

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.slow

QUIET = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def dask(*arguments, **environment):
    command = [sys.executable, "-m", "dask", *map(str, arguments), *QUIET]
    environment = {**os.environ, **environment}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    file = tmp_path_factory.mktemp("dask") / "scheduler.json"
    with dask("scheduler", "--port", 0, "--scheduler-file", file):
        until(lambda: file.exists() and file.read_text().strip().endswith("}"))
        yield json.loads(file.read_text())["address"]


def refusal_at(address):
    with pytest.raises(meez.MeezError) as raised:
        meez.simulate(meez.new_game("sheriff"), "random", games=1, cluster=address)
    return raised.value.code


def test_a_scheduler_with_no_workers_is_reported(scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "WORKER_SECONDS", 1)
    assert refusal_at(scheduler) == "no_workers"


def test_an_address_with_no_scheduler_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        assert refusal_at(f"127.0.0.1:{unanswered.getsockname()[1]}") == "no_cluster"


def test_a_cluster_that_loses_a_worker_gives_what_one_process_gives(scheduler, tmp_path):
    def simulate(folder, bot, *flags):
        bots = f"tests.support.own_bots:{bot},random,easy"
        files = ["--records", tmp_path / folder, "--csv", tmp_path / folder / "rows.csv"]
        settings = ["--games", 120, "--seed", 2, "--stats", "--json"]
        return run("simulate", "sheriff", "--bots", bots, *settings, *files, *flags)

    def outputs(folder, *flags):
        done = simulate(folder, "DiesOnce", *flags)
        assert (done.returncode, done.stderr) == (0, "")
        files = {path.name: path.read_bytes() for path in (tmp_path / folder).iterdir()}
        return {**json.loads(done.stdout), "seconds": None}, files

    with ExitStack() as stack:
        start = ("worker", scheduler, "--nthreads", 1, "--no-nanny")
        workers = [stack.enter_context(dask(*start, GRAVE=str(tmp_path / "grave"))) for _ in "ab"]
        with distributed.Client(scheduler) as client:
            client.wait_for_workers(2, timeout=120)
        assert outputs("far", "--cluster", scheduler) == outputs("near", "--jobs", 1)
        assert {worker.poll() for worker in workers} == {None, 1}

        sweep = ["--sweep", "players=2,3", "--bots", "easy,random", "--games", 6, "--seed", 2]
        far, near = (
            json.loads(
                run("simulate", "sheriff", *sweep, "--verdict", "--json", *where).stdout,
                object_hook=lambda found: {**found, "seconds": None},
            )
            for where in (["--cluster", scheduler], ["--jobs", 1])
        )
        assert far == near
        assert [len(one["skill"]["bots"]) for one in far["variants"]] == [2, 3]

        failed = simulate("failed", "Crasher", "--cluster", scheduler)
        assert (failed.returncode, json.loads(failed.stdout)) == (2, {"error": "bot_failed"})
        assert len(failed.stderr.splitlines()) == 1
