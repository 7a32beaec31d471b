"""Naming a crash in someone else's code, such as a user's bot, without a traceback."""

import os
import sysconfig
import traceback
from pathlib import Path


def describe_crash(error: BaseException) -> str:
    """An exception in one line, with the last line of the user's own code that it came through."""
    libraries = (
        "<",
        f"{Path(__file__).parents[1]}{os.sep}",
        *map(sysconfig.get_path, ("stdlib", "purelib")),
    )
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(libraries)]
    place = f" ({Path(own[-1].filename).name}:{own[-1].lineno})" if own else ""
    words = " ".join(f"{type(error).__name__}: {error}".split())
    return words[:300].rstrip(".:") + place
