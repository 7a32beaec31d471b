"""One thing at a time, at a table and in its replay."""

from playwright.sync_api import expect

from tests.browser.taverns.positions import ANN, BO, table_at
from tests.support.browser.taverns import action, await_decision

NOTE_FIGURES = """() => {
  window.figures = [];
  const board = document.querySelector(".tv-board");
  const note = () => {
    const purse = (seat) => board.querySelector(`[data-tavern="${seat}"] .tv-purse`).textContent;
    const now = `${board.dataset.round} ${board.dataset.phase} ${+purse(0)} ${+purse(1)}`;
    if (now !== figures.at(-1)) figures.push(now);
  };
  note();
  const changes = { subtree: true, attributes: true, characterData: true };
  new MutationObserver(note).observe(board, changes);
}"""
DONE = {"type": "done"}


def watching(visit, table):
    page = visit.seated(table, ANN)
    await_decision(page, table, ANN)
    page.evaluate(NOTE_FIGURES)
    return page


def test_picks_are_paid_for_one_by_one_in_turn_order(visit, server):
    table = table_at(server, "improve")
    page = watching(visit, table)
    table.make(ANN, {"type": "buy", "card": "server"})
    table.make(BO, {"type": "buy", "card": "tapestry"})
    expect(page.locator(".tv-news")).to_have_text("You got the Server.")
    assert page.evaluate("figures") == ["1 improve 10 10", "1 improve 10 7", "1 improve 5 7"]


def test_a_serve_is_shown_before_all_that_the_table_does_after_it(visit, server):
    table = table_at(server, "serve", seated=["pirate-1"], guest_offer=1, card_offer=0)
    table.make(BO, DONE)
    page = watching(visit, table)
    action(page, "serve").click()
    expect(action(page, "reroll")).to_be_visible()
    assert page.evaluate("figures") == [
        "1 serve 10 10",
        "1 serve 13 10",
        "1 improve 13 10",
        "2 roll 13 10",
    ]
