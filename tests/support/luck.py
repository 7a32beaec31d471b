"""Deals and bots' seeds that a test chooses.

Every table of a test's server has the same seed, and so the same deal, unless it is opened within
`fixed_luck`. The choice is kept in a file, where a server in another process finds it too.

`python -m tests.support.luck FILE serve …` is `meez serve` with its luck taken from that file.
"""

import json
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from meez.core.to_json import to_json
from meez.tables.model import chance


@contextmanager
def fixed_luck(seed=None, deal=None):
    """A table opened meanwhile has this seed, and a game started meanwhile has this very deal."""
    file = luck_file()
    before = _read(file)
    _write(file, {"seed": before["seed"] if seed is None else seed, "deal": to_json(deal)})
    try:
        yield
    finally:
        _write(file, before)


def luck_file():
    return Path(_folder().name) / "luck.json"


def take_luck_from(file):
    """For every table of this process, from now on."""

    def new_deal(table):
        rng = Random(f"{table.secret}, game {table.number}")
        return _read(file)["deal"] or to_json(table.game.deal(rng, table.settings.first))

    chance.new_secret = lambda: f"seed {_read(file)['seed']}"
    chance.new_deal = new_deal


@cache
def _folder():
    folder = TemporaryDirectory(prefix="meez-luck-")
    _write(Path(folder.name) / "luck.json", {"seed": 0, "deal": None})
    return folder


def _read(file):
    return json.loads(file.read_bytes())


def _write(file, luck):
    draft = file.with_suffix(".draft")  # a server must never read half of it
    draft.write_text(json.dumps(luck))
    draft.replace(file)


if __name__ == "__main__":
    from meez.cli import main

    take_luck_from(Path(sys.argv.pop(1)))
    main()
