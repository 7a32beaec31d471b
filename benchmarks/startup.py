"""How long two commands take from start to exit: `python benchmarks/startup.py`."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

RECORD = str(Path(__file__).parent.parent / "tests/records/whole/taverns-classic-4.json")
COMMANDS = {
    "--help": ["--help"],
    "replay --json": ["replay", RECORD, "--json"],
    "replay": ["replay", RECORD],
    "replay --lang fa": ["replay", RECORD, "--lang", "fa"],
}
RUNS = 11


def seconds(arguments: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "meez", *arguments], capture_output=True, check=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    for label, arguments in COMMANDS.items():
        print(f"meez {label:18}{statistics.median(seconds(arguments) for _ in range(RUNS)):.3f} s")
