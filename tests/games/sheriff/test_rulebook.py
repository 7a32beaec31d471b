"""The rules in words follow the table's own rules."""

import re

import pytest

from meez.core.rules_file.fields import ByPlayers, Choice
from meez.games import new_game
from meez.games.sheriff import Sheriff
from meez.games.sheriff.rulebook import rulebook

OPTIONS = Sheriff.rules_format.options


def told(language="en", preset="classic", **options):
    sections = rulebook(new_game("sheriff", 3, preset, options))
    parts = [part for section in sections for part in (*section.paragraphs, *section.cards)]
    return "\n".join(part.text.tell(language) for part in parts)


@pytest.mark.parametrize("key", OPTIONS)
def test_every_option_is_worded(key):
    field = OPTIONS[key]
    if isinstance(field, Choice):
        assert len({told(**{key: choice}) for choice in field.choices}) == len(field.choices)
    else:
        value = [14] * len(field.counts) if isinstance(field, ByPlayers) else 14
        assert not re.search(r"\b14\b", told())
        assert re.search(r"\b14\b", told(**{key: value}))


def test_our_own_rules_appear_only_where_they_are_on():
    assert "Our own rule" not in told()
    assert told(max_bribe=1, liar_fine=4, opening_hand="random").count("Our own rule: ") == 3
    assert "offer the sheriff up to 1 coin," in told(max_bribe=1)
    assert "pays the sheriff 4 coins for each seized card" in told(liar_fine=4)


def test_every_card_has_a_note_with_its_own_figures():
    game = new_game("sheriff", 3, options={"goods.silk.price": 11, "bonuses.apple_3.points": 7})
    notes = {card.key: card.text.tell() for section in rulebook(game) for card in section.cards}
    assert notes.keys() == game.document["goods"].keys() | game.document["bonuses"].keys()
    assert "Sells for 11 coins, but costs you 8 points" in notes["silk"]
    assert "3 apples in their warehouse takes this card, and 7 points" in notes["apple_3"]


def test_flat_points_for_seized_contraband_are_told_only_where_it_scores():
    flat = told(seized_points=2)
    assert "a contraband card scores 2 points, whatever its value" in flat
    assert flat.count("A sheriff who seizes it scores 2 points.") == 4
    assert "and score their value" not in flat
    assert told(seized_points=2, seized_contraband="discard") == told(seized_contraband="discard")


def test_rulings_are_marked_and_other_rules_are_not():
    sections = rulebook(new_game("sheriff"))
    marks = {part.text.tell(): part.ruling for section in sections for part in section.paragraphs}
    assert [marks[text] for text in marks if "A debt is never repaid" in text] == [True]
    assert [marks[text] for text in marks if "three cheese" in text] == [False]


def test_it_says_that_the_published_game_differs():
    assert "the published Sheriff of Nottingham differs" in told()


@pytest.mark.parametrize("preset", Sheriff.rules_format.presets)
def test_the_persian_has_no_latin_letter_or_digit(preset):
    assert not re.findall("[A-Za-z0-9]+", told("fa", preset))
