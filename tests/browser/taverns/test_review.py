"""A review's remark on the board, and jumps in the replay."""

import pytest
from playwright.sync_api import expect

from tests.browser.taverns.positions import ANN, BO, table_at
from tests.support.browser.checks import assert_usable
from tests.support.browser.samples import MISTAKE

DONE = {"type": "done"}
SERVE = {"type": "serve", "card": "pirate-1", "white": [], "gold": 1}
BUY = {"type": "buy", "card": "server"}


@pytest.fixture
def table(server):
    """A finished game, in which Bo serves the pirate and buys the server."""
    table = table_at(server, "serve", seated=["pirate-1", "knight-1"], max_rounds=1)
    for seat, move in [(ANN, DONE), (BO, SERVE), (ANN, DONE), (BO, BUY), (BO, DONE)]:
        table.make(seat, move)
    return table


def index_of(table, move):
    frames = table.get("/replay").json()["frames"]
    return [frame["moved"] for frame in frames[1:]].index({"seat": BO, "move": move})


def remarked(visit, table, move, better, **options):
    mistake = MISTAKE | {"index": index_of(table, move), "move": move, "better": better}
    review = {"chances": [], "mistakes": [[], [mistake]]}
    page = visit(
        f"{table.path}/replay?review",
        prepare=lambda page: page.route(
            "**/api/**/review*", lambda call: call.fulfill(json=review)
        ),
        **options,
    )
    page.locator(".mistake").click()
    return page


def test_a_remark_on_a_serve_marks_both_guests_and_their_dice_in_that_tavern(visit, table):
    page = remarked(visit, table, SERVE, SERVE | {"card": "knight-1", "gold": 2})
    tavern = page.locator(f'.tv-tavern[data-tavern="{BO}"]')
    expect(page.locator(".tv-ribbon")).to_have_count(2)
    for card, word in [("pirate-1", "Chosen"), ("knight-1", "Better")]:
        expect(tavern.locator(f'[data-card="{card}"]')).to_contain_text(word)
        expect(tavern.locator(f'[data-card="{card}"]')).to_be_in_viewport(ratio=0.99)
    expect(tavern.locator('[data-remark="better"] .tv-dice')).to_have_accessible_name("2 gold dice")
    assert_usable(page)


def test_a_remark_on_a_purchase_marks_both_cards_in_the_offer(visit, table):
    page = remarked(visit, table, BUY, BUY | {"card": "tapestry"})
    for card, word in [("server", "Chosen"), ("tapestry", "Better")]:
        expect(page.locator(f'.tv-offer [data-card="{card}"]')).to_contain_text(word)
        expect(page.locator(f'.tv-offer [data-card="{card}"]')).to_be_in_viewport(ratio=0.99)


def test_the_players_tiles_stay_in_sight_at_a_mistake_and_after_it(visit, table):
    page = remarked(visit, table, BUY, DONE, size={"width": 360, "height": 560})
    expect(page.locator('[data-look="chosen"]')).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".tv-players")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".tv-standings")).to_be_in_viewport(ratio=0.99)


def test_nothing_flies_after_a_jump(visit, table):
    # No flight ever ends, so whatever flies stays to be counted.
    endless = "Element.prototype.animate = () => ({});"
    page = visit(
        f"{table.path}/replay",
        reduced_motion="no-preference",
        prepare=lambda page: page.add_init_script(endless),
    )
    place, served = page.get_by_role("slider"), index_of(table, SERVE) + 1
    place.fill(str(served - 1))
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".flying").first).to_be_attached()
    for at, phase in [(0, "roll"), (served, "serve")]:
        place.fill(str(at))
        expect(page.locator(".tv-board")).to_have_attribute("data-phase", phase)
        assert page.locator(".flying").count() == 0
