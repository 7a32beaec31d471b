"""What each settlement shows, live and in a replay."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import assert_in_view, assert_legible
from tests.support.browser.samples import MISTAKE
from tests.support.browser.sheriff_box import (
    FIRST,
    SECOND,
    SHERIFF,
    known_table,
    offer,
    place,
    ship,
)
from tests.support.browser.sheriff_late import hold_time
from tests.support.browser.visitors import DESKTOP

# Lets the page's time pass, and notes each scene's words with the coins that stand beside it.
WATCH_UNTIL = """(end) => {
  const texts = (selector) =>
    [...document.querySelectorAll(selector)].map((one) => one.textContent.trim());
  const words = texts(".sh-stamp, .sb-told, .sb-ceremony h2").join(" / ");
  window.told ??= [];
  if (words && words !== told.at(-1)?.[0]) told.push([words, texts(".sh-changing").map(Number)]);
  if (document.querySelector(end)) return told.splice(0);
  letPass(200);
}"""


def scenes_until(page, end):
    return page.wait_for_function(WATCH_UNTIL, arg=end, polling=20).json_value()


def to_the_gate(table, sheriff, suitcases, offers=None, bounty=None):
    """`suitcases` are each merchant's cards and claim. The bounty is the first merchant's."""
    merchants = [seat for seat in range(3) if seat != sheriff]
    for seat, suitcase in zip(merchants, suitcases, strict=True):
        ship(table, seat, *suitcase)
    if bounty:
        table.make(merchants[0], {"type": "bounty", "seat": merchants[1], "coins": bounty})
    for seat, terms in zip(merchants, offers or [(), ()], strict=True):
        offer(table, seat, *terms)


def settle(table, sheriff, *verdicts):
    for verdict, seat in verdicts:
        table.make(sheriff, {"type": verdict, "seat": seat})


@pytest.fixture(scope="module")
def game(server):
    """A game's last suitcase, Bo's lie with Ann's bounty on it, is at the gate. Bo has 2 coins."""
    table = known_table(server, least_rounds=1, starting_coins=3)
    promises = [(1, "crossbow"), (0, "silk")]
    to_the_gate(table, SHERIFF, [("cheese cheese", "cheese"), ("apple silk", "apple")], promises)
    settle(table, SHERIFF, ("pass", FIRST), ("pass", SECOND))
    to_the_gate(table, FIRST, [("apple", "apple"), ("apple", "apple")])
    settle(table, FIRST, ("pass", SHERIFF), ("pass", SECOND))
    to_the_gate(table, SECOND, [("cheese", "cheese"), ("pepper", "apple")], bounty=3)
    settle(table, SECOND, ("pass", SHERIFF))
    return table


def finish(table):
    if table.read()["status"] != "over":
        settle(table, SECOND, ("inspect", FIRST))


def test_a_bounty_a_penalty_in_goods_and_the_crowning_each_get_their_moment(visit, game):
    page = visit(f"{game.path}?tv", prepare=hold_time, size=DESKTOP)
    expect(page.locator('.sb-board[data-mode="tv"]')).to_be_visible()
    expect(place(page, FIRST)).to_contain_text("Bounty: 3")
    assert_in_view(page.locator(".sb-bubble, .sb-clue, .sb-name, .sh-tile"))
    assert_legible(page)
    finish(game)
    assert scenes_until(page, ".results") == [
        ["Ann pays for a look inside: 3 coins / Bounty collected!", [1, 2, 6]],
        ["Caught!", [1, 2, 6]],
        ["Bo is out of coins, and gives 1 cheese / Paid in goods!", [1, 0, 8]],
        ["Contraband on the table!", [1, 0, 8]],
        ["The king of apples", [1, 0, 8]],
        ["The king of cheese", [1, 0, 8]],
        ["The king of chickens", [1, 0, 8]],
    ]


def test_a_replay_shows_the_suitcases_open_and_stays_on_what_came_of_a_promise(visit, game):
    finish(game)
    page = visit(f"{game.path}/replay", prepare=hold_time)
    page.get_by_role("slider").fill("8")
    expect(place(page, SECOND)).to_contain_text("Really inside: 1 apple and 1 silk")
    assert_usable(page)
    page.keyboard.press("ArrowRight")
    assert scenes_until(page, ".promise_empty") == [
        ["Passed", [4, 2, 3]],
        ["Bo has no crossbow to give / An empty promise!", [4, 2, 3]],
    ]
    page.keyboard.press("ArrowRight")
    assert scenes_until(page, ".promise_kept")[-2:] == [
        ["Smuggled!", [4, 2, 3]],
        ["Cy hands over 1 silk / As promised", [4, 2, 3]],
    ]
    page.evaluate("letPass(5000)")
    expect(page.get_by_role("heading", level=1)).to_have_text("The end of round 1.")
    expect(page.locator(".sh-stamp")).to_have_text("As promised")


@pytest.mark.parametrize(
    ("index", "better", "marks"),
    [
        (4, {"type": "load", "cards": {"pepper": 1}}, (["apple", "silk"], ["pepper"])),
        (
            8,
            {"type": "demand", "seat": SECOND, "coins": 2},
            (["Let Bo pass"], ["Demand of Cy: 2 coins"]),
        ),
    ],
)
def test_a_review_s_remark_marks_both_moves(visit, game, index, better, marks):
    finish(game)
    made = game.get("/replay").json()["frames"][index + 1]["moved"]
    mistakes = [[], [], []]
    mistakes[made["seat"]] = [MISTAKE | {"index": index, "move": made["move"], "better": better}]

    def prepare(page):
        review = {"chances": [], "mistakes": mistakes}
        page.route("**/api/**/review*", lambda route: route.fulfill(json=review))

    page = visit(f"{game.path}/replay?review", prepare=prepare)
    page.get_by_role("button", name=f"Move {index + 1}").click()
    for mark, named in zip(("played", "better"), marks, strict=True):
        expect(page.locator(f".sh-remarked li:has(.sh-badge.{mark})")).to_contain_text(named)
    assert_usable(page)
