"""A backup ends in a checksum of all its other bytes. SQLite reads no further than its pages."""

import hashlib
import os
from pathlib import Path
from typing import BinaryIO

_LABEL = b"\nMeez backup, SHA-256: "
_LENGTH = len(_LABEL) + 64
_BYTES_AT_ONCE = 1 << 20


def append_checksum(file: Path) -> None:
    with file.open("r+b") as opened:
        opened.write(_checksum_of(opened, file.stat().st_size))
        opened.flush()
        os.fsync(opened.fileno())


def checksum_matches(file: Path) -> bool | None:
    """None if the file does not end in one."""
    with file.open("rb") as opened:
        size = opened.seek(max(0, file.stat().st_size - _LENGTH))
        stated = opened.read()
        return stated == _checksum_of(opened, size) if stated.startswith(_LABEL) else None


def _checksum_of(opened: BinaryIO, size: int) -> bytes:
    digest = hashlib.sha256()
    opened.seek(0)
    for start in range(0, size, _BYTES_AT_ONCE):
        digest.update(opened.read(min(_BYTES_AT_ONCE, size - start)))
    opened.seek(size)
    return _LABEL + digest.hexdigest().encode()
