"""The rules in words follow the table's own rules."""

import re

import pytest

from meez.games import new_game
from meez.games.sheriff_box import SheriffBox
from meez.games.sheriff_box.rulebook import rulebook


def book(preset="classic", players=4, **options):
    return rulebook(new_game("sheriff_box", players, preset, options))


def told(language="en", **rules):
    parts = [part for section in book(**rules) for part in (*section.paragraphs, *section.cards)]
    return "\n".join(part.text.tell(language) for part in parts)


def notes(**rules):
    return {card.key: card.text.tell() for section in book(**rules) for card in section.cards}


@pytest.mark.parametrize("key", SheriffBox.rules_format.options)
def test_every_option_is_worded(key):
    roomy = {"hand_size": 15}
    assert not re.search(r"\b7 (cards|coins|rounds|demands)", told(**roomy))
    assert re.search(r"\b7 (cards|coins|rounds|demands)", told(**roomy | {key: 7}))


def test_no_limit_is_told_that_a_hand_cannot_reach():
    words = told(hand_size=3)
    assert "set aside up to 3 cards" in words
    assert "from 1 to 3 cards" in words
    assert "یکی از کارت‌های دستت را" in told("fa", hand_size=1)


@pytest.mark.parametrize(("players", "rounds"), [(3, 9), (4, 8), (5, 10)])
def test_the_length_is_this_tables(players, rounds):
    assert f"For {players} players that makes {rounds} rounds." in told(players=players)


@pytest.mark.parametrize(
    ("option", "key", "word"),
    [
        ("max_exchange", "market", "set aside"),
        ("max_bribe", "bounty", "bounty"),
        ("haggles", "haggle", "demand"),
    ],
)
def test_a_rule_that_is_switched_off_is_not_told(option, key, word):
    usual, without = ({section.key for section in book(**off)} for off in ({}, {option: 0}))
    assert usual - without == {key}
    assert word in told()
    assert word not in told(**{option: 0})


def test_every_good_has_a_note_with_its_own_figures():
    found = notes(preset="royal", **{"goods.silk.penalty": 11, "goods.apple.queen": 7})
    assert found.keys() == new_game("sheriff_box", rules="royal").document["goods"].keys()
    assert "Worth 8 points on your stall, with a penalty of 11 coins" in found["silk"]
    assert "Its king takes 20 points, and its queen 7 points" in found["apple"]
    assert "it counts as 3 apples" in found["golden_apples"]


def test_three_players_are_told_of_their_smaller_deck():
    found = notes(players=3)
    assert found["bread"].startswith("Not in this game for 3 players")
    assert "The game has 9 cards of it" in found["silk"]


def test_royal_goods_are_told_only_where_they_count():
    assert "royal" not in told().lower()
    assert told(preset="royal").count("royal good") == 3
    no_race = notes(preset="royal", players=3, **{"goods.rye_bread.count_for_three": 2})
    assert no_race["rye_bread"].startswith("Contraband.")


def test_rulings_are_marked_and_the_boxs_own_rules_are_not():
    marked = {
        section.key: count
        for section in book("royal")
        if (count := sum(part.ruling for part in section.paragraphs))
    }
    once = ("setup", "load", "declare", "bounty", "penalty", "next_round", "kings", "end")
    assert marked == dict.fromkeys(once, 1) | {"offers": 3, "haggle": 2, "secrets": 1}


def test_it_says_what_it_is_and_is_not():
    words = told()
    for phrase in ("unofficial", "publisher", "We left out the deputies", "worth buying"):
        assert phrase in words


@pytest.mark.parametrize("preset", SheriffBox.rules_format.presets)
def test_the_persian_has_no_latin_letter_or_digit(preset):
    assert not re.findall("[A-Za-z0-9]+", told("fa", preset=preset, players=3))
