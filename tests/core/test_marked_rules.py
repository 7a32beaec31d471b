"""No figure of a rules file can differ from the usual one and go unmarked."""

import re

import pytest

import meez
from meez.core.language import LANGUAGES, tell
from meez.core.marked_rules import marked_rules
from meez.core.rules_file.fields import ByPlayers, Choice, FieldTable, Key, ListOf, Picture
from meez.games.registry import BUILT_IN, game_class, installed


def marked(game):
    return marked_rules(game, installed(game.name).rulebook.require())


def marks(game, language="en"):
    """Each marked paragraph's words or marked card's key, with its marks by their keys."""
    return {
        getattr(part, "key", None) or part.text.tell(): {
            key: text.tell(language) for key, text in part.changes
        }
        for section in marked(game).sections
        for part in (*section.paragraphs, *section.cards)
        if part.changes
    }


def listed(game, language="en"):
    return {key: text.tell(language) for key, text in marked(game).changes}


def usual_rules(name):
    rules_format = game_class(name).rules_format
    return rules_format.preset(rules_format.default_preset)


def every_figure():
    """Each option, and each figure of each table on its first card."""
    for name in BUILT_IN:
        rules_format, usual = game_class(name).rules_format, usual_rules(name)
        tables = {"options": FieldTable(rules_format.options), **rules_format.tables}
        for key, table in tables.items():
            plain = isinstance(table, FieldTable)
            place = (key,) if plain else (key, next(iter(usual[key])))
            for figure, field in (table.fields if plain else table.figures).items():
                path = ".".join((*place, figure))
                if path != "goods.apple.times":  # it cannot change alone, so it has its own test
                    yield pytest.param(name, path, field, id=f"{name}-{path}")


# Apples must stay legal: in the tutorial's game, a bonus card asks for them.
ONLY_FOR_CONTRABAND = ("goods.apple.price", "goods.apple.counts_as")


def with_another_value(name, path, field):
    if path in ONLY_FOR_CONTRABAND:
        path = path.replace("apple", "silk")
    *tables, figure = path.split(".")
    table = usual_rules(name)
    for key in tables:
        table = table[key]
    usual = table.get(figure, field.left_out)
    if isinstance(field, Choice):
        values = [choice for choice in field.choices if choice != usual]
    elif isinstance(field, Picture):
        values = list(field.choices)[-1:]
    elif isinstance(field, ListOf):
        values = [usual[1:]]
    elif isinstance(field, ByPlayers):
        values = [list(field.counts)]
    elif isinstance(field, Key):
        values = ["bread"]
    else:
        values = [1] if usual is None else [usual + 1, usual - 1]
    for value in values:
        try:
            return meez.new_game(name, 3, options={path: value}), path, usual
        except meez.RulesError:
            continue
    raise AssertionError(f"no other value of {path} can be played")


@pytest.mark.parametrize(("name", "path", "field"), list(every_figure()))
def test_every_changed_figure_is_marked_where_it_stands_with_its_usual_value(name, path, field):
    game, path, usual = with_another_value(name, path, field)
    assert list(listed(game)) == [path]
    assert not re.findall("[A-Za-z0-9]+", listed(game, "fa")[path])
    _, *rest = path.split(".")
    if path == "bonuses.apple_3.count":  # the card is out, so it has no note
        assert listed(game)[path].startswith("First to 3 apples – ")
        return
    if len(rest) == 2:
        assert list(marks(game)) == [rest[0]]
    for language in LANGUAGES:
        [mark] = {own[path] for own in marks(game, language).values()}
        assert mark in listed(game, language)[path]
        if usual is not None:
            assert mark.endswith(f": {tell(field.told(usual, game.card_names), language)}).")


def test_a_good_that_is_made_royal_has_both_its_figures_marked():
    game = meez.new_game("sheriff_box", options={"silk.counts_as": "apple", "silk.times": 2})
    assert {*listed(game)} == {*marks(game)["silk"]} == {"goods.silk.counts_as", "goods.silk.times"}


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_usual_rules_have_no_mark(name):
    game = meez.new_game(name)
    assert (listed(game), marks(game)) == ({}, {})


def test_a_preset_s_changes_stand_beside_their_own_rules_and_no_others():
    found = marks(meez.new_game("sheriff", 4, "bribes"))

    def beside(words):
        [own] = [own for text, own in found.items() if words in text]
        return list(own.values())

    assert beside("You each get 20 coins") == ["Starting coins: 20 (usual: 6)."]
    assert beside("20 coins for the sheriff") == ["The sheriff's coins each round: 20 (usual: 5)."]
    assert beside("The game ends with round 8") == [
        "Rounds: 8 (usual: 6).",
        "Coins that make a point: 1 (usual: 10).",
    ]
    assert beside("contraband leaves the game") == [
        "Seized contraband: Leaves the game (usual: Scores for the sheriff)."
    ]
    assert beside("offer the sheriff") == ["Largest bribe, or 0 for none: 10 (usual: 0)."]
    assert not [text for text in found if "three cheese" in text]


def test_an_option_is_placed_when_its_usual_value_does_not_go_with_the_others():
    game = meez.new_game("taverns", options={"waiters": 6, "max_staff": 7})
    [text] = [text for text, own in marks(game).items() if "options.max_staff" in own]
    assert "The most staff that you may have is 7" in text


def test_a_starting_guest_is_placed_when_only_its_number_differs():
    game = meez.new_game("taverns", options={"start.seated": "minstrel-3 herald-2"})
    [text] = marks(game)
    assert "At the table" in text


def test_added_renamed_and_missing_cards_are_told():
    rules = usual_rules("sheriff")
    del rules["goods"]["pepper"], rules["bonuses"]["bread_4"]
    rules["goods"]["saffron"] = {"value": 14, "count": 3, "price": 12}
    rules["goods"]["silk"]["name"] = {"en": "satin"}
    game = meez.new_game("sheriff", 2, rules)
    told = listed(game)
    assert list(told) == ["goods.silk.name.en", "goods.pepper", "goods.saffron", "bonuses.bread_4"]
    assert told["goods.pepper"].endswith("pepper is left out.")
    assert told["bonuses.bread_4"].endswith("First to 4 bread is left out.")
    assert marks(game) == {
        "silk": {"goods.silk.name.en": "English name: satin (usual: silk)."},
        "saffron": {"goods.saffron": told["goods.saffron"]},
    }
    assert told["goods.saffron"].endswith("saffron is added.")


def test_a_figure_that_says_what_leaving_it_out_says_is_no_change():
    game = meez.new_game("taverns", options={"beggar.count": 1, "beggar.points": 0})
    assert listed(game) == {}
