"""Four players on a small phone: all text reads, and each decision is in view with its button."""

from io import BytesIO

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.taverns.positions import (
    ANN,
    BO,
    crowded_table,
    idle_until,
    longest_slate,
    table_at,
)
from tests.support.browser.checks import assert_targets_are_big
from tests.support.browser.legibility import (
    SHORT,
    SIDEWAYS,
    UPRIGHT,
    assert_in_view,
    assert_legible,
    set_text_size,
)
from tests.support.browser.taverns import OPEN, action, await_decision, hint, unfold

both_languages = pytest.mark.parametrize("language", ["en", "fa"])

BUTTONS = ".tv-actions button"
DICE = ".tv-tray .tv-die"
COINS = ".tv-tray .tv-purse"
SEATED = ".tv-own .tv-table .tv-card"
OWN_GUESTS = ".tv-own .tv-card"
TO_TAKE = '.tv-active [data-look]:not([data-look="closed"])'
TIP_PX = 44
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def turn_to(page, size, text=100):
    set_text_size(page, text)
    page.evaluate(TWO_FRAMES)
    page.set_viewport_size(size)
    page.evaluate(TWO_FRAMES)


def assert_readable(page, *together):
    """Upright, on its side and with text of double size, where one may have to scroll."""
    for size, text in [(UPRIGHT, 200), (SIDEWAYS, 100), (UPRIGHT, 100)]:
        turn_to(page, size, text)
        if together and text == 100:
            assert_in_view(*map(page.locator, together))
        assert_legible(page)
        assert_targets_are_big(page)


def at_phase(page, table, phase):
    idle_until(table, phase)
    assert await_decision(page, table, ANN) == phase


def assert_sheet_readable(page):
    expect(page.get_by_role("dialog")).to_be_visible()
    assert_readable(page)
    page.keyboard.press("Escape")


@both_languages
def test_the_first_roll_and_the_guests_in_hand(visit, server, language):
    table = crowded_table(server, language, late=False)
    page = visit.seated(table, ANN, language=language, size=UPRIGHT)
    at_phase(page, table, "roll")
    assert_readable(page, ".tv-slip", OWN_GUESTS, ".tv-own .tv-purse", DICE, BUTTONS)
    at_phase(page, table, "hire")
    page.locator(f".tv-hand {OPEN}").first.click()
    assert_readable(page, TO_TAKE, OWN_GUESTS, ".tv-own .tv-chair", COINS, DICE, BUTTONS)


@both_languages
def test_the_longest_slate_is_in_view_even_under_a_tip(visit, server, language):
    page = visit.seated(longest_slate(server, language), ANN, language=language, size=UPRIGHT)
    expect(page.locator(".tv-slip")).to_have_count(16)
    for strip in (0, TIP_PX):
        turn_to(page, UPRIGHT | {"height": UPRIGHT["height"] - strip})
        assert_in_view(*map(page.locator, (".tv-slip", OWN_GUESTS, DICE, BUTTONS)))


@both_languages
def test_a_rich_taverns_roll_and_hire(visit, server, language):
    table = crowded_table(server, language)
    page = visit.seated(table, ANN, language=language, size=UPRIGHT)
    at_phase(page, table, "roll")
    assert_readable(page, ".tv-slip", SEATED, ".tv-own .tv-purse", DICE, BUTTONS)

    at_phase(page, table, "hire")
    hiring = (TO_TAKE, SEATED, COINS, DICE, BUTTONS)
    assert_readable(page, *hiring)
    page.locator(f".tv-active {OPEN}").last.click()
    page.locator(SEATED).last.click()
    expect(page.locator(".tv-own .tv-ribbon")).to_be_visible()
    assert_readable(page, *hiring)
    action(page, "second").click()
    assert_readable(page, TO_TAKE, COINS, BUTTONS)
    page.locator(f".tv-active {OPEN}").first.click()
    action(page, "pick").click()
    assert_sheet_readable(page)  # the last guest is special, and would add no green die
    action(page, "pick").click()
    page.locator("dialog .primary").click()
    expect(action(page, "change")).to_be_visible()
    assert_readable(page, ".tv-ribbon", BUTTONS)
    unfold(page)
    assert_legible(page)


@both_languages
def test_a_rich_taverns_serving_buying_and_waiting(visit, server, language):
    table = crowded_table(server, language)
    page = visit.seated(idle_until(table, "serve"), ANN, language=language, size=UPRIGHT)
    at_phase(page, table, "serve")
    assert_readable(page, SEATED, DICE, BUTTONS)
    action(page, "done").click()
    assert_sheet_readable(page)
    action(page, "serve").click()
    expect(page.locator(".tv-news")).to_be_visible()
    assert_readable(page, ".tv-player", ".tv-news")

    at_phase(page, table, "improve")
    card = page.locator(f".tv-active {OPEN}").last
    wanted = {"type": "buy", "card": card.get_attribute("data-card")}
    card.click()
    assert_readable(page, TO_TAKE, COINS, ".tv-fittings", BUTTONS)
    page.locator(".tv-tools button").first.click()
    expect(page.locator("dialog .tv-specimen")).to_be_visible()
    assert_sheet_readable(page)
    for seat in (ANN, BO, 2, 3):
        table.make(seat, wanted)
    expect(page.locator(".tv-taken")).to_be_visible()
    await_decision(page, table, ANN)
    assert_readable(page, TO_TAKE, ".tv-taken", ".tv-news", BUTTONS)
    page.locator(f'[data-player="{BO}"]').click()
    assert_sheet_readable(page)


@both_languages
def test_a_spectators_board_and_what_the_players_say(visit, server, language):
    table = crowded_table(server, language)
    page = visit(table.path, language=language, size=UPRIGHT)
    expect(page.locator(".tv-slate")).to_be_visible()
    idle_until(table, "hire")
    expect(page.locator(".tv-board")).to_have_attribute("data-phase", "hire")
    assert_readable(page)
    table.act(BO, "chat", phrase="taverns.not_interested")
    expect(page.locator(".tv-bubble")).to_be_visible()
    assert_legible(page)


@pytest.mark.parametrize("size", [SHORT, SIDEWAYS])
def test_all_that_a_hint_marks_is_in_view_under_its_strip(visit, server, size):
    table = crowded_table(server, "fa")
    page = visit.seated(table, ANN, language="fa", size=size)
    for phase, kind in [("hire", "hire"), ("serve", "serve"), ("improve", "buy")]:
        at_phase(page, table, phase)
        hint(page, [move for move in table.read(ANN)["legal_moves"] if move["type"] == kind][-1])
        page.evaluate(TWO_FRAMES)
        assert_in_view(page.locator(".tv-board .suggested"), page.locator(BUTTONS))
        assert_legible(page)


def test_a_browser_that_darkens_pages_by_force_leaves_the_pips(visit, server):
    page = visit.seated(table_at(server, "roll", white_dice=1), ANN)
    page.wait_for_load_state("networkidle")
    # As in a browser that does not let a page opt out.
    page.evaluate("document.documentElement.style.colorScheme = 'light'")
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    def shades(selector):
        picture = Image.open(BytesIO(page.locator(selector).screenshot())).convert("L")
        return picture.crop([round(side * at) for at in (0.2, 0.8) for side in picture.size])

    assert ImageStat.Stat(shades(".tv-prompt")).median[0] < 80, "the page was not darkened"
    darkest, lightest = shades(".tv-picker .tv-white").getextrema()
    assert lightest - darkest > 150
