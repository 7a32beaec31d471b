"""Verdicts: how they are made, staged, remembered, and kept secret."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.sheriff import (
    FIRST,
    SECOND,
    SHERIFF,
    button,
    known_table,
    scene,
    ship,
    smuggle_for_a_bribe,
    tap_anyway,
    tile,
    view_at,
    witness,
)
from tests.support.browser.visitors import DESKTOP

THREE_CHEESE = {"cheese": 2, "silk": 1}, {"cheese": 3}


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


def test_flat_points_for_seized_contraband_are_told_at_the_gate_and_on_the_pile(visit, server):
    table = known_table(server, seized_points=1)
    ship(table, FIRST, {"cheese": 1, "silk": 1}, {"bread": 2})
    page = visit.seated(table, SHERIFF, prepare=witness)
    button(page, "inspect").click()
    told = ["1 cheese and 1 silk: the sheriff scores 4 points"]
    assert scene(page, "settled caught")["seizures"] == told
    page.locator(f'.sh-players [data-seat="{SHERIFF}"]').click()
    expect(page.get_by_text("Here each contraband card scores 1 point.")).to_be_visible()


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


def before_the_rounds_last_verdict(server):
    table = known_table(server, max_bribe=5)
    ship(table, FIRST, {"cheese": 1}, verdict="pass")
    smuggle_for_a_bribe(table, SECOND)
    return table


def test_a_rounds_last_bribe_is_shown_before_the_next_rounds_income(visit, server):
    page = visit.seated(before_the_rounds_last_verdict(server), SHERIFF, prepare=witness)
    button(page, "pass").click()

    verdict, notice = scene(page, "settled smuggled"), scene(page, "")
    assert (verdict["changes"], verdict["sheriff"]) == (["+2", None, "−2"], SHERIFF)
    round_shown, *lines = sorted(verdict["told"])
    assert (round_shown, lines[1]) == ("1 / 6", "The end of round 1.")
    assert lines[0].startswith("Ann lets Cy pass.")
    assert (notice["changes"], notice["sheriff"]) == (["+3", "+5", "+3"], FIRST)
    round_shown, *lines = sorted(notice["told"])
    assert (round_shown, lines[0]) == ("2 / 6", "Black market: waiting for Cy.")
    assert lines[1].startswith("Round 2 of 6.")


@pytest.mark.parametrize(("players", "language"), [(3, "en"), (6, "fa")])
def test_no_float_covers_a_portrait(visit, server, players, language):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"][:players]
    table = server.table("sheriff", players, names, first=SHERIFF, options={"coins_per_point": 1})
    table.play_until(lambda now: (now["view"]["merchant"], now["to_move"]) == (players - 1, [0]))
    size = {"width": 360, "height": 640}
    page = visit.seated(table, SHERIFF, prepare=witness, language=language, size=size)
    button(page, "pass").click()
    notice = scene(page, "")
    assert all(notice["changes"])
    assert notice["covered"] == 0


def test_a_double_tap_on_a_rounds_last_verdict_sells_nothing(visit, server):
    table = before_the_rounds_last_verdict(server)
    table.make(SHERIFF, {"type": "pass"})
    table.make(SECOND, {"type": "sell", "cards": {}})
    ship(table, SECOND, {"silk": 1}, {"cheese": 1}, "pass")
    ship(table, SHERIFF, {"silk": 1}, {"cheese": 1}, "pass")
    # Cy is now the sheriff, with a full bag that the next round's market would buy.
    table.make(SHERIFF, {"type": "sell", "cards": {}})
    ship(table, SHERIFF, {"cheese": 1}, verdict="pass")
    table.make(FIRST, {"type": "load", "cards": {"cheese": 1}})
    table.make(FIRST, {"type": "declare", "goods": {"cheese": 1}})
    page = visit.seated(table, SECOND)
    box = button(page, "pass").bounding_box()
    button(page, "pass").click()
    view_at(table, "market")
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(button(page, "sell")).to_have_text("Sell for 16 coins")
    assert table.read(SECOND)["view"]["players"][SECOND]["bag"] == ["silk", "silk"]


def test_the_sheriff_cannot_judge_a_suitcase_while_the_gate_shows_another(visit, server):
    table = known_table(server)
    ship(table, FIRST, *THREE_CHEESE)
    page = visit.seated(table, SHERIFF, prepare=witness)
    button(page, "inspect").click()
    view_at(table, "load")
    ship(table, SECOND, {"silk": 2}, {"bread": 2})
    assert not scene(page, "settled caught")["judging"]
    expect(button(page, "pass")).to_be_enabled()
    assert page.locator(".sh-figure.merchant").text_content().strip() == "Cy"
    assert not scene(page, "suspense")["judging"]


def test_the_last_suitcase_gives_way_to_the_one_that_is_to_be_judged(visit, server):
    table = known_table(server)
    ship(table, FIRST, *THREE_CHEESE, "inspect")
    page = visit.seated(table, SHERIFF)
    again = page.get_by_role("button", name="See the last suitcase again")
    again.click()
    expect(page.locator(".sh-stamp")).to_have_text("Caught!")
    ship(table, SECOND, {"silk": 2}, {"bread": 2})
    expect(button(page, "pass")).to_be_enabled()
    assert page.locator(".sh-figure.merchant").text_content().strip() == "Cy"
    assert again.count() == 0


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
    expect(sheriff.locator(f'.sh-bubble[data-speaker="{FIRST}"]')).to_have_text("من و دروغ؟!")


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
