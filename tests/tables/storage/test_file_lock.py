"""A second server on one SQLite file would serve stale games, so it is refused."""

import os
import sys

import psutil
import pytest

from meez.tables.errors import DatabaseError
from meez.tables.storage.backups import back_up, restore_backup
from meez.tables.storage.database import open_database
from tests.support.commands import run
from tests.support.database import transaction
from tests.support.process import meez_serve
from tests.support.server import serving, until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX.")


def assert_in_use(url):
    with pytest.raises(DatabaseError) as refused:
        open_database(url, claim=True)
    assert refused.value.code == "database_in_use"


@pytest.mark.parametrize(
    "name",
    [
        "meez.db",
        "folder/../meez.db",
        "file:meez.db?uri=true",
        pytest.param("link", marks=posix_only),
        pytest.param("folder/up/meez.db", marks=posix_only),
    ],
)
def test_a_file_is_in_use_under_any_name_until_its_server_stops(
    sqlite_url, tmp_path, monkeypatch, name
):
    (tmp_path / "folder").mkdir()
    if sys.platform != "win32":
        (tmp_path / "link").symlink_to("meez.db")
        (tmp_path / "folder" / "up").symlink_to(tmp_path)
    monkeypatch.chdir(tmp_path)
    with serving(sqlite_url) as site:
        party = site.start()
        assert_in_use(f"sqlite:///{name}")
        party.move(1)
    with serving(f"sqlite:///{name}") as site:
        assert len(site.join(party).logged("loaded")) == 1


def test_a_hard_link_is_refused_only_while_the_file_is_in_use(sqlite_url, tmp_path):
    other_name = f"sqlite:///{tmp_path / 'link'}"
    with serving(sqlite_url):
        (tmp_path / "link").hardlink_to(tmp_path / "meez.db")
        assert_in_use(other_name)
    open_database(other_name, claim=True).dispose()


@posix_only
def test_a_server_without_a_lock_file_is_noticed(sqlite_url, tmp_path):
    """As one of 0.1.0 is."""
    with serving(sqlite_url):
        (tmp_path / "meez.db.lock").unlink()
        assert_in_use(sqlite_url)
        assert_in_use(sqlite_url)
    open_database(sqlite_url, claim=True).dispose()


def test_a_reader_does_not_keep_a_server_from_restarting(sqlite_url):
    open_database(sqlite_url, claim=True).dispose()
    with transaction(sqlite_url) as reader:
        reader.exec_driver_sql("SELECT * FROM tables").all()
        with serving(sqlite_url) as site:
            assert site.start().read()["status"] == "playing"


def test_a_claimed_file_can_be_backed_up_but_not_restored_into(sqlite_url, tmp_path):
    engine = open_database(sqlite_url, claim=True)
    engine.pool.dispose()  # so that SQLite knows of no user
    assert back_up(sqlite_url, tmp_path / "backup", replace=False) == 0
    with pytest.raises(DatabaseError, match="in use"):
        restore_backup(tmp_path / "backup", sqlite_url, replace=True)
    engine.dispose()
    assert restore_backup(tmp_path / "backup", sqlite_url, replace=True).tables == 0


def test_a_database_that_cannot_be_opened_is_not_left_claimed(sqlite_url, tmp_path):
    (tmp_path / "meez.db").write_text("Buy cheese. " * 100)
    with pytest.raises(DatabaseError, match="cannot be opened") as _kept_alive:
        open_database(sqlite_url, claim=True)
    (tmp_path / "meez.db").unlink()
    open_database(sqlite_url, claim=True).dispose()


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="It needs root.")
def test_root_leaves_the_lock_to_the_database_s_owner(sqlite_url, tmp_path):
    (tmp_path / "meez.db").touch()
    os.chown(tmp_path / "meez.db", 1234, 1234)
    engine = open_database(sqlite_url, claim=True)
    assert (tmp_path / "meez.db.lock").stat().st_uid == 1234
    engine.dispose()


@pytest.mark.slow
def test_a_second_server_is_refused_until_the_first_is_killed(sqlite_url, tmp_path):
    with meez_serve(tmp_path, sqlite_url) as server:
        party = server.site.start(bots=["random"] * 2)
        until(lambda: party.read()["to_move"] == [0])
        second = run("serve", "--port", 0, "--database", sqlite_url)
        assert (second.returncode, second.stdout) == (2, "")
        [message] = second.stderr.splitlines()
        assert "is in use" in message

        workers = psutil.Process(server.child.pid).children()
        assert workers
        try:
            for worker in workers:
                worker.suspend()  # so that it outlives the server
            server.kill()
            server.start()
        finally:
            for worker in workers:
                worker.kill()
        party.move(0)
