"""`meez backup` and `meez restore`, which are only of use together."""

import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from meez.cli import app
from meez.core.errors import MeezError
from meez.tables.model.tokens import label
from meez.tables.storage import backup_file, backups
from meez.tables.storage import database as databases
from meez.tables.storage.checksum import append_checksum
from meez.tables.storage.database import open_database
from tests.support.audit import audit, stored_moves
from tests.support.commands import run
from tests.support.crowd import Crowd
from tests.support.database import execute
from tests.support.process import meez_serve
from tests.support.server import refusal, serving

FIRST_RELEASE = Path(__file__).parent.parent / "released" / "0.1.0"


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


def give_unknown_revision(file):
    alter(file, "UPDATE alembic_version SET version_num = '9999'")


def make_newer(file):
    give_unknown_revision(file)
    file.write_bytes(file.read_bytes().rpartition(b"\nMeez backup")[0])
    append_checksum(file)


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


@pytest.fixture
def old_backup(tmp_path):
    """One with no checksum."""
    return shutil.copyfile(FIRST_RELEASE / "meez.backup", tmp_path / "old.backup")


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


def test_a_restore_that_fails_half_way_changes_nothing(backup, database, monkeypatch):
    with serving(database) as site:
        site.start()
    before, copy = contents(database), backups._copy

    def copy_and_fail(*arguments):
        copy(*arguments)
        raise OSError("No space left")

    monkeypatch.setattr(backups, "_copy", copy_and_fail)
    assert "Nothing was restored" in refused("restore", backup, "--database", database, "--replace")
    assert contents(database) == before


def test_a_refused_restore_does_not_migrate_the_database(backup, sqlite_url):
    file = Path(shutil.copyfile(FIRST_RELEASE / "meez.sqlite3", sqlite_url.split("///", 1)[1]))
    assert "--replace" in refused("restore", backup, "--database", sqlite_url)
    assert file.read_bytes() == (FIRST_RELEASE / "meez.sqlite3").read_bytes()
    assert meez("restore", backup, "--database", sqlite_url, "--replace").exit_code == 0


def test_a_backup_is_not_restored_into_itself(backup, tmp_path):
    file = backup.rename(tmp_path / "same")
    before = files(tmp_path)
    assert "itself" in refused("restore", file, "--database", f"sqlite:///{file}", "--replace")
    assert files(tmp_path) == before


@pytest.mark.parametrize("kind", ["backup", "old_backup"])
def test_a_damaged_backup_does_not_replace_a_good_database(kind, database, request):
    file = request.getfixturevalue(kind)
    with serving(database) as site:
        site.start()
    before, whole = contents(database), file.read_bytes()
    for spoilt in (whole[:-3], whole.replace(b'"move":', b'"mave":')):
        file.write_bytes(spoilt)
        assert "damaged" in refused("restore", file, "--database", database, "--replace")
        assert contents(database) == before


def assert_all_refused(file, spoilt_copies):
    target = file.with_name("never made.db")
    for spoilt in spoilt_copies:
        file.write_bytes(spoilt)
        with pytest.raises(MeezError):
            backups.restore_backup(file, f"sqlite:///{target}", replace=False)
        assert not target.exists()


@pytest.mark.parametrize("kind", ["backup", "old_backup"])
def test_a_backup_of_any_other_length_is_refused(kind, request):
    file = request.getfixturevalue(kind)
    whole = file.read_bytes()
    lengths = [50, 4096, len(whole) - 4096, *range(len(whole) - 100, len(whole))]
    longer = [whole + b"\n", whole + whole[-4096:], b"\xef\xbb\xbf" + whole]
    assert_all_refused(file, [*(whole[:length] for length in lengths), *longer])


def test_any_changed_byte_or_misplaced_page_is_refused(backup):
    whole = backup.read_bytes()
    places = [*range(100), *Random(0).sample(range(len(whole)), 40), *range(-90, 0, 3)]
    assert_all_refused(
        backup, (whole[:at] + bytes([whole[at] ^ 1]) + whole[at:][1:] for at in places)
    )
    first, a, b, rest = whole[:4096], whole[4096:8192], whole[8192:12288], whole[12288:]
    assert_all_refused(backup, [first + pages + rest for pages in (a, a + a, b + a, a + a + b)])


def edit_last(kind, old, new):
    last = f"SELECT table_id, version FROM entries WHERE kind = '{kind}' AND data LIKE '%{old}%'"
    return (
        f"UPDATE entries SET data = replace(data, '{old}', '{new}') "
        f"WHERE (table_id, version) = ({last} ORDER BY version DESC LIMIT 1)"
    )


@pytest.mark.parametrize(
    "damage",
    [
        edit_last("moved", '"seat":', '"seat":1'),
        edit_last("moved", '"player"', '"prayer"'),
        edit_last("seated", '"digest":"', '"digest":"z'),
        edit_last("laid", '{"game":"sheriff","rules"', '{"game":"shariff","rules"'),
        "DELETE FROM entries WHERE version = 4",
        "DELETE FROM entries WHERE version > 2",
        "DELETE FROM entries WHERE table_id = (SELECT min(id) FROM tables)",
        "DELETE FROM tables WHERE id = (SELECT min(id) FROM tables)",
    ],
    ids=["move", "mover", "token", "game", "gap", "end", "log", "index"],
)
def test_damage_in_an_old_backup_is_restored_only_when_asked(
    old_backup, sqlite_url, damage, caplog
):
    alter(old_backup, damage)
    command = ("restore", old_backup, "--database", sqlite_url)
    assert "holds damaged tables" in refused(*command)
    assert not caplog.text
    accepted = meez(*command, "--accept-damaged")
    assert (accepted.exit_code, "Damaged tables" in accepted.stderr) == (0, True)


def test_a_changed_backup_is_restored_only_when_asked(backup, sqlite_url):
    backup.write_bytes(backup.read_bytes().replace(b"'Ann'", b"'Amy'"))
    command = ("restore", backup, "--database", sqlite_url)
    assert "changed since" in refused(*command)
    assert "No checksum vouches" in meez(*command, "--accept-damaged").stderr
    assert "Amy" in str(contents(sqlite_url))


@pytest.mark.parametrize("byte", [b"\xe1", b"\0"])
def test_a_byte_that_is_no_text_spoils_only_its_own_table(backup, original, database, byte):
    backup.write_bytes(backup.read_bytes().replace(b'"hands"', b'"h' + byte + b'nds"'))
    result = meez("restore", backup, "--database", database, "--accept-damaged")
    assert result.stdout == "Restored 2 tables.\n"
    assert "cut short or changed" in result.stderr
    assert f"may not open: 1, such as {label(original[1].id)}." in result.stderr


def test_a_refusal_quotes_no_stored_text(backup, tmp_path):
    spoiled = tmp_path / "spoiled.db"
    spoiled.write_bytes(backup.read_bytes().replace(b'"hands"', b'"h\xe1nds"'))
    message = refused("backup", tmp_path / "copy", "--database", f"sqlite:///{spoiled}")
    assert "Could not decode" in message
    assert "deal" not in message


def test_a_changed_column_type_in_an_old_backup_changes_no_data(old_backup, database):
    whole = old_backup.read_bytes()
    assert meez("restore", old_backup, "--database", database).exit_code == 0
    before = contents(database)
    assert b"data TEXT" in whole
    old_backup.write_bytes(whole.replace(b"data TEXT", b"data TEXU"))
    assert meez("restore", old_backup, "--database", database, "--replace").exit_code == 0
    assert contents(database) == before


def test_a_restore_says_which_check_was_possible(backup, old_backup, sqlite_url):
    def said(file):
        result = meez("restore", file, "--database", sqlite_url, "--replace")
        assert result.exit_code == 0
        return result.stderr

    assert "The checksum matches" in said(backup)
    assert "No checksum" in said(old_backup)
    assert "not installed" not in said(old_backup)
    alter(old_backup, """UPDATE entries SET data = replace(data, '"taverns"', '"chess"')""")
    assert "game is not installed" in said(old_backup)


def test_a_true_backup_of_a_damaged_database_is_restored(database, tmp_path):
    source = f"sqlite:///{tmp_path / 'source.db'}"
    with serving(source) as site:
        broken, uninstalled, deleted, sound = (site.start() for _ in range(4))
    execute(source, "DELETE FROM entries WHERE table_id = :id AND version = 4", id=broken.id)
    rename = "UPDATE entries SET data = replace(data, 'sheriff', 'chess') WHERE table_id = :id"
    execute(source, rename, id=uninstalled.id)
    alter(tmp_path / "source.db", f"DELETE FROM tables WHERE id = '{deleted.id}'")
    assert meez("backup", tmp_path / "backup", "--database", source).exit_code == 0
    assert meez("restore", tmp_path / "backup", "--database", database).exit_code == 0
    with serving(database) as site:
        codes = [refusal(site.join(party).get())[1] for party in (broken, uninstalled, deleted)]
        assert codes == ["damaged_table", "game_missing", "unknown_table"]
        site.join(sound).move(1)


def test_a_backup_that_has_been_served_is_restored_as_a_database(backup, sqlite_url, tmp_path):
    served = backup.rename(tmp_path / "served")
    command = ("restore", served, "--database", sqlite_url, "--replace")
    open_database(f"sqlite:///{served}").dispose()
    assert meez(*command).stdout == "Restored 2 tables.\n"
    with serving(f"sqlite:///{served}") as site:
        site.open()
    assert meez(*command).stdout == "Restored 3 tables.\n"


def test_a_stray_write_ahead_log_is_no_part_of_a_backup(original, backup, sqlite_url, tmp_path):
    served = shutil.copyfile(backup, tmp_path / "served")
    with closing(sqlite3.connect(served, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("DELETE FROM entries")
        shutil.copyfile(f"{served}-wal", f"{backup}-wal")
    assert meez("restore", backup, "--database", sqlite_url).exit_code == 0
    assert contents(sqlite_url) == contents(original[0])


def fill_disk():
    raise OSError(28, "No space left on device")


@pytest.mark.parametrize("stop", [fill_disk, lambda: signal.raise_signal(signal.SIGTERM)])
def test_an_unfinished_backup_is_no_backup(original, backup, tmp_path, monkeypatch, stop):
    before, drafts = files(tmp_path), []

    def keep_and_stop(draft):
        drafts.append(draft.read_bytes())  # as a power cut would leave it
        stop()

    monkeypatch.setattr(backup_file, "append_checksum", keep_and_stop)
    assert meez("backup", backup, "--database", original[0], "--replace").exit_code != 0
    assert files(tmp_path) == before
    assert drafts
    assert_all_refused(backup, drafts)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: file.unlink(), "There is no file"),
        (lambda file: file.write_bytes(b""), "not a Meez backup"),
        (lambda file: file.write_text('{"format": "meez-record"}'), "not a Meez backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
        (give_unknown_revision, "damaged"),
        (make_newer, "newer Meez"),
    ],
    ids=["missing", "empty", "another kind", "cut short", "changed revision", "newer"],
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
