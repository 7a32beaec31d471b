"""Two servers on one PostgreSQL, with each table's players at both."""

import pytest

from meez.tables.storage import queries
from meez.tables.storage.database import connect
from tests.support.audit import audit, stored_moves
from tests.support.crowd import Crowd
from tests.support.process import meez_serve
from tests.support.server import until


@pytest.fixture
def servers(tmp_path, postgres):
    database = postgres.new_database()
    with meez_serve(tmp_path, database) as one, meez_serve(tmp_path, database) as other:
        yield one, other
        assert "ERROR" not in one.log + other.log


def test_games_go_on_when_either_server_is_killed_with_every_move_made_once(servers):
    one, other = servers
    with Crowd(one, other) as crowd:
        crowd.wait_for_everyone()
        one.kill()
        crowd.wait_for_everyone()
        one.start()
        crowd.wait_for_moves(50)
        other.kill()
        crowd.wait_for_everyone()
        crowd.settle(one)
        assert not crowd.refusals


def test_a_server_takes_over_the_bots_and_timers_of_a_table_it_has_never_seen(servers):
    one, other = servers
    party = one.site.start("sheriff", 2, bots=["random"], timer=1, options={"rounds": 40})
    one.kill()
    until(lambda: len(stored_moves(other.database, party, 0, "timer")) >= 3)
    assert stored_moves(other.database, party, 1, "bot")
    assert audit(other.database, party).status == "playing"


def test_a_seat_that_changes_hands_at_one_server_is_lost_at_the_other(servers):
    one, other = servers
    here = one.site.start()
    with other.site.join(here).page(1) as page:
        assert page.next()["seat"] == 1
        assert here.post("/seats/transfer", 1).is_success
        assert page.next()["seat"] is None
    assert other.site.join(here).get(who=1).status_code == 401


def test_a_server_that_vanishes_in_the_middle_of_a_commit_does_not_block_its_table(
    tmp_path, postgres
):
    with meez_serve(tmp_path, postgres.new_database()) as server:
        party = server.site.start()
        # Its machine has lost power, so PostgreSQL hears no more of it, not even a closing socket.
        vanished = connect(server.database).connect()
        row = queries.Row(party.read()["version"] + 1, 0, "moved", "{}")
        queries.append(vanished, [queries.Change(party.id, [row], None)])
        try:
            until(lambda: party.ask(0, "chat", text="Still there?").is_success)
        finally:
            vanished.invalidate()
