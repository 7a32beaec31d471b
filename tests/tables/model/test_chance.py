"""A test can fix a table's luck, and `meez serve` leaves it to the system."""

from random import Random

import pytest

import meez
from meez.core.to_json import to_json
from meez.tables.model.entries import read_entry
from tests.support.audit import stored_log
from tests.support.luck import fixed_luck
from tests.support.process import Process, meez_serve
from tests.support.server import serving


def luck_of(database, party):
    """A table's secret, and its deal."""
    entries = {row.kind: read_entry(row.kind, row.data) for row in stored_log(database, party)}
    return entries["opened"].secret, str(entries["started"].deal)


def test_meez_serve_never_repeats_a_deal_or_a_secret(tmp_path, sqlite_url):
    with Process(tmp_path, sqlite_url) as server:
        parties = [server.site.start(), server.site.start()]
        server.kill()
        server.start()
        parties.append(server.site.start())
    secrets, deals = zip(*(luck_of(sqlite_url, party) for party in parties), strict=True)
    assert len(set(secrets)) == len(set(deals)) == 3


@pytest.fixture(params=["thread", pytest.param("process", marks=pytest.mark.slow)])
def own_site(request, tmp_path, sqlite_url):
    if request.param == "thread":
        with serving(sqlite_url) as site:
            yield site
    else:
        with meez_serve(tmp_path, sqlite_url) as server:
            yield server.site


def test_a_seed_fixes_a_whole_game_and_a_deal_is_dealt_as_given(own_site):
    def record(**luck):
        with fixed_luck(**luck):
            party = own_site.open(players=2, bots=["random"] * 2, options={"rounds": 2})
        party.play_out()
        return meez.parse_record(party.get("/record").content)

    usual, one, other = record(), record(seed="one"), record(seed="other")
    assert record(seed="one").steps == one.steps
    assert record().steps == usual.steps
    assert len({usual.deal, one.deal, other.deal}) == 3

    deal = usual.game.deal(Random(5))
    one, other = (record(seed=seed, deal=deal) for seed in ("one", "other"))
    assert to_json(one.deal) == to_json(other.deal) == to_json(deal)
    assert one.steps != other.steps
