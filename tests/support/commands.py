"""Running the real command."""

import os
import subprocess
import sys

QUICK_RUN = {"--bots": "random", "--games": 12, "--jobs": 1}  # of `meez simulate`


def with_defaults(flags, defaults):
    """The flags, and each default that they leave out: a flag that is given twice is warned of."""
    return [*flags, *(word for pair in defaults.items() if pair[0] not in flags for word in pair)]


def run(*arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "meez", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **environment},
        check=False,
    )
