"""Verdicts: how they are made, staged, remembered, and kept secret."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.sheriff import (
    FIRST,
    SECOND,
    SHERIFF,
    button,
    known_table,
    ship,
    tap_anyway,
    tile,
    view_at,
)
from tests.support.browser.visitors import DESKTOP

THREE_CHEESE = {"cheese": 2, "silk": 1}, {"cheese": 3}

# A moment lasts a few seconds, which a busy machine could miss. So the page notes what it showed.
WITNESS = """
window.scenes = [];
window.flyers = [];
new MutationObserver(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((part) => part.textContent.trim());
  flyers = [...new Set([...flyers, ...all(".sh-flyer")])];
  const look = all(".sh-scene")[0]?.className.replace(/sh-scene ?/, "");
  if (look === undefined || look === scenes.at(-1)?.look) return;
  scenes.push({
    look,
    cards: all(".sh-shown").map((card) => card.querySelector("bdi")?.textContent ?? null),
    seized: texts(".sh-shown.seized bdi"),
    seizures: all(".sh-seizures .sr-only").map((part) => part.textContent + part.nextSibling.data),
    words: texts(".sh-stamp, .settled > .sh-offer, .sh-banner b"),
    scores: texts(".sh-score").map(Number),
    sheriff: Number(all(".sh-badge.sheriff")[0].parentElement.dataset.seat),
  });
}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
"""


def witness(page):
    page.add_init_script(WITNESS)


def scene(page, look):
    page.wait_for_function("look => scenes.some((scene) => scene.look === look)", arg=look)
    return page.evaluate("look => scenes.find((scene) => scene.look === look)", look)


def test_a_caught_lie_gives_nothing_away_until_the_suitcase_opens(visit, server):
    table = known_table(server, liar_fine=2, starting_coins=0)
    ship(table, FIRST, *THREE_CHEESE)
    page = visit.seated(table, SHERIFF, prepare=witness, reduced_motion="no-preference")
    expect(button(page, "inspect")).to_contain_text("if true, pay 3 coins")
    button(page, "inspect").click()

    shut, opened = scene(page, "suspense"), scene(page, "settled caught")
    assert (shut["cards"], shut["scores"]) == ([], [0, 0, 0])
    assert (opened["cards"], opened["seized"]) == (["cheese", "cheese", "silk"], ["silk"])
    assert (opened["words"], opened["scores"]) == (["Caught!", "Fine: 2"], [8, 6, 0])
    page.wait_for_function("() => flyers.length > 0")
    flown = page.evaluate("flyers.map((flyer) => flyer.dataset.picture)")
    assert sorted(flown) == ["cheese", "cheese", "coin", "coin", "silk"]
    # The markers slide to their new scores.
    page.locator(".sh-marker").evaluate_all(
        "markers => Promise.all(markers.flatMap((m) => m.getAnimations()).map((a) => a.finished))"
    )
    markers = [page.locator(".sh-marker").nth(seat).bounding_box()["x"] for seat in range(3)]
    assert markers[SHERIFF] > markers[FIRST] > markers[SECOND]


# Where each piece's flight ends: the seat and the pile that lie there, or None.
NOTE_LANDINGS = """
window.landings = {};
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  const [x, y] = frames.at(-1).translate.split(" ").map(parseFloat);
  const there = (selector) => [...document.querySelectorAll(selector)].find((part) => {
    const box = part.getBoundingClientRect();
    return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  });
  const [seat, pile] = [there(".sh-player"), there(".sh-purse [data-picture]")];
  const piece = this.firstElementChild.dataset.picture;
  landings[piece] = seat ? [Number(seat.dataset.seat), pile?.dataset.picture] : null;
  return animate.call(this, frames, timing);
};
"""


@pytest.mark.parametrize(
    ("option", "told", "landing"),
    [
        ("reward", ["1 cheese and 1 silk: to the seized pile"], [SHERIFF, "seized"]),
        (
            "penalty",
            ["1 cheese: to the seized pile", "1 silk: to the sheriff's bag"],
            [SHERIFF, "bag"],
        ),
        ("discard", ["1 cheese: to the seized pile", "1 silk: out of the game"], None),
    ],
)
def test_each_seized_card_is_shown_going_where_it_went(visit, server, option, told, landing):
    def prepare(page):
        witness(page)
        page.add_init_script(NOTE_LANDINGS)

    table = known_table(server, seized_contraband=option)
    ship(table, FIRST, {"cheese": 1, "silk": 1}, {"bread": 2})
    page = visit.seated(table, SHERIFF, prepare=prepare, reduced_motion="no-preference")
    button(page, "inspect").click()
    assert scene(page, "settled caught")["seizures"] == told
    page.wait_for_function("() => 'silk' in landings")
    assert page.evaluate("landings") == {"cheese": [SHERIFF, "seized"], "silk": landing}


def test_with_reduced_motion_the_verdict_is_shown_and_nothing_flies(visit, server):
    table = known_table(server)
    page = visit.seated(table, SECOND, prepare=witness)
    ship(table, FIRST, {"cheese": 2}, verdict="inspect")
    assert scene(page, "settled honest")["words"] == ["Honest!", "Fine: 2"]
    expect(page.locator(".sh-scene.arriving")).to_be_visible()
    assert page.evaluate("flyers.length") == 0


@pytest.mark.parametrize(("reader", "hidden"), [(FIRST, "silk"), (SHERIFF, None)])
def test_only_the_smuggler_sees_what_went_into_the_bag(visit, server, reader, hidden):
    table = known_table(server)
    page = visit.seated(table, reader, prepare=witness)
    ship(table, FIRST, *THREE_CHEESE, "pass")
    assert scene(page, "settled smuggled")["cards"] == ["cheese", "cheese", hidden]


def test_the_hat_moves_on_only_after_the_rounds_last_verdict(visit, server):
    table = known_table(server)
    ship(table, FIRST, {"cheese": 1}, verdict="pass")
    page = visit.seated(table, SHERIFF, prepare=witness)
    ship(table, SECOND, {"cheese": 1}, {"bread": 1}, "pass")
    assert scene(page, "settled fooled")["sheriff"] == SHERIFF
    new_round = scene(page, "")
    assert (new_round["words"], new_round["sheriff"]) == (["Round 2 of 6"], FIRST)


def test_a_player_who_looked_away_can_see_the_last_suitcase_again(visit, server):
    table = known_table(server)
    ship(table, FIRST, *THREE_CHEESE, "inspect")
    page = visit.seated(table, SECOND, prepare=witness)
    expect(page.locator(".sh-banner")).to_have_text("Just now: Ann caught Bo lying")
    expect(tile(page, FIRST).locator(".sh-badge")).to_have_text("Caught!")
    page.get_by_role("button", name="See the last suitcase again").click()
    assert scene(page, "settled caught")["seized"] == ["silk"]


def test_a_sheriff_who_is_too_early_is_told_whom_the_game_waits_for(visit, server):
    page = visit.seated(known_table(server), SHERIFF)
    tap_anyway(button(page, "inspect"))
    expect(page.get_by_role("alert")).to_have_text("Bo is packing a suitcase.")


def test_a_bluffing_phrase_reaches_the_sheriff_in_their_language(visit, server):
    table = known_table(server)
    ship(table, FIRST, *THREE_CHEESE)
    sheriff, merchant = visit.seated(table, SHERIFF, language="fa"), visit.seated(table, FIRST)
    merchant.get_by_role("button", name="Would I lie to you?").click()
    expect(tile(sheriff, FIRST).locator(".sh-bubble")).to_have_text("من و دروغ؟!")


@pytest.mark.parametrize("address", ["", "?tv"])
def test_spectators_and_the_tv_see_the_declaration_and_no_secret(visit, server, address):
    table = known_table(server)
    ship(table, FIRST, *THREE_CHEESE, "pass")
    ship(table, SECOND, {"silk": 2}, {"bread": 2})
    page = visit(table.path + address, size=DESKTOP)
    expect(page.locator(".sh-speech")).to_contain_text("2 bread")
    tile(page, FIRST).get_by_role("button").click()
    expect(page.get_by_role("dialog")).to_contain_text("Bag1 card")
    assert "silk" not in page.inner_html("#page")


def test_a_finished_game_shows_who_lied_and_its_replay_every_secret(visit, server):
    table = known_table(server, rounds=1)
    ship(table, FIRST, *THREE_CHEESE, "inspect")
    ship(table, SECOND, {"silk": 2}, {"bread": 2}, "pass")
    view_at(table, "over")
    page = visit(table.path)
    expect(page.locator(".sh-awards li")).to_have_text(
        ["Smoothest liarCy", "Longest noseBo", "Sharpest sheriffAnn"]
    )
    page.locator(".sh-epilogue summary", has_text="Cy").click()
    row = page.locator(".sh-epilogue details[open] tbody tr")
    expect(row.locator("td")).to_contain_text(["2 bread", "2 silk", "Smuggled!"])

    page.goto(f"{table.path}/replay")
    expect(page.locator(".sh-secrets li")).to_contain_text(["Hand: 3 cheese and 3 silk"] * 3)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".sh-xray")).to_contain_text("Really inside: 2 cheese and 1 silk")
