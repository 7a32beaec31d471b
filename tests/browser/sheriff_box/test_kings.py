"""The race for king and queen, the crowning and the epilogue."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import meez
from meez.games.sheriff_box.board.lesson_script import draws_for
from tests.support.browser import sheriff_box
from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import (
    SIDEWAYS,
    UPRIGHT,
    assert_in_view,
    assert_legible,
    set_text_size,
)
from tests.support.browser.sheriff_box import offer, ship
from tests.support.luck import fixed_luck

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
ANN, BO, CY, DI, ED = range(5)
HAND = ["apple", "apple", "cheese", "cheese", "chicken"]
OPTIONS = {"least_rounds": 1}
HELD_TIME = Path(sheriff_box.__file__).with_name("held_time.js")


def after_one_round(server):
    """Bo has smuggled a gouda, and Cy has bribed Ann with one."""
    game = meez.new_game("sheriff_box", 5, rules="royal", options=OPTIONS)
    sixth = ["silk", "gouda", "gouda", "silk", "silk"]
    draws = draws_for(game.rules, [card for last in sixth for card in (*HAND, last)])
    with fixed_luck(deal={"first": ANN, "draws": draws}):
        table = server.table(
            "sheriff_box", 5, NAMES, rules="royal", options=OPTIONS, stand_ins=False
        )
    ship(table, BO, "cheese gouda", "cheese")
    ship(table, CY, "apple apple gouda", "apple")
    ship(table, DI, "cheese cheese chicken", "cheese")
    ship(table, ED, "apple apple", "apple")
    for seat, coins, card in [(BO, 4, None), (CY, 0, "gouda"), (DI, 0, "mead"), (ED, 0, None)]:
        offer(table, seat, coins, card)
    for seat in (BO, CY, DI, ED):
        table.make(ANN, {"type": "pass", "seat": seat})
    return table


def before_the_last_move(table):
    """In the other rounds every suitcase is seized, so the stalls stay as they are."""
    for sheriff in (BO, CY, DI, ED):
        merchants = [seat for seat in range(5) if seat != sheriff]
        for seat in merchants:
            card = table.read(seat)["view"]["players"][seat]["hand"][0]
            ship(table, seat, card, "cheese" if card == "apple" else "apple")
        for seat in merchants:
            offer(table, seat)
        for seat in merchants:
            if (sheriff, seat) != (ED, DI):
                table.make(sheriff, {"type": "inspect", "seat": seat})
    return table


def hold_time(page):
    page.add_init_script(path=HELD_TIME)


def let_pass_until(page, selector):
    page.wait_for_function(
        "(selector) => document.querySelector(selector) || letPass(300)", arg=selector, polling=30
    )


def open_race(page, good):
    page.locator('[data-focus="race"]').click()
    return page.locator(f'dialog [data-race="{good}"]')


def counts(podium):
    return podium.locator(".sb-step > :first-child")


def crowned(podium):
    return podium.locator("[data-crown]").evaluate_all(
        "(places) => places.map(({ dataset }) => [Number(dataset.seat), dataset.crown])"
    )


def assert_reads_everywhere(page):
    assert_usable(page)
    for size, text in [(SIDEWAYS, 100), (UPRIGHT, 200), (UPRIGHT, 100)]:
        page.set_viewport_size(size)
        set_text_size(page, text)
        assert_legible(page)


def test_each_player_sees_the_race_as_far_as_they_may_know_it(visit, server):
    table = after_one_round(server)
    owner = visit.seated(table, BO, size=UPRIGHT)
    strip = owner.get_by_role("button", name="The race for king and queen")
    expect(strip).to_contain_text("cheese: 3 is the most, held by Bo. You have 3.")
    expect(strip).to_contain_text("apple: 2 is the most, held by Cy and Ed. You have 0.")
    assert_in_view(strip)
    cheese = open_race(owner, "cheese")
    expect(counts(cheese)).to_have_text(["0", "3", "0", "2", "0"])
    expect(cheese).to_contain_text("Bo: 1 gouda, counted above as 2 cheese.")

    rival = visit.seated(table, DI, size=UPRIGHT)
    cheese = open_race(rival, "cheese")
    expect(counts(cheese)).to_have_text(["0", "1", "0", "2", "0"])
    expect(cheese.locator(".sb-royals li")).to_have_text(
        ["Ann was seen to get 1 gouda. Add 2 cheese to the count above."]
    )
    expect(rival.locator("dialog")).to_contain_text("Face-down cards may hide royal goods")
    assert_reads_everywhere(rival)


def test_the_strip_keeps_to_one_row_however_many_goods_are_legal(visit, server):
    goods = "\n".join(
        f"good_{at} = {{ value = 2, penalty = 2, count = 3, king = 5 }}" for at in range(30)
    )
    table = server.table("sheriff_box", 3)
    options = "[options]\nmax_bribe = 9"
    table.use_rules(f'game = "sheriff_box"\n{options}\n[goods]\n{goods}')
    for name in NAMES[:3]:
        table.sit(name)
    page = visit.seated(table, ANN, size=UPRIGHT)
    lanes = page.locator(".sb-lane")
    expect(lanes.first).to_be_visible()
    assert len({lane.bounding_box()["y"] for lane in lanes.all()}) == 1
    open_race(page, "good_0")
    expect(page.locator("dialog [data-race]")).to_have_count(30)
    expect(page.locator(".sb-unsure")).to_have_count(0)


def test_contraband_is_turned_up_and_then_each_good_is_crowned(visit, server):
    table = before_the_last_move(after_one_round(server))
    page = visit.seated(table, DI, size=UPRIGHT, prepare=hold_time)
    table.make(ED, {"type": "inspect", "seat": DI})
    let_pass_until(page, ".sb-turned-up")
    expect(page.locator(".sb-turned-up .sr-only")).to_have_text(["1 gouda"] * 2 + [""] * 3)
    expect(page.locator(".sb-lane .sh-portrait")).to_have_count(0)  # it spoils no crowning
    finale = page.get_by_role("region", name="The crowning")
    for good, crowns, words in [
        ("apple", [[CY, "king"], [ED, "king"]], "Cy and Ed, 15 points each. No queen."),
        ("cheese", [[ANN, "queen"], [BO, "king"], [DI, "queen"]], "Ann and Di, 5 points each."),
        ("bread", [], "No one has any, so there is no king."),
        ("chicken", [[DI, "king"]], "King: Di, 10 points. No queen."),
    ]:
        let_pass_until(page, f'[data-crowned="{good}"]')
        assert crowned(finale) == crowns
        expect(finale).to_contain_text(words)
        assert_in_view(finale)

    let_pass_until(page, ".results")
    expect(page.locator(".sh-epilogue h3 bdi")).to_have_text(["apples", "cheese", "chickens"])
    for title, holders in [
        ("Best smuggler", "Bo and Cy6 points"),
        ("Most bribed sheriff", "Ann4 coins"),
        ("Emptiest promises", "Di1 promise"),
    ]:
        expect(page.locator(".sh-awards li", has_text=title)).to_have_text(title + holders)
    expect(page.get_by_text("Biggest telltale")).to_have_count(0)


def test_a_replay_ends_with_the_crowning(visit, server):
    table = before_the_last_move(after_one_round(server))
    table.make(ED, {"type": "inspect", "seat": DI})
    page = visit(f"{table.path}/replay", prepare=hold_time)
    slider = page.get_by_role("slider")
    slider.fill(str(int(slider.get_attribute("max")) - 1))
    page.get_by_role("button", name="Next move").click()
    let_pass_until(page, '[data-crowned="chicken"]')
    assert crowned(page.locator(".sb-finale")) == [[DI, "king"]]


@pytest.mark.parametrize(("language", "dark"), [("en", False), ("fa", True)])
def test_the_crowning_and_the_epilogue_can_be_read(visit, server, language, dark):
    table = before_the_last_move(after_one_round(server))
    page = visit.seated(table, DI, size=UPRIGHT, prepare=hold_time, language=language, dark=dark)
    table.make(ED, {"type": "inspect", "seat": DI})
    for moment in (".sb-turned-up", '[data-crowned="cheese"]'):
        let_pass_until(page, moment)
        assert_reads_everywhere(page)
    let_pass_until(page, ".results")
    expect(page.locator(".sh-epilogue")).to_be_visible()
    assert_reads_everywhere(page)
