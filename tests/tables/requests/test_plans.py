"""Moves that are lined up, and that the table makes while the player's phone sleeps."""

import json

import pytest

from tests.support.server import refusal, serving

DONE = {"type": "done"}


def shopping(site):
    """Two players may buy, and seat 0 is ahead. Gives two cards of which the offer has one each."""
    party = site.start("taverns", 2, options={"starting_coins": 50, "card_offer": 1})
    while party.read()["view"]["phase"] != "improve":
        party.move(party.read()["to_move"][0], lambda moves: DONE if DONE in moves else moves[0])
    buys = [move for move in party.read(1)["legal_moves"] if move["type"] == "buy"]
    return party, buys[0], buys[1]


def second_then_done(second):
    done = {"after": {"type": "bought", "seat": 1}, "move": DONE}
    return [{"after": {"type": "pick_lapsed", "seat": 1}, "move": second, "next": [done]}, done]


def pick(party, move, plan):
    party.act(1, "move", decision=party.read(1)["decision"], move=move, plan=plan)


def reports(party, seat=1):
    events = party.snapshot(seat)["events"]
    return [(event["outcome"], event["move"]) for event in events if event["type"] == "table_plan"]


def test_a_second_choice_and_then_done_are_made_even_after_a_restart(sqlite_url):
    with serving(sqlite_url) as site:
        party, first, second = shopping(site)
        pick(party, first, second_then_done(second))
    with serving(sqlite_url) as site:
        party = site.join(party)
        party.move(0, lambda _: first)
        assert reports(party) == [("made", second)]
        party.move(0, lambda _: DONE)
        assert reports(party) == [("made", second), ("made", DONE)]
        view = party.read()["view"]
        assert (view["round"], view["taverns"][1]["fittings"]["cards"]) == (2, [second["card"]])


def test_no_one_else_learns_of_a_plan_or_what_became_of_it(site):
    party, first, second = shopping(site)
    pick(party, first, second_then_done(second))
    assert party.snapshot(1)["plan"][0]["move"] == second
    assert party.snapshot(0)["plan"] == party.snapshot()["plan"] == []
    party.move(0, lambda _: first)
    for reader in (0, None):
        assert "table_plan" not in json.dumps([party.snapshot(reader), party.read(reader, after=0)])


def test_a_plan_cannot_ask_about_another_s_secret(site):
    party, first, second = shopping(site)
    pick(party, first, [{"after": {"type": "picked", "card": second["card"]}, "move": DONE}])
    party.move(0, lambda _: second)
    assert reports(party) == [("unneeded", DONE)]


def test_a_move_that_has_become_illegal_is_dropped_with_the_reason(site):
    party, first, _ = shopping(site)
    pick(party, first, second_then_done(first))
    party.move(0, lambda _: first)
    assert reports(party) == [("refused", first)]
    mine = party.snapshot(1)
    assert (mine["plan"], mine["to_move"]) == ([], [0, 1])


def test_a_plan_can_be_changed_until_its_decision_comes(site):
    party, first, second = shopping(site)
    pick(party, first, [])
    version = party.read()["version"]
    for _resend in range(2):
        party.act(1, "plan", version=version, plan=second_then_done(second))
    assert party.read()["version"] == version + 1
    party.move(0, lambda _: first)
    assert refusal(party.ask(1, "plan", version=version, plan=[])) == (409, "plan_too_late")


def test_a_take_back_drops_the_plan(site):
    party, first, second = shopping(site)
    pick(party, first, second_then_done(second))
    party.act(1, "take_back", decision=party.snapshot(1)["take_back"])
    assert (party.snapshot(1)["plan"], reports(party)) == ([], [])


@pytest.mark.parametrize(
    "plan",
    [
        [{"after": {}, "move": {"type": "nonsense"}}],
        [{"after": {"type": []}, "move": DONE}],
        [{"after": {}, "move": DONE, "next": [{"after": {}, "move": DONE}] * 8}],
    ],
)
def test_a_bad_plan_is_refused_with_its_move(site, plan):
    party, first, _ = shopping(site)
    before = party.read(1)
    assert (
        party.ask(1, "move", decision=before["decision"], move=first, plan=plan).status_code == 422
    )
    assert party.read(1) == before
