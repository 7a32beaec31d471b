import re

import pytest

import meez
from meez.games.taverns.rulebook import rulebook
from tests.support.house_rules import house_rules

OTHER_CHOICE = {"served_guests": "deck", "pick_order": "back_and_forth"}


def told(game, language="en"):
    lines = []
    for section in rulebook(game):
        lines += [section.title, *[part.text for part in (*section.paragraphs, *section.cards)]]
    return "\n".join(line.tell(language) for line in lines)


def test_every_option_changes_the_words():
    rules = house_rules(guest_offer=2)
    game = meez.new_game("taverns", 2, rules)
    for option, value in game.document["options"].items():
        other = value + 1 if isinstance(value, int) else OTHER_CHOICE[option]
        assert told(meez.new_game("taverns", 2, rules, {option: other})) != told(game), option


@pytest.mark.parametrize(
    "figure",
    [
        *[f"guests.miller.{key}" for key in ("target", "price", "coins", "points", "green")],
        *[f"staff.server.{key}" for key in ("price", "limit", "gold", "white", "green", "chairs")],
        *[f"staff.server.{key}" for key in ("income", "points", "end_points", "point_per_guests")],
    ],
)
def test_every_figure_of_a_card_is_in_its_note(figure):
    game = meez.new_game("taverns", 2, house_rules(), {figure: 3})
    notes = {card.key: str(card.text) for section in rulebook(game) for card in section.cards}
    assert "3" in notes[figure.split(".")[1]]


def test_every_card_has_one_note():
    game = meez.new_game("taverns")
    keys = [card.key for section in rulebook(game) for card in section.cards]
    assert sorted(keys) == sorted(game.card_names)


def test_rulings_are_marked_and_the_published_game_is_said_to_differ():
    paragraphs = [
        part for section in rulebook(meez.new_game("taverns")) for part in section.paragraphs
    ]

    def is_ruling(words):
        [paragraph] = [part for part in paragraphs if words in str(part.text)]
        return paragraph.ruling

    assert is_ruling("are sealed picks")
    assert not is_ruling("A white 2 and a white 4")
    assert not is_ruling("The published game")


def test_the_persian_rules_hold_no_latin_letter_or_digit():
    assert not re.findall("[A-Za-z0-9]+", told(meez.new_game("taverns"), "fa"))


def test_fair_says_when_the_order_turns_and_where_each_phase_starts():
    fair = told(meez.new_game("taverns", 2, "fair"))
    assert "The order turns round each time picks are settled." in fair
    assert "hiring starts from the first player, and buying from the last" in fair
    assert "The order turns" not in told(meez.new_game("taverns", 2))
