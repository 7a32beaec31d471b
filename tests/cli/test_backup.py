"""`meez backup` and `meez restore`, which are only of use together."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from typer.testing import CliRunner

from meez.cli import app
from meez.tables.storage import database as databases
from meez.tables.storage.database import open_database
from tests.support.audit import audit, stored_moves
from tests.support.commands import run
from tests.support.crowd import Crowd
from tests.support.database import execute
from tests.support.process import meez_serve
from tests.support.server import serving


def meez(*arguments, **environment):
    return CliRunner().invoke(app, list(map(str, arguments)), env=environment)


def refused(*arguments):
    result = meez(*arguments)
    assert (result.exit_code, result.stdout) == (2, ""), result.exception
    return result.stderr


def contents(url):
    return [sorted(execute(url, f"SELECT * FROM {name}")) for name in ("tables", "entries")]


def files(folder):
    return {file: file.read_bytes() for file in folder.iterdir()}


def alter(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A database's URL, and the people of a table in it."""
    url = f"sqlite:///{tmp_path_factory.mktemp('original') / 'meez.db'}"
    with serving(url) as site:
        site.open()
        party = site.start()
        party.act(0, "chat", text="سلام، 'Ann'; 100% \\N")
        party.move(1)
    return url, party


@pytest.fixture
def backup(original, tmp_path):
    file = tmp_path / "پشتیبان 100%?.backup".replace("?", "" if sys.platform == "win32" else "?")
    result = meez("backup", file, MEEZ_DATABASE=original[0])
    assert result.stdout.startswith("Saved 2 tables to")
    return file


@pytest.mark.slow
def test_a_backup_taken_during_play_holds_every_move_acknowledged_before_it(tmp_path, database):
    file, restored = tmp_path / "backup", f"sqlite:///{tmp_path / 'restored.db'}"
    with meez_serve(tmp_path, database) as server, Crowd(server) as crowd:
        crowd.wait_for_moves(50)
        before = {who: list(moves) for who, moves in crowd.acknowledged.items()}
        assert run("backup", file, "--database", database).returncode == 0
        crowd.wait_for_moves(10)
        assert not crowd.refusals
    assert run("restore", file, "--database", restored).stdout == "Restored 5 tables.\n"
    for (party, seat), moves in before.items():
        assert stored_moves(restored, party, seat, "player")[: len(moves)] == moves
    for party in crowd.tables:
        assert audit(restored, party).match


def test_a_restored_database_is_the_same_and_its_players_play_on(original, backup, database):
    url, party = original
    unrestored = backup.read_bytes()
    assert meez("restore", backup, "--database", database).exit_code == 0
    assert contents(database) == contents(url)
    assert backup.read_bytes() == unrestored
    with serving(database) as site:
        assert site.join(party).play_out()["status"] == "over"


def test_other_programs_data_in_postgresql_is_neither_copied_nor_deleted(backup, postgres):
    url = postgres.new_database()
    execute(url, "CREATE TABLE recipes AS SELECT 'saffron'::text AS spice")
    assert meez("restore", backup, "--database", url).exit_code == 0
    assert meez("backup", backup, "--database", url, "--replace").exit_code == 0
    assert b"saffron" not in backup.read_bytes()
    assert execute(url, "SELECT spice FROM recipes") == [("saffron",)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions.")
def test_only_its_owner_may_read_a_backup(backup):
    assert backup.stat().st_mode & 0o077 == 0


def test_an_earlier_backup_is_replaced_only_when_asked(backup, sqlite_url):
    open_database(sqlite_url).dispose()
    before = backup.read_bytes()
    assert "--replace" in refused("backup", backup, "--database", sqlite_url)
    assert backup.read_bytes() == before
    assert "0 tables" in meez("backup", backup, "--database", sqlite_url, "--replace").stdout


@pytest.mark.parametrize("name", ["meez.db", "notes.txt", "served", "."])
def test_a_backup_never_replaces_anything_else(backup, sqlite_url, tmp_path, name):
    backup.rename(tmp_path / "served")
    for url in (sqlite_url, f"sqlite:///{tmp_path / 'served'}"):
        open_database(url).dispose()
    (tmp_path / "notes.txt").write_text("Buy cheese.")
    before = files(tmp_path)
    message = refused("backup", tmp_path / name, "--database", sqlite_url, "--replace")
    assert "is not a backup" in message
    assert files(tmp_path) == before


def test_a_mistyped_database_is_not_backed_up_as_an_empty_one(database, tmp_path):
    assert "no Meez database" in refused("backup", tmp_path / "backup", "--database", database)
    assert not files(tmp_path)


def test_a_backup_that_fails_leaves_the_earlier_one_and_nothing_else(backup, sqlite_url, tmp_path):
    open_database(sqlite_url).dispose()
    execute(sqlite_url, "DROP TABLE entries")
    before = files(tmp_path)
    assert "entries" in refused("backup", backup, "--database", sqlite_url, "--replace")
    assert "No backup" in refused("backup", tmp_path / "no" / "folder", "--database", sqlite_url)
    assert files(tmp_path) == before


def test_a_database_with_tables_is_replaced_only_when_asked(original, backup, database):
    with serving(database) as site:
        site.start()
    before = contents(database)
    assert "--replace" in refused("restore", backup, "--database", database)
    assert contents(database) == before
    assert meez("restore", backup, "--database", database, "--replace").exit_code == 0
    assert contents(database) == contents(original[0])


@pytest.mark.slow
def test_nothing_is_restored_under_a_running_server(backup, database, tmp_path):
    with meez_serve(tmp_path, database) as server:
        party = server.site.start()
        assert "Stop every server" in refused(
            "restore", backup, "--database", database, "--replace"
        )
        party.move(1)


def test_a_restore_that_fails_half_way_changes_nothing(backup, database):
    with serving(database) as site:
        site.start()
    before = contents(database)
    alter(backup, "UPDATE entries SET table_id = 'of no table' WHERE kind = 'said'")
    assert "Nothing was restored" in refused("restore", backup, "--database", database, "--replace")
    assert contents(database) == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.unlink(), "There is no file"),
        (lambda file: file.write_bytes(b""), "not a Meez backup"),
        (lambda file: file.write_text('{"format": "meez-record"}'), "not a Meez backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
        (lambda file: alter(file, "UPDATE alembic_version SET version_num = '9999'"), "newer Meez"),
    ],
    ids=["missing", "empty", "another kind", "cut short", "newer"],
)
def test_a_file_that_is_no_sound_backup_is_refused(backup, sqlite_url, tmp_path, spoil, message):
    spoil(backup)
    before = files(tmp_path)
    assert message in refused("restore", backup, "--database", sqlite_url)
    assert files(tmp_path) == before


def test_both_commands_speak_persian(backup, sqlite_url):
    assert "۲ میز" in meez("restore", backup, "--database", sqlite_url, "--lang", "fa").stdout
    assert "از قبل هست" in refused("backup", backup, "--database", sqlite_url, "--lang", "fa")


def test_after_an_upgrade_a_backup_migrates_nothing_and_a_restore_does(
    original, database, tmp_path, monkeypatch
):
    config, migrations = databases._config(), tmp_path / "migrations"
    shutil.copytree(config.get_main_option("script_location"), migrations)
    [(current,)] = execute(original[0], "SELECT version_num FROM alembic_version")
    (migrations / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', '{current}'\n"
        "def upgrade(): op.execute('ALTER TABLE entries RENAME COLUMN kind TO sort')\n"
    )
    config.set_main_option("script_location", str(migrations))
    monkeypatch.setattr(databases, "_config", lambda: config)

    assert meez("backup", tmp_path / "old", "--database", original[0]).exit_code == 0
    assert meez("restore", tmp_path / "old", "--database", database).exit_code == 0
    kinds = execute(original[0], "SELECT kind FROM entries")
    assert sorted(execute(database, "SELECT sort FROM entries")) == sorted(kinds)
