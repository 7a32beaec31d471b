"""What the frame gives every board: lists, pictures, pauses and queued moves."""

import pytest
from playwright.sync_api import expect

from meez.core.language import Text
from meez.games.sheriff import events
from meez.games.sheriff.board.presenter import pause_after
from tests.browser.taverns.positions import ANN, BO, table_at
from tests.support.browser.sheriff import (
    FIRST,
    SECOND,
    SHERIFF,
    known_table,
    ship,
)

# Notes the lengths that the page asks for, so that no test depends on a clock.
NOTE_LENGTHS = """
window.flights = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, timing) {
  if (this.matches(".flying")) flights.push(timing.duration);
  return animate.call(this, frames, timing);
};
"""
ALL_DRAWN = """() => {
  const uses = [...document.querySelectorAll("[data-picture] use")];
  return uses.length > 0 && uses.every((use) => use.getBBox().width > 0);
}"""


def with_pauses(**seconds):
    """Prepares a page to be sent other pauses than the presenter's, by the events' types."""

    def change(route):
        snapshot = route.fetch().json()
        for event in snapshot["events"]:
            if event["type"] in seconds:
                assert event["pause_after"] != seconds[event["type"]]
                event["pause_after"] = seconds[event["type"]]
        route.fulfill(json=snapshot)

    def prepare(page):
        page.add_init_script(NOTE_LENGTHS)
        page.route_web_socket("**", lambda socket: None)
        page.route("**/snapshot*", change)

    return prepare


@pytest.mark.parametrize("language", ["en", "fa"])
def test_a_page_lists_names_as_the_server_does(visit, language):
    names = ["Ann", "سارا", "Bo", "Cy"]
    lists = [names[:count] for count in range(5)]
    listed = visit(language=language).evaluate(
        "async (lists) => lists.map((await import('./static/js/i18n.js')).list)", lists
    )
    assert listed == [Text("{names}", names=some).tell(language) for some in lists]


def test_a_table_and_its_replay_carry_the_pauses_that_bots_wait_for(server):
    table = known_table(server, rounds=1)
    ship(table, FIRST, {"cheese": 1}, verdict="inspect")
    ship(table, SECOND, {"silk": 1}, {"bread": 1}, "pass")
    first_round = pause_after(events.RoundBegan(1, SHERIFF))
    live = server.api.get(f"api/tables/{table.id}/snapshot").json()["events"]
    frames = server.api.get(f"api/tables/{table.id}/replay").json()["frames"]
    replayed = [event for frame in frames for event in frame["events"]]

    def pauses(log):
        return {event["type"]: event["pause_after"] for event in log if "pause_after" in event}

    assert pauses(live) == pauses(replayed)
    assert pauses(live).keys() == {"round_began", "declared", "inspected", "passed", "game_ended"}
    assert pauses(live)["round_began"] == first_round


def test_a_purchase_flies_for_as_long_as_the_server_says(visit, server):
    table = table_at(server, "improve")
    prepare = with_pauses(bought=0.25)
    page = visit.seated(table, ANN, reduced_motion="no-preference", prepare=prepare)
    table.make(ANN, {"type": "done"})
    table.make(BO, {"type": "buy", "card": "server"})
    page.wait_for_function("() => flights.includes(250)")
    expect(page.locator(".flying")).to_have_count(0)
    page.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize(("game", "sheets"), [("sheriff", 1), ("sheriff_box", 2), ("taverns", 2)])
def test_each_sheet_of_pictures_is_fetched_once_and_drawn_from_inside_the_page(visit, game, sheets):
    """Under the content policy, Firefox 115 and 128 draw no `<use>` that names another file."""
    fetched = []
    page = visit(f"rules/{game}", prepare=lambda page: page.on("request", fetched.append))
    page.wait_for_function(ALL_DRAWN)
    assert len([request for request in fetched if "/art/" in request.url]) == sheets
    expect(page.locator('use:not([href^="#"])')).to_have_count(0)


def test_pictures_that_failed_to_load_are_fetched_again(visit):
    def prepare(page):
        page.route("**/art/*.svg", lambda route: route.abort(), times=1)

    visit("rules/sheriff", prepare=prepare).wait_for_function(ALL_DRAWN)
