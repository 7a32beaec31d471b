"""Two games that differ only in what a reader may not know send that reader the same bytes."""

import json
from contextlib import ExitStack
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from meez import new_game
from meez.games.registry import BUILT_IN
from tests.support.luck import fixed_luck
from tests.support.server import PATIENCE
from tests.support.twins import random_record, script_of, twin

PLAYERS = 3


def transcript(site, game, script, observer, language):
    """Every byte that the observer gets while the script is played, with the table's id masked."""
    with fixed_luck(deal=script.deal):
        party = site.start(game.name, game.players)
    got = []

    def note(reply):
        headers = [pair for pair in reply.headers.items() if pair[0] != "date"]
        got.append(f"{reply.status_code} {headers} {reply.text}")

    with (
        ExitStack() as others,
        party.page(observer, lang=language) as whole,
        party.page(observer, lang=language, patches=True) as patched,
    ):
        for seat in {*range(game.players)} - {observer}:  # all of a table's pages share work
            others.enter_context(party.page(seat, lang=language, patches=True)).next()

        def note_pushes_up_to(version):
            for page in (whole, patched):
                shown = None
                while shown != version:
                    text = page.socket.recv(PATIENCE)
                    if (message := json.loads(text))["type"] in ("snapshot", "patch"):
                        got.append(text)
                        shown = message["version"]

        version = party.read()["version"]
        note_pushes_up_to(version)
        for seat, move in script.moves:
            reply = party.post("/moves", seat, decision=party.read(seat)["decision"], move=move)
            note_pushes_up_to(reply.raise_for_status().json()["version"])
            note(reply if seat == observer else party.get("", observer, after=version))
            version = reply.json()["version"]

    note(site.http.get(f"t/{party.id}", headers={"Accept-Encoding": "identity"}))
    for path in ("/snapshot", "/record", "/replay", "/review", "/rulebook"):
        note(party.get(path, observer, lang=language))
    note(party.post("/hint", observer))
    decision = party.read(observer)["decision"] or 1
    for move in refusable_moves(game):
        note(party.post("/moves", observer, decision=decision, move=move))
    note(party.ask(observer, "take_back", decision=party.snapshot(observer)["take_back"] or 1))
    note(party.get("/snapshot", observer))
    return [text.replace(party.id, "ID") for text in got]


def refusable_moves(game):
    if game.name == "sheriff":
        return [{"type": kind, "cards": {"pepper": 5}} for kind in ("load", "sell")]
    if game.name == "sheriff_box":
        cards = [{"type": kind, "cards": {"crossbow": 5}} for kind in ("exchange", "load")]
        return [*cards, *({"type": "bounty", "seat": at, "coins": 99} for at in range(PLAYERS))]
    return [
        {"type": "hire", "card": "miller-4", "replace": "miller-4"},
        {"type": "buy", "card": "x"},
    ]


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(
    "observer", [0, *(pytest.param(who, marks=pytest.mark.slow) for who in (2, None))]
)
@settings(max_examples=5, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32), language=st.sampled_from(["en", "fa"]))
def test_twin_games_send_an_observer_the_same_bytes(site, name, observer, seed, language):
    game, rng = new_game(name, PLAYERS), Random(seed)
    record = random_record(game, rng.randrange(30), rng)
    one, other = script_of(record), twin(record, observer, seed)
    assert one != other
    assert transcript(site, game, one, observer, language) == transcript(
        site, game, other, observer, language
    )


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_secret_move_differs_for_its_owner_and_for_no_one_else(site, name):
    """So the comparison can fail, and the twins do differ in moves."""
    game = new_game(name, PLAYERS)
    for seed in range(200):
        record = random_record(game, 8, Random(seed))
        one, other = script_of(record), twin(record, 0, seed)
        if owners := [a[0] for a, b in zip(one.moves, other.moves, strict=True) if a != b]:
            break
    for observer, same in ((0, True), (owners[0], False)):
        got = [transcript(site, game, script, observer, "en") for script in (one, other)]
        assert (got[0] == got[1]) == same
