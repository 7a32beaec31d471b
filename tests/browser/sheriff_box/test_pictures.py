"""The cards and pictures of any rules file."""

from meez.games.sheriff_box.options import FORMAT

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
