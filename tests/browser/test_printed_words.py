"""What the printed contents and cards say, and how large."""

import pytest
from playwright.sync_api import expect

import meez
from tests.support.browser.printed import open_print_page, print_sides, variant

ONLY_CONTENTS = {"rulebook": "no", "boards": "no", "tokens": "no", "backs": "no"}
CSS_PIXEL = 0.75  # in points
SIGNS_ON_THE_LEFT = """(all) => all.flatMap((one) => {
  const text = document.createTreeWalker(one, NodeFilter.SHOW_TEXT).nextNode();
  const at = text.data.indexOf("−");
  if (at < 0) return [];
  const [sign, digit] = [at, at + 1].map((from) => {
    const range = new Range();
    range.setStart(text, from);
    range.setEnd(text, from + 1);
    return range.getBoundingClientRect().left;
  });
  return [sign < digit];
})"""


def contents(visit, draft):
    page = open_print_page(visit, "sheriff", draft, query={**ONLY_CONTENTS, "changed": "yes"})
    return print_sides(page)[0].words


def test_changed_cards_come_with_what_to_take_out_replace_and_add(visit):
    goods = {"apple": {"count": 52}, "pepper": {"count": 0}}
    words = contents(
        visit, variant("sheriff", goods=goods, options={"seized_contraband": "penalty"})
    )
    assert (
        "Take out of your old set Pepper: 5 cards "
        "Replace with the new cards Straw: 22 cards Pelt: 21 cards Silk: 12 cards "
        "Add to your old set Apple: 4 cards Besides the cards"
    ) in words
    assert "Cheese" not in words


def test_a_variant_with_the_same_cards_says_so(visit):
    words = contents(visit, variant("sheriff", options={"rounds": 5}))
    assert "No card differs from Classic, so none is printed." in words


def test_each_count_is_worded_on_one_line_and_signed_like_its_token(visit):
    page = open_print_page(visit, "sheriff", query={"rules": "fair", "cards": "no"}, language="fa")
    kinds = page.locator(".print-page .print-kind")
    expect(kinds.filter(has_text="۲۰ تا به ارزش")).to_have_text("۲۰ تا به ارزش \u2068۵\u2069")
    assert len(set(kinds.evaluate_all("(all) => all.map((one) => one.offsetHeight)"))) == 1
    for written in (kinds, page.locator(".print-token bdi")):
        assert set(written.evaluate_all(SIGNS_ON_THE_LEFT)) == {True}


def test_the_badge_takes_no_sheet_of_its_own(visit):
    page = open_print_page(visit, "sheriff", query={"players": 4})
    sheet = page.locator(
        ".print-frame", has=page.locator(".print-card", has_text="The truth costs")
    )
    expect(sheet).to_contain_text("Round track")


def test_saving_ink_warns_that_the_backs_hide_nothing(visit):
    page = open_print_page(visit, "sheriff", query={"ink": "low", "cards": "no"})
    for place in (".print-action", ".print-frame"):
        expect(page.locator(place).first).to_contain_text("let the faces show through")


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize(("game", "rules"), [("sheriff", "bribes"), ("taverns", "fair")])
def test_no_cards_text_is_under_seven_and_a_half_points(visit, game, rules, language):
    page = open_print_page(visit, game, query={"rules": rules, "backs": "no"}, language=language)
    texts = page.locator(".print-effects > p")
    expect(texts.first).to_be_visible()
    sizes = texts.evaluate_all("(all) => all.map((p) => parseFloat(getComputedStyle(p).fontSize))")
    assert min(sizes) * CSS_PIXEL >= 7.5


@pytest.mark.parametrize(
    ("game", "table", "figures"),
    [
        ("sheriff", "goods", {"value": 1, "count": 1}),
        ("taverns", "guests", {"target": 1, "price": 1, "dice": [1]}),
        ("taverns", "equipment", {"price": 1, "count": 1, "limit": 1}),
    ],
)
def test_every_picture_that_a_card_may_choose_fills_its_frame(visit, game, table, figures):
    pictures = meez.new_game(game).rules_format.tables[table].figures["picture"].choices
    found = {}
    for some in (list(pictures)[:12], list(pictures)[12:]):  # A table holds only so many cards.
        if not some:
            continue
        cards = {f"with_{picture}": {**figures, "picture": picture} for picture in some}
        draft = variant(game, **{table: cards})
        page = open_print_page(visit, game, draft, query={**ONLY_CONTENTS, "changed": "yes"})
        drawn = page.locator(".print-scene > .print-picture use")
        expect(drawn).to_have_count(len(some))
        found |= drawn.evaluate_all(
            """(all) => Object.fromEntries(all.map((use) => {
              const { width, height } = use.getBBox();
              return [use.parentNode.dataset.picture, Math.max(width, height)];
            }))"""
        )
    assert [picture for picture in pictures if not 45 <= found[picture] <= 70] == []
