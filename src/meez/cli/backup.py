"""`meez backup`."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from meez.cli.common import DatabaseOption, LanguageOption
from meez.core.language import plural


def backup(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Where to write the backup.")],
    database: DatabaseOption = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace an earlier backup of that name.")
    ] = False,
    language: LanguageOption = "en",
) -> None:
    """Save every table to one file, even while the server runs."""
    from meez.tables.storage.backups import back_up
    from meez.tables.storage.database import default_url

    # Stop as for Ctrl-C, which deletes the unfinished file.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        count = back_up(database or default_url(), Path(file), replace)
    finally:
        signal.signal(signal.SIGTERM, usual)
    done = plural(
        "Saved {count} table to “{path}”.", "Saved {count} tables to “{path}”.", count, path=file
    )
    print(done.tell(language))
