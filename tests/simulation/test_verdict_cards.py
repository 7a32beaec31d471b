"""Which cards a verdict blames, and which it must not."""

from collections import Counter
from random import Random

import pytest

import meez
from meez.games.registry import game_class
from meez.simulation.verdict.cards import SUSPECT, standings
from tests.support.made_up_runs import FINE_CARDS, found, made_up
from tests.support.playtests import rules_of


def played(name, preset, players, games, **tables):
    kind = game_class(name)
    game = kind(kind.rules_format.check(rules_of(name, preset, **tables)), players)
    return meez.simulate(game, games=games, statistics=True)


def with_apples(counts, **more):
    return made_up([500, 500], cards=FINE_CARDS | {"apple": counts}, **more)


@pytest.mark.parametrize(
    ("counts", "answer", "words"),
    [
        ((1000, 900, 1000, 500), "none", "the bots use every one"),
        ((1000, 0, 0, 0), "suspect", "but never loaded: apple. That is evidence"),
        ((1000, 20, 20, 10), "suspect", "Loaded in under a tenth of the games in which"),
        ((1000, 0, 0, 0, 5, 0), "suspect", "Loaded in under a tenth of the games in which"),
        ((1000, 0, 0, 0, 900, 0), "suspect", "past the sheriff in under a tenth of games: apple."),
        ((1000, 0, 0, 0, 100, 0), "too_early", "Too early to judge: apple."),
        ((1000, 900, 1000, 500, 900, 0), "suspect", "a sale or a bonus: apple."),
        ((40, 30, 30, 15, 30, 0), "too_early", "Too early to judge: apple."),
        ((1000, 900, 1000, 500, 900, 1), "none", "the bots use every one"),
        ((1000, 900, 1000, 200), "suspect", "win well under their share: apple."),
        ((1000, 900, 1000, 420), "none", "the bots use every one"),
        ((30, 0, 0, 0), "too_early", "Too early to judge: apple."),
        ((0, 0, 0, 0), "none", "Never came up, so not judged: apple."),
    ],
)
def test_one_card_among_fine_ones(counts, answer, words):
    finding = found(with_apples(counts), "cards")
    assert finding.answer == answer
    assert words in str(finding.text)


def test_among_unlike_bots_a_card_is_not_blamed_for_its_takers():
    results = with_apples((1000, 900, 1000, 200), bots=("normal", "easy"))
    assert found(results, "cards").answer == "none"


def test_an_untaken_card_is_not_blamed_unless_the_game_says_that_it_came_up():
    cards = dict.fromkeys(FINE_CARDS, (None, 900, 1000, 500)) | {"apple": (None, 0, 0, 0)}
    finding = found(made_up([500, 500], cards=cards), "cards")
    assert finding.answer == "none"
    assert "perhaps not on offer: apple." in str(finding.text)


def test_a_long_list_of_cards_is_cut_short():
    cards = dict.fromkeys(FINE_CARDS, (1000, 0, 0, 0))
    text = str(found(made_up([500, 500], cards=cards), "cards").text)
    assert "straw and 3 more. Often in play, but never won: bonus for 3 apples," in text


def test_cards_on_the_very_edge_are_seldom_blamed_however_often_one_looks():
    rng, alarms, runs = Random(1), 0, 60
    for _ in range(runs):
        taken, won, blamed = Counter(), Counter(), False
        for games in range(100, 3001, 100):
            for card in FINE_CARDS:
                takers = sum(rng.random() < 0.1 for _ in range(100))
                taken[card] += takers
                won[card] += sum(rng.random() < 0.75 / 2 for _ in range(takers))
            cards = {card: (games, taken[card], taken[card], won[card]) for card in FINE_CARDS}
            blamed |= bool({*standings(made_up([games, 0], cards=cards)).values()} & {*SUSPECT})
        alarms += blamed
    assert alarms <= 0.05 * runs


def test_sheriff_blames_a_bonus_that_no_one_can_win_and_no_other_card():
    bonuses = {"apple_99": {"good": "apple", "needs": 99, "points": 1}, "apple_8": {"count": 0}}
    results = played("sheriff", "fair_quick", 6, 350, bonuses=bonuses)
    assert "never won: bonus for 99 apples. That is" in str(found(results, "cards").text)
    assert standings(results)["apple_8"] == "absent"


def test_contraband_that_is_always_seized_is_not_said_to_be_unwanted():
    results = played("sheriff", "classic", 4, 350)
    straw = results.card_counts["straw"]
    assert (straw.games_tried > 300, straw.games_taken < 15) == (True, True)
    assert (results.cards["straw"].takers < 0.01, standings(results)["straw"]) == (True, "fails")
    assert str(found(results, "cards").text).startswith("Loaded, but gets past the sheriff in")


def test_sheriff_blames_a_good_and_a_bonus_that_earn_nothing_though_the_bots_take_them():
    goods = {"dust": {"value": 0, "count": 60}, "apple": {"value": 0}}
    results = played("sheriff", "fair", 6, 260, goods=goods, bonuses={"bread_2": {"points": 0}})
    judged = standings(results)
    assert {card for card in judged if judged[card] in SUSPECT} == {"dust", "bread_2"}
    assert str(found(results, "cards").text).startswith(
        "Gets into the city, but never brought a point, a sale or a bonus: dust. "
        "Won, but worth no points: bonus for 2 bread."
    )


def test_contraband_that_is_sold_from_the_hand_is_of_use():
    results = played("sheriff", "classic", 4, 150, options={"black_market": "bag_and_hand"})
    assert results.cards["pepper"].takers < 0.02
    assert standings(results)["pepper"] == "taken"


def test_sheriff_blames_no_card_of_a_fine_set_though_some_are_not_dealt():
    results = played("sheriff", "fair", 3, 200)
    assert results.card_counts["apple_2"].games_offered < 100
    assert str(found(results, "cards").text).startswith("No card looks useless")


@pytest.mark.slow
def test_the_box_blames_a_good_that_earns_nothing():
    goods = {"straw": {"value": 0, "penalty": 0, "count": 20}}
    rules = {"game": "sheriff_box", "extends": "quick", "goods": goods}
    results = meez.simulate(
        meez.new_game("sheriff_box", 4, rules), "random", games=400, statistics=True
    )
    judged = standings(results)
    assert (judged.pop("straw"), {*judged.values()}) == ("worthless", {"taken"})


def test_taverns_blames_a_guest_and_a_card_that_give_nothing():
    guests = {"bore": {"target": 12, "price": 9, "dice": [1, 2, 3, 4, 5, 6], "count": 3}}
    equipment = {"rug": {"price": 6, "count": 6, "limit": 1}}
    judged = standings(played("taverns", "classic", 2, 300, guests=guests, equipment=equipment))
    assert {card for card in judged if judged[card] == "never"} == {"bore", "rug"}


@pytest.mark.slow
def test_taverns_blames_no_card_of_a_fine_set():
    assert str(found(played("taverns", "fair", 4, 150), "cards").text).startswith(
        "No card looks useless"
    )
