"""A socket that asks for patches learns just what the others do, from less."""

import json
from contextlib import ExitStack
from random import Random

import jsonpatch
import pytest

from meez.games.registry import BUILT_IN
from meez.tables.model.tokens import Caller
from meez.web.http.json_io import encode
from meez.web.views.snapshots import snapshot

SHORT = {"sheriff": {"rounds": 2}, "sheriff_box": {"least_rounds": 1}, "taverns": {"max_rounds": 2}}


class Reader:
    """Checks each push against a snapshot that shares no work with any other."""

    def __init__(self, site, party, page, who, language):
        self.live = site.services.registry.tables[party.id]
        self.page, self.language = page, language
        self.caller = Caller.holding(party.token(who))
        self.has = page.next()
        self.kinds = []

    def catch_up(self):
        table = self.live.table
        while (before := self.has["version"]) < table.version:
            message = self.page.next("snapshot", "patch")
            self.kinds.append(message["type"])
            is_patch = message["type"] == "patch"
            self.has = jsonpatch.apply_patch(self.has, message["patch"]) if is_patch else message
            assert self.has["version"] == message["version"]
            if self.has["version"] == table.version:
                alone = snapshot(table, self.caller, self.language, before, 0)
                assert self.has == json.loads(encode(alone))


def readers_at(site, party, stack, whos, patches=True):
    readers = []
    for at, who in enumerate(whos):
        language = ("en", "fa")[at % 2]
        page = stack.enter_context(party.page(who, lang=language, patches=patches))
        readers.append(Reader(site, party, page, who, language))
    return readers


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_patches_give_every_reader_their_snapshots_through_an_evening(site, name):
    party, rng = site.open(name, 3, options=SHORT[name], host_starts=True), Random(1)
    for seat in range(3):
        party.sit(f"P{seat}", token=None if seat else party.host)
    with ExitStack() as stack:
        readers = readers_at(site, party, stack, [0, 1, 2, None, 0])
        [whole] = readers_at(site, party, stack, [1], patches=False)

        def after(step, *args, **fields):
            step(*args, **fields)
            for reader in (*readers, whole):
                reader.catch_up()

        after(party.act, 1, "rename", name="a/b~c")
        after(party.act, 0, "start")
        while seats := party.read()["to_move"]:
            seat = rng.choice(seats)
            after(party.move, seat, rng.choice)
            if rng.random() < 0.2:
                after(party.act, seat, "chat", text="سلام")
            if rng.random() < 0.2 and (decision := readers[seat].has["take_back"]):
                after(party.act, seat, "take_back", decision=decision)
        after(party.act, 0, "again")
        after(party.act, 0, "pause", paused=True)
        after(party.act, 2, "leave")
    assert readers[2].has["seat"] is None
    assert [reader.kinds.count("snapshot") for reader in readers] == [2] * 5  # as each game began
    assert set(whole.kinds) == {"snapshot"}


def test_a_new_hello_brings_a_whole_snapshot_and_nothing_of_the_old_seat(site):
    party = site.start()
    version = party.read()["version"]
    with party.page(1, patches=True) as page:
        page.next()
        page.send(type="hello", token=party.token(2), after=version, patches=True)
        other = page.next("snapshot", "patch")
        assert other == party.snapshot(2, after=version)
        party.move(1)
        patch = page.next("snapshot", "patch")["patch"]
        assert jsonpatch.apply_patch(other, patch) == party.snapshot(2, after=version)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_move_s_patch_is_under_half_of_its_snapshot(site, name):
    party = site.start(name, 4)
    with party.page(0, patches=True) as patched, party.page(0) as whole:
        patched.next(), whole.next()
        party.move(1)
        assert len(encode(patched.next("patch"))) < len(encode(whole.next())) / 2


def test_patches_keep_a_timer_s_clocks_and_drop_them_in_a_pause(site):
    party = site.start(timer=600)
    with party.page(2, patches=True) as page:
        has = page.next()
        for step, running in [
            (lambda: (party.move(1), party.move(1)), [0]),
            (lambda: party.act(0, "pause", paused=True), []),
        ]:
            step()
            while has["version"] < party.read()["version"]:
                has = jsonpatch.apply_patch(has, page.next("patch")["patch"])
            assert [seat for seat, left in enumerate(has["clocks"]) if left] == running


def test_an_action_is_answered_in_its_patch_and_only_to_its_sender(site):
    party = site.start()
    with party.page(0, patches=True) as sender, party.page(1, patches=True) as other:
        version = sender.next()["version"]
        other.next()
        sender.send(type="chat", text="Hi", id="first")
        assert sender.next("patch", "ok")["ok"] == {"id": "first", "version": version + 1}
        assert "ok" not in other.next("patch")


def test_an_action_that_changes_nothing_is_answered_alone(site):
    party = site.start(timer=600)
    party.act(0, "pause", paused=True)
    with party.page(0, patches=True) as page:
        version = page.next()["version"]
        page.send(type="pause", paused=True, id=1)
        assert page.next("patch", "ok") == {"type": "ok", "id": 1, "version": version}
