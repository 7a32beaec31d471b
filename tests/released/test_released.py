"""What earlier releases wrote still opens. If one of these fails, mend the code, not the files."""

import json
import shutil
import tomllib
from math import inf
from pathlib import Path

import pytest

from meez.games import parse_record
from meez.games.registry import game_class
from meez.tables.live.policy import Policy
from meez.tables.storage.backups import restore_backup
from tests.support.server import Party, serving

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/tables.json"))
RECORDS = sorted(Path(__file__).parent.glob("*/records/*.json"))
BACKUPS = sorted(Path(__file__).parent.glob("*/*.backup"))
RULES_FILES = sorted(Path(__file__).parent.glob("*/rules/*.toml"))
WORKSHOP_FILES = sorted(Path(__file__).parent.glob("*/browser/workshop.toml"))
each_record = pytest.mark.parametrize("file", RECORDS, ids=lambda f: f"{f.parts[-3]}/{f.stem}")


def as_far_as(old, new):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_far_as(old[key], new[key]) for key in new if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


def test_there_is_a_release_to_open():
    assert RELEASES
    assert RECORDS
    assert BACKUPS
    assert RULES_FILES


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize(
    "source",
    [
        pytest.param("database", marks=pytest.mark.slow),
        "backup",
        pytest.param("backup in postgresql", marks=pytest.mark.postgres),
    ],
)
def test_every_table_is_as_it_was_and_can_be_finished(release, source, tmp_path, request):
    if source == "backup in postgresql":
        url = request.getfixturevalue("postgres").new_database()
    else:
        url = request.getfixturevalue("sqlite_url")
    if source == "database":
        shutil.copyfile(release / "meez.sqlite3", url.removeprefix("sqlite:///"))
    else:
        restore_backup(release / "meez.backup", url, replace=False)
    with serving(url, policy=Policy(bot_pace=0, lobby_hours=inf, away_after=3600)) as site:
        for name, kept in json.loads((release / "tables.json").read_bytes()).items():
            party = Party(site.http, kept["id"], kept["host"], dict(enumerate(kept["tokens"])))
            assert as_far_as(kept["shown"], party.snapshot(0)) == kept["shown"], name
            if review := kept.get("review"):
                assert party.get("/review").json()["chances"] == review["chances"]
            if source == "database" and kept["shown"]["status"] != "waiting":
                scores = party.play_out()["scores"]
                assert list(parse_record(party.get("/record").content).outcome.scores) == scores


@pytest.mark.parametrize("file", BACKUPS, ids=lambda f: f"{f.parts[-2]}/{f.stem}")
def test_every_backup_is_found_sound(file, sqlite_url):
    count, findings, changed = restore_backup(file, sqlite_url, replace=False)
    assert count == len(json.loads(file.with_name("tables.json").read_bytes()))
    assert not changed
    has_checksum = file.parent.name != "0.1.0" and file.stem == "meez"
    assert findings == (None if has_checksum else ([], 0))


@each_record
def test_a_record_replays_to_its_result(file):
    outcome, stated = parse_record(file.read_bytes()).outcome, json.loads(file.read_bytes())
    assert (list(outcome.scores), list(outcome.winners)) == (stated["scores"], stated["winners"])


@each_record
def test_a_released_preset_keeps_its_figures(file):
    game, preset = file.stem.split("-", 1)
    released = json.loads(file.read_bytes())["rules"]
    assert as_far_as(released, game_class(game).rules_format.preset(preset)) == released


@pytest.mark.parametrize("file", RULES_FILES, ids=lambda f: f"{f.parts[-3]}/{f.stem}")
def test_a_rules_file_gives_its_figures(file):
    written = tomllib.loads(file.read_text("utf-8"))
    assert as_far_as(written, game_class(written["game"]).rules_format.load(file)) == written


@pytest.mark.parametrize("file", WORKSHOP_FILES, ids=lambda f: f.parts[-3])
def test_a_workshops_file_gives_the_draft_that_it_was_made_from(file):
    draft = json.loads(file.with_suffix(".json").read_bytes())["meez:workshop:sheriff"]["rules"]
    rules = game_class("sheriff").rules_format.load(file)
    assert as_far_as(draft, rules) == draft
    assert rules["goods"] == draft["goods"]
