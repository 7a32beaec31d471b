"""The list of a variant's components."""

import pytest

import meez
from tests.support.server import refusal


def print_set(site, game, **tables):
    rules = meez.new_game(game, rules={"game": game, "extends": "classic", **tables}).document
    body = {"preset": "classic", "rules": rules}
    return site.http.post(f"api/games/{game}/components", json=body).json()


def new_cards(site, game, **tables):
    piles = print_set(site, game, **tables)["piles"]
    pieces = [piece for pile in piles if pile["shape"] == "card" for piece in pile["pieces"]]
    return [(piece["name"], piece["new_copies"]) for piece in pieces if piece["new_copies"]]


@pytest.mark.parametrize("game", ["sheriff", "taverns"])
def test_a_preset_has_no_new_cards(site, game):
    assert new_cards(site, game) == []


def test_a_game_that_is_not_to_be_printed_says_why(site):
    refused = site.http.post("api/games/sheriff_box/components", json={})
    assert refusal(refused) == (404, "no_printing")
    page = site.http.get("print/sheriff_box", headers={"Accept": "text/html"})
    assert page.status_code == 404
    assert "box is on sale" in refused.json()["message"]
    assert "box is on sale" in page.text


@pytest.mark.parametrize(
    ("tables", "wanted"),
    [
        ({"goods": {"silk": {"picture": "pepper"}}}, [("silk", 12)]),
        ({"options": {"max_load": 4}}, [("Suitcase", 1)] * 4),
        (
            {"bonuses": {"again": {"good": "apple", "needs": 3, "points": 3}}},
            [("First to 3 apples", 1)],
        ),
    ],
)
def test_a_card_is_new_if_none_of_the_presets_can_stand_in(site, tables, wanted):
    assert new_cards(site, "sheriff", **tables) == wanted


@pytest.mark.parametrize(
    ("game", "tables", "wanted"),
    [
        ("sheriff", {"options": {"rounds": 5}}, []),
        ("sheriff", {"goods": {"apple": {"count": 40}}}, [("remove", 8, "apple")]),
        (
            "sheriff",
            {"goods": {"silk": {"value": 9, "count": 14}}},
            [("replace", 12, "silk"), ("add", 2, "silk")],
        ),
        (
            "taverns",
            {"guests": {"beggar": {"dice": [1, 2, 5]}}},
            [("remove", 1, "Beggar", "Green number 3"), ("add", 1, "Beggar")],
        ),
    ],
)
def test_the_swaps_turn_the_presets_cards_into_the_variants(site, game, tables, wanted):
    swaps = print_set(site, game, **tables)["swaps"]
    assert [(one["action"], one["count"], one["name"], *one["marks"]) for one in swaps] == wanted


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"preset": "none"}, "unknown_preset"),
        ({"players": 7}, "player_count"),
        ({"rules": {"game": "sheriff"}}, "missing_key"),
    ],
)
def test_bad_rules_are_refused(site, body, code):
    reply = site.http.post("api/games/sheriff/components", json=body)
    assert reply.is_client_error
    assert reply.json()["error"] == code
