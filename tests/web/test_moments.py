"""A snapshot holds the positions on the way to it, each with the figures of its own moment."""

from meez.tables.model.moments import seconds_to_follow


def ship(party, seat, verdict, bribe=0):
    party.move(seat)
    party.move(seat, lambda moves: next(m for m in moves if m.get("bribe", 0) == bribe))
    party.move(0, lambda _: {"type": verdict})


def coins(view):
    return [player["coins"] for player in view["players"]]


def test_a_round_s_last_bribe_comes_before_the_next_income(site):
    party = site.start(players=2, rules="bribes")
    before = party.read()
    ship(party, 1, "pass", bribe=2)
    now = party.snapshot(0, after=before["version"])
    declared, passed = now["moments"]
    sheriff, merchant = coins(before["view"])
    assert (coins(declared["view"]), declared["to_move"]) == ([sheriff, merchant], [0])
    assert coins(passed["view"]) == [sheriff + 2, merchant - 2] != coins(now["view"])
    assert (passed["view"]["round"], passed["view"]["sheriff"]) == (1, 0)
    assert (passed["to_move"], passed["decision"]) == ([], None)


def test_a_moment_holds_only_its_reader_s_secrets(site):
    party = site.start()
    version = party.read()["version"]
    ship(party, 1, "inspect")
    for reader in (0, 1, 2, None):
        [declared] = party.snapshot(reader, after=version)["moments"]
        hands = [player["hand"] is not None for player in declared["view"]["players"]]
        assert hands == [seat == reader for seat in range(3)]
        assert (declared["view"]["suitcase"] is not None) == (reader == 1)


def test_a_page_that_is_far_behind_gets_no_moments(site):
    party = site.start()
    version = party.read()["version"]
    party.play_out()
    assert party.snapshot(after=version)["moments"] is None


def test_bots_wait_for_each_moment_of_a_move(site):
    party = site.start(players=2)
    ship(party, 1, "inspect")
    pauses = [party.logged(kind)[-1]["pause_after"] for kind in ("inspected", "round_began")]
    assert seconds_to_follow(site.services.registry.tables[party.id].table.match) == sum(pauses)
