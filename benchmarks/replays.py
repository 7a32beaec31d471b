"""A replay's size in both forms, and what six slow readers of one cost the server.

python -m benchmarks.replays
"""

import asyncio
import re
import socket
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import psutil

from benchmarks import long_games
from benchmarks.load.process import PATIENCE, ServerProcess
from meez import Record
from meez.cli import main
from meez.web.http.json_io import encode
from meez.web.server.run import Server

ROUNDS = (12, 25, 50, 100)
READERS = 6
READING_SECONDS = 5
TICK_SECONDS = 0.005
PROGRAM = ("benchmarks.replays", "serve")


def print_sizes(server: ServerProcess, record: Record) -> None:
    content, sizes = encode(record.to_json()), []
    for patches in (False, True):
        asked = {"content": content, "params": {"patches": patches}}
        with server.http.stream("POST", "api/replay", **asked) as reply:
            length = sum(map(len, reply.raise_for_status().iter_bytes()))
            sizes += [length, reply.num_bytes_downloaded]
    figures = "".join(f"{size / 1e6:>10.2f}" for size in (len(content), *sizes))
    print(f"{record.game.name:<8}{len(record.steps):>6}{figures}")


def print_cost(server: ServerProcess, record: Record, encoding: str) -> None:
    """Each reader takes 16 kB ten times a second, from when its reply begins."""
    process, content = psutil.Process(server.child.pid), encode(record.to_json())
    head = f"POST /api/replay HTTP/1.1\r\nHost: meez\r\nAccept-Encoding: {encoding}\r\n"
    request = f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content
    server.http.post("api/replay", json=long_games.sheriff(1).to_json()).raise_for_status()
    before, logged = process.memory_info().rss, len(server.log)
    with ExitStack() as stack:
        readers = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            for _ in range(READERS)
        ]
        for reader in readers:
            reader.sendall(request)
        for reader in readers:
            assert reader.recv(12) == b"HTTP/1.1 200"
        for _ in range(10 * READING_SECONDS):
            time.sleep(0.1)
            for reader in readers:
                reader.recv(16_000)
    peak, worker = peak_bytes(process), max(map(peak_bytes, process.children()))
    delays = re.findall(r"delay (\S+) (\S+)", server.log[logged:])
    late, busy = (max((float(delay[at]) for delay in delays), default=0) for at in (0, 1))
    memory = "".join(f"{size / 1e6:>10.0f}" for size in (before, peak, worker))
    print(f"{record.game.name:<8}{encoding:<9}{memory}{late:>10.0f}{busy:>10.0f}")


def peak_bytes(process: psutil.Process) -> int:
    """Only Linux tells another process's peak."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status)[0])


async def print_delays() -> None:
    """In milliseconds: by the clock, and in the loop's CPU time, which other work leaves alone."""
    while True:
        clock, cpu = time.perf_counter(), time.thread_time()
        await asyncio.sleep(TICK_SECONDS)
        late, busy = time.perf_counter() - clock - TICK_SECONDS, time.thread_time() - cpu
        if late > 0.001:
            print(f"delay {1000 * late:.1f} {1000 * busy:.1f}", flush=True)


def serve() -> None:
    on_listening, tasks = Server.on_listening, []

    def watching(server: Server) -> None:
        tasks.append(asyncio.create_task(print_delays()))
        on_listening(server)

    with patch.object(Server, "on_listening", watching):
        main()


def measure(folder: Path) -> None:
    database, games = f"sqlite:///{folder / 'meez.db'}", (long_games.sheriff, long_games.taverns)
    print("MB       moves    record    frames   gzipped   patches   gzipped")
    with ServerProcess(folder, database) as server:
        for play in games:
            for rounds in ROUNDS:
                print_sizes(server, play(rounds))
    print(f"\n{READERS} slow readers    MB before      peak    worker   ms late      busy")
    for record in (play(ROUNDS[-1]) for play in games):
        for encoding in ("identity", "gzip"):
            with ServerProcess(folder, database, program=PROGRAM) as server:
                print_cost(server, record, encoding)


if __name__ == "__main__":
    if sys.argv[1:2] == ["serve"]:
        serve()
    else:
        with tempfile.TemporaryDirectory() as temporary:
            measure(Path(temporary))
