"""The page that prints a game: its choices, its limit, and variants at their extremes."""

import re

import pytest
from playwright.sync_api import expect

import meez
from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import assert_legible, double_text
from tests.support.browser.printed import letters, open_print_page, print_now, print_sides, variant
from tests.support.browser.visitors import DESKTOP, SMALL_PHONE, wait_on

ONLY_TEXT = {"cards": "no", "boards": "no", "tokens": "no"}
ONLY_CARDS = {"contents": "no", "rulebook": "no", "boards": "no", "tokens": "no"}
WIDE = {"name": {"en": "W" * 40, "fa": "ش" * 40}}
EFFECTS = dict.fromkeys(("income", "points", "end_points", "point_per_guests"), 100)
DICE = dict.fromkeys(("gold", "white", "green", "chairs"), 1)
EXTREMES = {
    "sheriff": {
        "goods": {
            "dear": {"value": 1000, "price": 1000, "count": 1, **WIDE},
            "plain": {"value": 1000, "count": 1, **WIDE},
        },
        "bonuses": {"most": {"good": "plain", "needs": 100, "points": 1000}},
    },
    "taverns": {
        "guests": {
            "rich": {"target": 18, "price": 100, "coins": 100, "points": 100, "green": 4}
            | {"dice": [6], **WIDE}
        },
        "upgrades": {
            "all": {"price": 1000, "count": 1, "limit": 1, **EFFECTS, **DICE, **WIDE},
            "some": {"price": 1000, "count": 1, "limit": 1, **EFFECTS, **WIDE},
        },
    },
}
OUT_OF_PLACE = """(boxes) => boxes.flatMap((box) => {
  const outer = box.getBoundingClientRect();
  const range = document.createRange();
  return [...box.querySelectorAll("b, bdi, p, small")].filter((text) => {
    range.selectNodeContents(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const aside = left < outer.left || right > outer.right;
    return aside || top < outer.top - 1 || bottom > outer.bottom + 1;
  }).map((text) => text.textContent);
})"""


def test_the_first_page_lists_the_contents_the_dice_and_the_changes(visit):
    draft = variant("taverns", options={"white_dice": 6, "target_points": 15})
    first, *rules = print_sides(open_print_page(visit, "taverns", draft, query=ONLY_TEXT))
    words = first.words
    for line in (
        "A variant of Classic, for 4 players",
        "unofficial and not tied to the game's publishers",
        "201 Guests",
        "32 white dice",
        "Print on both sides, and flip on the long edge. Cut along",
        "Points that end the game: 15 (Classic: 12).",
    ):
        assert line in words
    rulebook = " ".join(" ".join(side.text for side in rules).split())
    assert "Once someone has 15 points" in rulebook
    assert "lay your pick token" in rulebook
    assert "the table says done for you" not in rulebook
    # The ruler is the only black line that long.
    longest = (first.ink(dots=10).min(axis=2) > 0.7)[450:].sum(axis=1).max() / 10
    assert longest == pytest.approx(100, abs=0.3)


def test_only_the_cards_that_a_variant_changed_can_be_printed(visit):
    goods = {"pepper": {"value": 11}, "apple": {"count": 50}, "silk": {"count": 3}}
    query = {**ONLY_CARDS, "changed": "yes", "backs": "no"}
    page = open_print_page(visit, "sheriff", variant("sheriff", goods=goods), query=query)
    (side,) = print_sides(page)
    names = {letters(name): name for name in goods}
    found = [names[line] for card in side.cards() for line in card if line in names]
    assert found == ["apple"] * 2 + ["pepper"] * 5
    assert sum(map(bool, side.cards())) == len(found)


def test_saving_ink_takes_under_a_fifth(visit):
    def ink(choice):
        page = open_print_page(visit, "sheriff", query={"ink": choice, "players": 2})
        return sum(side.ink().sum() for side in print_sides(page))

    assert ink("low") < ink("colour") / 5


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize("game", EXTREMES)
def test_the_longest_names_and_largest_figures_stay_on_their_pieces(visit, game, language):
    draft, query = variant(game, **EXTREMES[game]), {"changed": "yes"}
    page = open_print_page(visit, game, draft, query=query, language=language, size=DESKTOP)
    expect(page.locator(".print-card")).to_have_count(3)
    page.wait_for_load_state("networkidle")
    page.emulate_media(media="print")
    boxes = page.locator(".print-card, .print-token, .print-areas > div, .print-page")
    assert boxes.evaluate_all(OUT_OF_PLACE) == []


def test_a_huge_variant_is_refused_but_its_rules_can_be_printed(visit):
    goods = {kind: {"count": 500} for kind in meez.new_game("sheriff").rules.goods}
    goods |= {f"more{at}": {"value": 1, "count": 500} for at in range(12)}
    draft = variant("sheriff", goods=goods, options={"max_load": 3})
    page = open_print_page(visit, "sheriff", draft)
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"11\d\d sheets.*limit is 120"))
    expect(page.locator(".print-frame")).to_have_count(0)
    page.get_by_role("switch", name="The cards").click()
    expect(page.locator(".print-frame").first).to_contain_text("10000")


def test_rules_that_cannot_be_played_say_why(visit):
    draft = variant("sheriff")
    draft["rules"] = {**draft["rules"], "bonuses": {}}
    page = open_print_page(visit, "sheriff", draft)
    expect(page.get_by_role("alert")).to_contain_text("takes 4 bonus cards")
    (side,) = print_now(page)
    assert "takes 4 bonus cards" in side.words


@pytest.mark.parametrize("file", ["art/things.svg", "cover.svg", "vazirmatn.woff2", "print-a4.css"])
def test_printing_waits_for_each_file_and_can_ask_for_it_again(visit, file):
    held = []
    page = visit("api/games")
    page.route(f"**/{file}", lambda route: held.append(route))
    page.goto("print/taverns?cards=no", wait_until="commit")
    button = page.get_by_role("button", name="Print or save as PDF")
    expect(page.get_by_role("switch", name="Rulebook")).to_be_visible()
    wait_on(page, lambda: held)
    expect(page.get_by_role("status")).to_have_text("Loading…")
    expect(page.locator(".print-why")).to_contain_text("The pages are not ready.")
    page.route(f"**/{file}", lambda route: route.abort())
    for route in held:
        route.abort()
    expect(page.get_by_role("alert")).to_contain_text("did not load")
    expect(button).to_have_count(0)
    page.unroute(f"**/{file}")
    page.get_by_role("button", name="Try again").click()
    expect(button).to_be_visible()
    assert page.evaluate("[...document.fonts].some((font) => font.status === 'loaded')")
    assert page.locator(".print-note use").last.evaluate("(use) => use.getBBox().width") > 0


def test_choices_change_the_pages_and_survive_a_reload(visit):
    page = open_print_page(visit, "sheriff", query={"cards": "no", "paper": "nonsense"})
    expect(page.get_by_role("radio", name="A4")).to_be_checked()
    page.get_by_role("radio", name="Letter").check()
    for name in ("Double-sided", "Rulebook", "Boards and tracks", "Coins and markers"):
        page.get_by_role("switch", name=name).click()
    expect(page.get_by_role("status")).to_have_text("1 sheet of paper")
    page.reload()
    (side,) = print_sides(page)
    assert side.width == pytest.approx(215.9, abs=0.1)
    page.evaluate("window.printings = 0; addEventListener('beforeprint', () => printings++)")
    page.get_by_role("button", name="Print or save as PDF").dblclick()
    assert page.evaluate("printings") == 1
    page.get_by_role("switch", name="List of contents").click()
    expect(page.get_by_role("status")).to_contain_text("nothing to print")
    assert [side.words for side in print_now(page)] == ["These choices leave nothing to print."]


@pytest.mark.parametrize(("language", "dark"), [("en", False), ("fa", True)])
def test_the_page_fits_a_small_phone(visit, language, dark):
    draft, query = variant("taverns", **EXTREMES["taverns"]), {"changed": "yes", "tokens": "no"}
    look = {"language": language, "dark": dark, "size": SMALL_PHONE}
    page = open_print_page(visit, "taverns", draft, query=query, **look)
    frame, paper = (
        page.locator(name).first.bounding_box() for name in (".print-frame", ".print-page")
    )
    assert paper == pytest.approx(frame, abs=1)
    assert_usable(page)
    assert_legible(page, ignore=".print-preview")
    double_text(page)
    assert_legible(page, ignore=".print-preview")
