"""The cards and pictures of any rules file."""

import pytest
from playwright.sync_api import expect

from meez.games.sheriff_box.options import FORMAT
from tests.support.browser.legibility import UPRIGHT
from tests.support.browser.server import wait_until
from tests.support.browser.sheriff_box import FIRST, known_table

DRAW = """async (goods) => {
  const { render } = await import("./static/js/ui.js");
  const { loadPictures } = await import("./static/js/board/art.js");
  const { cardPicture } = await import("./static/boards/sheriff_box/rulebook-pictures.js");
  await loadPictures();
  const names = Object.fromEntries(Object.keys(goods).map((key) => [key, key]));
  const place = document.body.appendChild(document.createElement("div"));
  render(Object.keys(goods).map((key) => cardPicture(key, { goods }, names)), place);
  return [...place.querySelectorAll(".sh-card")].map((card) => ({
    picture: card.querySelector(".sh-good svg").dataset.picture,
    drawn: card.querySelector(".sh-good use").getBBox().width > 0,
    initials: card.querySelector(".sh-good").dataset.initials ?? null,
    contraband: card.classList.contains("contraband"),
    royal: card.querySelector(".sb-card-royal")?.textContent.trim() ?? null,
  }));
}"""


def good(**figures):
    return {"value": 2, "penalty": 2, "count": 1} | figures


def test_every_picture_that_a_rules_file_may_name_is_drawn(visit):
    pictures = [*FORMAT.tables["goods"].figures["picture"].choices]
    cards = visit().evaluate(DRAW, {f"a_{name}": good(picture=name) for name in pictures})
    assert [card["picture"] for card in cards if card["drawn"]] == pictures


def test_a_draft_is_drawn_with_a_bonus_of_nothing_and_a_royal_good_that_has_lost_its_own(visit):
    goods = {
        "turnip": good(king=0),
        "gouda": good(counts_as="turnip", times=3),
        "rye_bread": good(counts_as="bread"),
    }
    cards = visit().evaluate(DRAW, goods)
    assert [(card["initials"], card["contraband"], card["royal"]) for card in cards] == [
        ("tu", False, None),
        (None, True, "×3"),
        (None, True, None),
    ]


CUT_SHORT = """(names) => names.filter((name) => name.scrollWidth > name.clientWidth
  || name.getBoundingClientRect().width > name.parentElement.clientWidth
).map((name) => name.textContent)"""

WRAPPED = """(strips) => strips.filter(({ firstElementChild: first, lastElementChild: last }) =>
  last.getBoundingClientRect().top >= first.getBoundingClientRect().bottom
).map((strip) => strip.closest("section").querySelector("h2, h3").textContent)"""


@pytest.mark.parametrize("language", ["en", "fa"])
def test_on_a_phone_names_are_whole_on_their_cards_and_pictures_keep_to_one_line(
    visit, server, language
):
    table = known_table(server, hand="crossbow mead apple apple pepper silk", rules="royal")
    page = visit.seated(table, FIRST, language=language, size=UPRIGHT)
    for shown in ("", "rules/sheriff_box?rules=royal&players=5"):
        if shown:
            page.goto(shown)
        names = page.locator(".sh-card-name")
        expect(names.first).to_be_visible()
        page.evaluate("async () => { await document.fonts.ready }")
        wait_until(lambda names=names: not names.evaluate_all(CUT_SHORT))
    assert page.locator(".sh-strip").evaluate_all(WRAPPED) == []
