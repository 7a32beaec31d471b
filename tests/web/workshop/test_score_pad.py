"""The pad scores what people hold as the engine scores a game."""

from collections import Counter
from pathlib import Path

import pytest

import meez
from tests.support.server import refusal

RECORDS = sorted((Path(__file__).parents[2] / "records" / "whole").glob("*.json"))


def sheriff_holdings(state):
    return [
        {
            **{pile: Counter(getattr(own, pile)) for pile in ("warehouse", "seized", "bonuses")},
            "bag": Counter(bag),
            "coins": own.coins,
            "debt": own.debt,
        }
        for _, bag, own in state.players
    ]


def box_holdings(state):
    plain = {"pepper", "mead", "silk", "crossbow"}
    return [
        {
            "coins": own.coins,
            "goods": Counter(own.stall),
            "contraband": Counter(card for card in own.contraband if card in plain),
            "royal": Counter(card for card in own.contraband if card not in plain),
        }
        for own in state.players
    ]


def taverns_holdings(state):
    return [
        {
            "points": own.points,
            "cards": Counter(own.fittings.cards),
            "served": len(own.served),
            "coins": own.coins,
        }
        for own in state.taverns
    ]


def score(site, game, held=None, **more):
    return site.http.post(f"api/games/{game}/score", json={"held": held, **more})


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: file.stem)
def test_the_end_of_a_recorded_game_gets_its_result(site, file):
    record = meez.read_record(file)
    game, end = record.game, record.states[-1]
    asked = {
        one["key"]
        for one in score(site, game.name, rules=game.document, players=game.players).json()[
            "holdings"
        ]
    }
    readers = {
        "sheriff": sheriff_holdings,
        "sheriff_box": box_holdings,
        "taverns": taverns_holdings,
    }
    holdings = readers[game.name](end)
    held = [{key: own[key] for key in asked} for own in holdings]
    told = score(site, game.name, held, rules=game.document).raise_for_status().json()
    outcome, expected = told["outcome"], game.outcome(end)
    parts = [{part["key"]: part["points"] for part in own} for own in outcome["parts"]]
    assert (outcome["scores"], outcome["winners"]) == ([*expected.scores], [*expected.winners])
    assert (parts, told["doubts"]) == ([*expected.parts], [])


def test_coins_break_a_tie(site):
    held = [{"points": 12, "coins": 1}, {"points": 12, "coins": 4}, {}]
    outcome = score(site, "taverns", held).json()["outcome"]
    assert (outcome["scores"], outcome["winners"]) == ([12, 12, 0], [1])
    assert outcome["tie"]["broken"]


def test_contraband_cards_break_a_tie_that_legal_cards_leave(site):
    held = [{"coins": 50, "contraband": {"pepper": 1}}, {"coins": 56}, {"coins": 44}]
    outcome = score(site, "sheriff_box", held).json()["outcome"]
    assert (outcome["scores"], outcome["winners"]) == ([56, 56, 44], [0])
    assert "contraband cards" in str(outcome["tie"])


def test_three_players_are_not_asked_for_the_goods_that_their_game_lacks(site):
    def asked(players):
        holdings = score(site, "sheriff_box", preset="royal", players=players).json()["holdings"]
        return {card["key"] for one in holdings for card in one.get("cards", ())}

    assert asked(4) - asked(3) == {"bread", "rye_bread", "pumpernickel", "blue_cheese"}


def test_the_pad_asks_only_for_what_the_rules_can_give(site):
    def seizable(preset):
        holdings = score(site, "sheriff", preset=preset).json()["holdings"]
        return [card["key"] for one in holdings if one["key"] == "seized" for card in one["cards"]]

    assert "silk" in seizable("classic")
    assert seizable("bluff") == ["apple", "cheese", "bread", "chicken"]


@pytest.mark.parametrize(
    ("game", "held", "seat", "words"),
    [
        (
            "sheriff",
            [{"bag": {"pepper": 3}}, {"seized": {"pepper": 3}}],
            None,
            "hold 6, but the game has 5",
        ),
        ("sheriff", [{}, {"bonuses": {"apple_3": 1}}], 1, "asks for 3 apples"),
        ("sheriff_box", [{"coins": 60}, {"coins": 50}, {"coins": 45}], None, "155 between them"),
        ("sheriff_box", [{"contraband": {"silk": 5}}] * 2 + [{}], None, "the game has 9"),
        ("taverns", [{"cards": {"host": 2}}, {}], 0, "Host: one player may own only 1."),
        ("taverns", [{"cards": {"fireplace": 2}, "points": 1}, {}], 0, "the marker to 2"),
        ("taverns", [{"cards": {"guestbook": 1}}, {}], 0, "Give their number."),
    ],
)
def test_what_no_game_could_give_is_scored_with_a_doubt(site, game, held, seat, words):
    [doubt] = score(site, game, held).json()["doubts"]
    assert (doubt["seat"], words in doubt["text"]) == (seat, True)


@pytest.mark.parametrize(
    ("own", "more", "code"),
    [
        ({"warehouse": {"silk": 1}}, {}, "bad_holding"),
        ({"warehouse": 3}, {}, "bad_holding"),
        ({"coins": {}}, {}, "bad_holding"),
        ({"gold": 1}, {}, "bad_holding"),
        ({}, {"players": 3}, "bad_holding"),
        ({"coins": -1}, {}, "bad_request"),
        ({"warehouse": {"apple": 10**9}}, {}, "bad_request"),
    ],
)
def test_a_wrong_answer_is_refused(site, own, more, code):
    assert refusal(score(site, "sheriff", [own, {}], **more)) == (422, code)
