import tomllib
from dataclasses import replace

import pytest

import meez
from meez.games.registry import BUILT_IN, game_class

FORMAT = game_class("sheriff").rules_format
CLASSIC = FORMAT.preset("classic")
BOX_LEGAL = ("apple", "cheese", "bread", "chicken")
SAFFRON = """\
game = "sheriff"
extends = "quick"

[options]
hand_size = 7
black_market = "bag_and_hand"

[goods]
silk = { value = 12 }
saffron = { value = 15, count = 3, price = 11, name = { en = "saffron", fa = "زعفران ۱" } }
"""


def refusal(text, game="sheriff"):
    with pytest.raises(meez.MeezError) as refused:
        meez.new_game(game, 4, game_class(game).rules_format.parse(text))
    return refused.value


def test_what_a_file_leaves_out_comes_from_classic():
    rules = FORMAT.parse('game = "sheriff"\n[options]\nrounds = 3')
    assert rules == {**CLASSIC, "options": {**CLASSIC["options"], "rounds": 3}}


def test_a_table_of_cards_replaces_the_shipped_one():
    rules = FORMAT.parse('game = "sheriff"\n[goods]\nfig = { value = 1, count = 9 }')
    assert (list(rules["goods"]), rules["bonuses"]) == (["fig"], CLASSIC["bonuses"])


def test_extends_merges_by_name_and_by_figure():
    rules = FORMAT.parse(SAFFRON)
    assert rules["options"]["rounds"] == 4
    assert rules["goods"]["silk"] == {"value": 12, "count": 12, "price": 8}
    assert FORMAT.card_names(rules)["saffron"].fa == "زعفران ۱"
    assert FORMAT.preset("quick")["goods"] == CLASSIC["goods"]


@pytest.mark.parametrize(
    "saved",
    [
        SAFFRON.encode("utf-8-sig"),
        SAFFRON.encode("utf-16"),
        SAFFRON.encode("utf-16-be"),
        SAFFRON.replace("\n", "\r\n").encode(),
        SAFFRON.replace("\n", "\r"),
        SAFFRON.replace("[goods]", "[Goods]").replace("silk", "SILK").replace("quick", " Quick "),
        SAFFRON.replace("bag_and_hand", "BAG_AND_HAND").replace("sheriff", "Sheriff"),
        SAFFRON.replace("= 12", "= ۱۲").replace("= 7", '= "٧"').replace("15,", "۱۵،"),
        SAFFRON.replace(" = ", "\u00a0=\u200f ").replace('"quick"', "“quick”"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert FORMAT.parse(saved) == FORMAT.parse(SAFFRON)


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ("[options]\nround = 3", "unknown_key", "“options.rounds”"),
        ("rounds = 3", "unknown_key", "“options.rounds”"),
        ("[good]", "unknown_key", "“goods”"),
        ('extends = "classic"\ngoods.silk.valu = 1', "unknown_key", "“goods.silk.value”"),
        ('extends = "../names"', "unknown_preset", "classic"),
        ("options.rounds = 2.5", "wrong_type", "whole number"),
        ("options.rounds = true", "wrong_type", "whole number"),
        ("options = 3", "wrong_type", "a table"),
        ("options.rounds = 0", "out_of_range", "from 1 to 100"),
        ('options.opening_hand = "ten"', "unknown_choice", "six, nine and random"),
        ("options.rounds = 3\noptions.Rounds = 4", "repeated_key", "rounds"),
        ("goods.fig = { value = 1 }", "missing_key", "goods.fig.count"),
        ('goods."<b>" = { value = 1, count = 1 }', "bad_card_key", "<b>"),
        ("goods.fig = { value = 1, count = 99 }", "cannot_deal", "12 contraband cards"),
        ("[bonuses]", "cannot_deal", "4 bonus cards"),
        ('extends = "classic"\nbonuses.apple_3.good = "aple"', "unknown_card", "“apple”"),
        ("[options]\nhand_size = 15\nmax_load = 15\nmax_bribe = 99", "too_many_moves", "max_load"),
        (
            'extends = "classic"\noptions.rounds = 99\ngoods.pepper.count = 99',
            "too_many_moves",
            "bag",
        ),
        ("[options\n", "bad_syntax", "line 2"),
        ("a = " + "[" * 5000, "too_deep", "nested"),
        ("a." * 20_000 + "a = 1", "too_deep", "nested"),
        ("a = " + "9" * 9000, "bad_syntax", "TOML"),
        ("#" * 70_000, "file_too_large", "64 kB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_cause(body, code, words):
    error = refusal(f'game = "sheriff"\n{body}')
    assert error.code == code
    assert words in str(error)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("options.white_dice = 12", "too_many"),
        ("options.white_dice = 9\noptions.max_green_dice = 8", "too_many_moves"),
        ("options.chairs = 1", "cannot_deal"),
        ("options.waiters = 6", "cannot_deal"),
        ('start.hand = ["miller-7"]', "unknown_card"),
        ("staff.bench = { price = 1, count = 1, limit = 1 }", "repeated_card"),
    ],
)
def test_taverns_that_could_not_be_played_are_refused(body, code):
    assert refusal(f'game = "taverns"\n{body}', "taverns").code == code


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("goods.silk.queen = 3", "figure_needs_another"),
        ("goods.gouda.counts_as = false", "figure_needs_another"),
        ("goods.gouda.king = 3", "legal_royal_good"),
        ('goods.gouda.counts_as = "silk"', "unknown_card"),
        ("goods.cheese = false", "unknown_card"),
        ("options.max_bribe = 1000", "too_many_moves"),
        ("".join(f"goods.{good}.count = 0\n" for good in BOX_LEGAL), "cannot_deal"),
    ],
    ids=lambda value: value[:30],
)
def test_boxes_that_could_not_be_played_are_refused(body, code):
    rules = tomllib.loads(f'game = "sheriff_box"\nextends = "royal"\n{body}')
    with pytest.raises(meez.RulesError) as refused:
        meez.new_game("sheriff_box", 5, rules)
    assert refused.value.code == code


def test_a_file_must_name_the_right_game():
    assert refusal('game = "taverns"').code == "wrong_game"
    assert refusal("[options]").code == "missing_key"
    assert refusal("[start]").code == "missing_key"
    assert refusal('start = 1\ngmae = "sheriff"').params == {"key": "gmae", "nearest": "game"}


@pytest.mark.parametrize(
    ("rules", "options", "key"),
    [({"game": "sheriff", "start": {}}, {}, "start"), (None, {"Server.price": 3}, "server.price")],
)
def test_another_games_key_is_called_so(rules, options, key):
    with pytest.raises(meez.MeezError, match=f"“{key}” is a key of .*Taverns") as refused:
        meez.new_game("sheriff", 4, rules, options)
    assert refused.value.code == "unknown_key"


def test_a_legacy_code_page_is_named_as_the_cause():
    assert "Line 10 is not UTF-8" in str(refusal(SAFFRON.replace("۱", "").encode("cp1256")))


def test_single_figures_can_be_changed_by_long_or_short_keys():
    changes = {"Rounds": "۴", "goods.silk.value": 9, "pelt.count": " 0 "}
    rules = meez.new_game("sheriff", options=changes).rules
    assert (rules.rounds, rules.goods["silk"].value, "pelt" in rules.all_cards) == (4, 9, False)


def test_a_count_of_zero_leaves_out_any_kind_of_card():
    assert "apple_3" not in meez.new_game("sheriff", options={"apple_3.count": 0}).rules.bonuses
    piles = meez.new_game("taverns", options={"knight.count": 0, "bench.count": 0}).rules.piles
    assert not {"knight-1", "bench"} & {*piles.guests, *piles.upgrades}


@pytest.mark.parametrize("kind", [game_class(name) for name in BUILT_IN])
def test_every_preset_is_printed_whole_and_reads_back(kind):
    for name in kind.rules_format.presets:
        document = kind.rules_format.preset(name)
        printed = kind.rules_format.to_toml(document)
        assert tomllib.loads(printed) == kind.rules_format.parse(printed) == document


def test_presets_with_no_lengths_are_each_a_way_to_play():
    plain = {name: FORMAT.presets[name]._replace(quick=None) for name in ("bluff", "classic")}
    rules_format = replace(FORMAT, presets=plain, suggested_preset=None)
    assert (rules_format.preselected, rules_format.ways) == ("classic", ["classic", "bluff"])


@pytest.mark.parametrize("quick", ["gone", "bluff", "bribes", "quick"])
def test_a_quick_length_must_be_a_preset_that_serves_one_way_only(quick):
    presets = {**FORMAT.presets, "bluff": FORMAT.presets["bluff"]._replace(quick=quick)}
    with pytest.raises(ValueError, match=quick):
        replace(FORMAT, presets=presets)


def test_a_name_that_needs_quoting_reads_back():
    document = FORMAT.parse(SAFFRON.replace('en = "saffron"', """en = 'a "b" # \\'"""))
    assert FORMAT.parse(FORMAT.to_toml(document)) == document
