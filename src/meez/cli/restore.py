"""`meez restore`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from meez.cli.common import DatabaseOption, LanguageOption
from meez.core.language import Text, plural

if TYPE_CHECKING:
    from meez.tables.storage.backups import Restored

_MOST_NAMED = 10


def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file from `meez backup`.")],
    database: DatabaseOption = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Delete the tables that the database holds now.")
    ] = False,
    accept_damaged: Annotated[
        bool,
        typer.Option("--accept-damaged", help="Restore what a damaged backup still holds."),
    ] = False,
    language: LanguageOption = "en",
) -> None:
    """Check a backup and bring it back, into SQLite or PostgreSQL. Stop the server first."""
    from meez.tables.storage.backups import restore_backup
    from meez.tables.storage.database import default_url

    restored = restore_backup(Path(file), database or default_url(), replace, accept_damaged)
    for note in _checks_made(restored):
        print(note.tell(language), file=sys.stderr)
    count = restored.tables
    print(plural("Restored {count} table.", "Restored {count} tables.", count).tell(language))


def _checks_made(restored: "Restored") -> Iterator[Text]:
    from meez.tables.model.tokens import label

    findings = restored.findings
    if findings is None:
        yield Text("The checksum matches: the backup is exactly as it was written.")
        return
    if restored.changed:
        yield Text("This backup has been cut short or changed since it was written.")
    yield Text(
        "No checksum vouches for this file, so its structure was checked and its tables were "
        "replayed. That misses a change which leaves a possible history, such as one to a name."
    )
    if findings.game_missing:
        yield Text(
            "Tables that were not replayed, because their game is not installed: {count}.",
            count=findings.game_missing,
        )
    if findings.damaged:
        yield Text(
            "Damaged tables, which may not open: {count}, such as {tables}.",
            count=len(findings.damaged),
            tables=[label(table_id) for table_id in findings.damaged[:_MOST_NAMED]],
        )
