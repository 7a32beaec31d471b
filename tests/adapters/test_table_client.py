import json
from random import Random

import pytest

import meez
from meez.adapters.table_client import TableClient, with_news
from meez.games.registry import BUILT_IN
from tests.adapters.rule_sets import SHORT
from tests.support.server import serving


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_bot_at_a_table_gets_what_it_would_get_in_a_simulation(name, tmp_path):
    asked = []

    class Spy:
        def decide(self, view, events, moves, rng):
            asked.append((view, events))
            return rng.choice(moves)

    with serving(f"sqlite:///{tmp_path / 'meez.db'}") as site:
        party = site.open(name, 3, bots=["random"] * 2, options=SHORT[name])
        with TableClient(str(site.http.base_url.join(f"t/{party.id}")), "en") as table:
            table.sit(iter(["Spy"]))
            table.play(lambda _: Spy(), Random(0))
        record = meez.parse_record(json.dumps(party.get("/record").json()))
    # `repr` tells a named tuple from a bare one, which `==` does not.
    moments = {
        repr((record.game.view(state, 0), tuple(record.seen(0, number))))
        for number, state in enumerate(record.states)
    }
    assert len(asked) >= 3
    assert set(map(repr, asked)) <= moments


def test_events_of_a_move_taken_back_or_of_an_earlier_game_are_forgotten():
    old, drew, loaded = ({"type": "drew", "version": version} for version in (1, 5, 6))
    news = [drew, {"type": "table_started", "version": 5}, loaded, {"type": "table_away"}]
    assert with_news([old], news) == [drew, loaded]
    assert with_news([drew, loaded], [{"type": "table_took_back", "versions": [6]}]) == [drew]
