"""`meez restore`."""

from pathlib import Path
from typing import Annotated

import typer

from meez.cli.common import DatabaseOption, LanguageOption
from meez.core.language import plural


def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file from `meez backup`.")],
    database: DatabaseOption = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Delete the tables that the database holds now.")
    ] = False,
    language: LanguageOption = "en",
) -> None:
    """Bring a backup back, into SQLite or PostgreSQL. Stop the server first."""
    from meez.tables.storage.backups import restore_backup
    from meez.tables.storage.database import default_url

    count = restore_backup(Path(file), database or default_url(), replace)
    print(plural("Restored {count} table.", "Restored {count} tables.", count).tell(language))
