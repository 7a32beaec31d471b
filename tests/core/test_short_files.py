"""A file with only the changes gives back the very rules that it was made from."""

from itertools import permutations
from random import Random

import pytest

import meez
from meez.core.rules_file.fields import CardTable, Number, Picture
from meez.core.rules_file.places import with_value
from meez.core.rules_file.writer import write_changes
from meez.games.registry import BUILT_IN, game_class

SHERIFF = game_class("sheriff").rules_format
PRESETS = [(name, preset) for name in BUILT_IN for preset in game_class(name).rules_format.presets]
ODD_NAMES = ['a "b" \\ c', "# {x} = [y]", "زعفران ۲", "“quoted”", "it's", "false", "```", "'''"]


def changed_at_random(rules_format, rules, rng):
    tables = {key: one for key, one in rules_format.tables.items() if isinstance(one, CardTable)}
    key = rng.choice([key for key in tables if rules[key]])
    card = rng.choice(list(rules[key]))
    figure, field = rng.choice(list(tables[key].figures.items()))
    option, setting = rng.choice(list(rules_format.options.items()))
    changes = [
        ((key, card), None),
        ((key, rng.choice(["fig", "زعفران", "a-b", "7"])), rules[key][card]),
        ((key, card, "name", rng.choice(["en", "fa", "plural"])), rng.choice(ODD_NAMES)),
    ]
    if field.optional:
        changes.append(((key, card, figure), None))
    if isinstance(field, Picture):
        changes.append(((key, card, figure), rng.choice(list(field.choices))))
    for place, one in (((key, card, figure), field), (("options", option), setting)):
        if isinstance(one, Number):
            changes.append((place, rng.randint(one.least, one.greatest)))
    return rules_format.check(with_value(rules, *rng.choice(changes)))


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_any_changes_survive_the_short_file(name, preset):
    rules_format, rng = game_class(name).rules_format, Random(preset)
    rules = rules_format.preset(preset)
    for _ in range(12):
        rules = changed_at_random(rules_format, rules, rng)
        assert rules_format.parse(write_changes(rules_format, rules, preset)) == rules


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_a_preset_is_two_lines_and_can_be_written_as_changes_to_any_other(name, preset):
    rules_format = game_class(name).rules_format
    rules = rules_format.preset(preset)
    assert write_changes(rules_format, rules, preset) == f'game = "{name}"\nextends = "{preset}"\n'
    for other in rules_format.presets:
        assert rules_format.parse(write_changes(rules_format, rules, other)) == rules


def test_rounds_that_are_set_need_no_word_of_the_list_that_they_replace():
    rules = SHERIFF.change(SHERIFF.preset("fair"), {"rounds": 3, "silk.value": 9})
    assert write_changes(SHERIFF, rules, "fair").splitlines()[2:] == [
        "",
        "[options]",
        "rounds = 3 # Rounds (1 to 100)",
        "",
        "[goods]",
        "silk = {value = 9}",
    ]


def test_false_takes_out_a_card_or_an_optional_figure():
    rules = SHERIFF.parse(
        'game = "sheriff"\nextends = "classic"\n[goods]\npepper = false\nsilk = { price = false }'
    )
    game = meez.new_game("sheriff", 4, rules)
    assert "pepper" not in game.card_names
    assert "silk" in game.rules.legal


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("goods.peper = false", "unknown_key", "“goods.pepper”"),
        ("goods.silk.value = false", "wrong_type", "goods.silk.value"),
        ("goods.silk.prize = false", "unknown_key", "“goods.silk.price”"),
        ("goods = false", "wrong_type", "a table"),
        ('goods.silk.picture = "fox"', "unknown_choice", "honey"),
    ],
)
def test_a_slip_with_false_or_a_picture_is_refused(line, code, words):
    with pytest.raises(meez.RulesError) as refused:
        SHERIFF.parse(f'game = "sheriff"\nextends = "classic"\n{line}')
    assert (refused.value.code, words in str(refused.value)) == (code, True)


@pytest.mark.parametrize(("own", "other"), list(permutations(BUILT_IN, 2)))
def test_the_other_games_rules_are_refused_by_its_name(own, other):
    rules_format, theirs = game_class(own).rules_format, meez.new_game(other)
    whole_file = theirs.rules_format.to_toml(theirs.document)
    for read, given in (
        (rules_format.parse, whole_file),
        (rules_format.load, theirs.document),
        (rules_format.check, theirs.document),
    ):
        with pytest.raises(meez.RulesError) as refused:
            read(given)
        assert str(refused.value) == f"These rules are for “{other}”, not for “{own}”."


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_board_has_every_picture_that_a_card_may_choose(name):
    folder = BUILT_IN[name].board.require().folder
    shared = folder.with_name(f"{name.removesuffix('_box')}_common")
    sheets = [*folder.glob("art/*.svg"), *shared.glob("art/*.svg")]
    art = "".join(sheet.read_text("utf-8") for sheet in sheets)
    tables = game_class(name).rules_format.tables.values()
    fields = [table.figures.get("picture") for table in tables if isinstance(table, CardTable)]
    pictures = {picture for field in fields if field for picture in field.choices}
    assert len(pictures) > 10
    assert [picture for picture in pictures if f'id="{picture}"' not in art] == []
