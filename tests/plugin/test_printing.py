"""Other packages' games on paper."""

import shutil
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest

import meez
from meez.conformance.parts import PartChecks
from meez.conformance.random_play import random_record
from meez.games.registry import installed as installed_game
from meez.plugin import Area, Components, Piece, Pile, Text, Track
from tests.support.browser.printed import letters, open_print_page, print_sides
from tests.support.browser.server import running_server
from tests.support.packages import installed

RULES = """game = "charms"
options = { target = 30, rolls = 300 }
[charms]
clover = { count = 3, luck = 4, suit = "sun", picture = "leaf" }
horse_shoe = { luck = 1, toll = 5 }
mirror = { count = 0, luck = 0 }
"""
BOARD_WITH_PICTURES = """
import { html } from "../../js/plugin.js";
export * from "./index.js?plain";
export const cardPicture = (key, rules) => html`<p>Drawn ${rules.charms[key].picture ?? key}</p>`;
"""
NAME = Text("Cards")


@pytest.fixture(scope="module")
def server(pig_package, odd_packages, tmp_path_factory):
    folder = tmp_path_factory.mktemp("charms")
    shutil.copy(Path(__file__).with_name("card_game.py"), folder)
    for path, text in {
        "charms-1.dist-info/entry_points.txt": "[meez.games]\ncharms = card_game:charms",
        "charms-1.dist-info/METADATA": "Name: charms\nVersion: 1",
        "presets/only.toml": RULES,
    }.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text(text)
    with ExitStack() as stack:
        with installed(pig_package, odd_packages, folder):
            running = stack.enter_context(running_server(folder))
        yield running


def test_pig_prints_its_rules_and_asks_for_a_die(visit):
    contents, rules = print_sides(open_print_page(visit, "pig", query={"rules": "short"}))
    assert "A die" in contents.text
    assert "Scissors" not in contents.text
    assert "The first player to hold 30 points wins." in rules.text


def test_cards_are_printed_from_the_rules_file_alone(visit):
    front, back = print_sides(open_print_page(visit, "charms", query={"contents": "no"}))
    clover = letters("C clover luck 4 suit Sunny Lucky charms")
    shoe = letters("H horse shoe luck 1 toll 5 Lucky charms")
    assert [letters("".join(card)) for card in front.cards() if card] == [clover] * 3 + [shoe] * 2
    assert back.text.count("Lucky charms") == 5


def test_a_board_with_no_illustration_lends_its_card_pictures(visit):
    def with_pictures(page):
        script = {"body": BOARD_WITH_PICTURES, "content_type": "text/javascript"}
        page.route("**/boards/charms/index.js", lambda route: route.fulfill(**script))

    front, _ = print_sides(visit("print/charms?contents=no", prepare=with_pictures))
    clover = letters("Drawn leaf clover luck 4 suit Sunny Lucky charms")
    shoe = letters("Drawn horse_shoe horse shoe luck 1 toll 5 Lucky charms")
    assert [letters("".join(card)) for card in front.cards() if card] == [clover] * 3 + [shoe] * 2


@pytest.mark.parametrize("game", ["bare", "bad_parts", "wrong_parts", "crashing"])
def test_a_missing_or_broken_part_counts_as_left_out(server, game):
    told = server.api.post(f"api/games/{game}/components", json={}).json()
    assert [told[key] for key in ("piles", "tracks", "bring", "sections")] == [[]] * 4


@pytest.mark.parametrize(
    ("components", "fault"),
    [
        (Components([Pile(NAME, [Piece(NAME, card="tea")])]), "no card of the rules"),
        (Components([Pile(NAME, [Piece(NAME, seat=4)])]), "a seat that no one has"),
        (Components([Pile(NAME, [Piece(NAME, areas=[Area(NAME)] * 9)])]), "too many areas"),
        (Components([Pile(NAME, [], colour="red")]), "not #rrggbb"),
        (Components(tracks=[Track(NAME, range(101))]), "too many spaces"),
        (Components(bring=[Text("Nobody translated this")]), "No Persian"),
    ],
)
def test_the_conformance_suite_finds_faulty_components(monkeypatch, components, fault):
    game, checks = installed_game("sheriff"), PartChecks()
    monkeypatch.setattr(game, "spec", replace(game.spec, components=lambda: lambda _: components))
    checks.game = "sheriff"
    with pytest.raises(AssertionError, match=fault):
        checks.test_the_components_can_be_printed(random_record(meez.new_game("sheriff"), 0))
