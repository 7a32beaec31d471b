"""Moves that have no events, as while the boxed Sheriff's merchants pack."""

from meez.tables.live.policy import Policy
from tests.support.server import serving, until


def told(party, who, kind):
    return [event["seat"] for event in party.snapshot(who)["events"] if event["type"] == kind]


def test_taking_back_a_private_move_is_told_to_its_seat_alone(site):
    party = site.start("sheriff_box")

    def take_back():
        party.act(1, "take_back", decision=party.snapshot(1)["take_back"])
        return [told(party, who, "table_took_back") for who in (1, 2, None)]

    party.move(1, lambda _: {"type": "exchange", "cards": {}})
    party.move(1)
    assert take_back() == [[1], [], []]
    party.move(1)
    party.move(1)  # the declaration, after which all know that this merchant has packed
    assert take_back() == [[1, 1], [1], [1]]


def test_each_step_of_packing_has_its_timer_and_the_others_hear_of_the_last(sqlite_url, clock):
    with serving(sqlite_url) as site:
        party = site.start("sheriff_box", timer=1)
        for made in (1, 2, 3):
            clock.now += 2
            until(lambda made=made: told(party, 1, "table_timed_out").count(1) == made)
            assert told(party, 0, "table_timed_out").count(1) == (made == 3)


def test_a_stand_in_packs_for_a_merchant_who_is_away_while_another_takes_their_time(
    sqlite_url, clock
):
    with serving(sqlite_url, policy=Policy(away_after=2, bot_pace=0)) as site:
        party = site.start("sheriff_box")
        clock.now += 1.5
        for present in (0, 2):
            party.snapshot(present)
        clock.now += 1.5
        with party.page(0) as sheriff, party.page(2):
            packed = sheriff.next(where=lambda snapshot: 1 not in snapshot["to_move"])
            assert packed["view"]["phase"] == "pack"
