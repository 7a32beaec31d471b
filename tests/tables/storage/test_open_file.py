"""Someone moves or deletes a running server's files, and no acknowledged move is lost."""

import shutil
import sys

import pytest

from meez.tables.errors import DatabaseError
from meez.tables.storage.backups import back_up
from meez.tables.storage.database import open_database
from tests.support.database import execute
from tests.support.server import refusal, serving

pytestmark = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows keeps open files in place."
)


@pytest.mark.parametrize("replaced", [False, True])
def test_no_move_is_taken_while_the_file_has_lost_its_name(sqlite_url, tmp_path, caplog, replaced):
    with serving(sqlite_url) as site:
        party = site.start()
        body = party.legal_move(1)
        moved = (tmp_path / "meez.db").rename(tmp_path / "elsewhere")
        if replaced:
            (tmp_path / "meez.db").touch()
        reply = party.post("/moves", 1, **body)
        assert refusal(reply) == refusal(site.http.get("healthz")) == (503, "storage_failed")
        assert "deleted, moved or replaced" in caplog.text
        moved.replace(tmp_path / "meez.db")
        party.move(1)
    with serving(sqlite_url) as site:
        assert len(site.join(party).logged("loaded")) == 1


@pytest.mark.parametrize("name", ["meez.db", "meez.db-wal"])
def test_the_file_alone_holds_every_move_once_a_loss_is_noticed(sqlite_url, tmp_path, name):
    with serving(sqlite_url) as site:
        party = site.start()
        party.move(1)
        seen, body = party.read(1), party.legal_move(1)
        (tmp_path / name).rename(tmp_path / f"moved-{name}")
        reply = party.post("/moves", 1, **body)
        assert refusal(reply) == (503, "storage_failed")
        [file] = tmp_path.glob("*meez.db")
        after_a_crash = shutil.copy(file, tmp_path / "copy")
    with serving(f"sqlite:///{after_a_crash}") as site:
        assert site.join(party).read(1) == seen


def test_a_file_that_takes_the_name_gets_none_of_the_old_one_s_log(sqlite_url, tmp_path):
    with serving(sqlite_url) as site:
        party = site.start()
        backed_up = party.read(1)
        back_up(sqlite_url, tmp_path / "backup", replace=False)
        party.move(1)
        site.start("taverns")
        (tmp_path / "backup").replace(tmp_path / "meez.db")
    with serving(sqlite_url) as site:
        assert site.join(party).read(1) == backed_up
    assert execute(sqlite_url, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("emptied", [False, True])
def test_a_log_without_its_file_is_kept_until_the_file_is_back(sqlite_url, tmp_path, emptied):
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    with serving(sqlite_url) as site:
        party = site.start()
        seen = party.read(1)
        shutil.copy(tmp_path / "meez.db", crashed / "elsewhere")
        shutil.copy(tmp_path / "meez.db-wal", crashed)
    url = f"sqlite:///{crashed / 'meez.db'}"
    if emptied:
        (crashed / "meez.db").touch()
    with pytest.raises(DatabaseError, match=r"meez\.db-wal still holds its latest moves"):
        open_database(url, claim=True)
    (crashed / "elsewhere").replace(crashed / "meez.db")
    with serving(url) as site:
        assert site.join(party).read(1) == seen
