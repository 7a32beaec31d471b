"""Playing Taverns on a page, as a person would."""

import re

from playwright.sync_api import expect

from tests.support.browser.server import wait_until

OPEN = '[data-look="open"]'
_SKIP_TO = """(decision) => {
  document.querySelector('[data-action="skip"]')?.click();
  const dock = `.tv-board[data-decision="${decision}"] .tv-dock[aria-busy="false"]`;
  return document.querySelector(`main:not([data-settling]) ${dock}`) !== null;
}"""


def action(page, name):
    return page.locator(f'.tv-dock [data-action="{name}"]')


def offered(page, card):
    return page.locator(f'.tv-offer [data-card="{card}"]').first


def unfold(page):
    """Shows the rest of this phase's offer, which a phone folds away."""
    page.locator('.tv-active [aria-expanded="false"]').click()


def seated(page, card):
    return page.locator(f'.tv-own [data-zone="seated"] [data-card="{card}"]').first


def hint(page, move):
    """Asks for a hint, and has the coach advise this move."""
    page.route("**/hint", lambda route: route.fulfill(json=route.fetch().json() | {"move": move}))
    page.get_by_role("button", name=re.compile("^(Hint|راهنمایی)$")).click()
    expect(page.locator(".tv-board .suggested").first).to_be_visible()


def await_decision(page, table, seat):
    """Skips ahead until the page takes an answer to the seat's decision, and gives the phase."""
    now = table.read(seat)
    page.wait_for_function(_SKIP_TO, arg=now["decision"], polling=50)
    return now["view"]["phase"]


def take_turn(page, table, seat, press=lambda target: target.click()):
    """Answers the seat's open decision with the first sensible thing on the page."""
    phase = await_decision(page, table, seat)
    before = table.read(seat)["decision"]
    main = page.locator(".tv-main-action")
    if phase == "roll":
        press(page.locator(".tv-picker button").first)
    elif phase != "serve":
        _choose_card(page, press)
    press(main)
    if (warning := page.locator("dialog .primary")).count():
        press(warning)

    def answered():
        now = table.read(seat)
        if phase == "serve":  # a plan is several moves
            return now["decision"] is None or now["view"]["phase"] != "serve"
        return now["decision"] != before

    wait_until(answered)


def _choose_card(page, press):
    for place in (".tv-hand", ".tv-offer"):
        cards = page.locator(f"{place} {OPEN}")
        if cards.count():
            press(cards.first)
            expect(action(page, "drop")).to_be_visible()
            break
    if (leavers := page.locator(f'[data-zone="seated"] {OPEN}')).count():
        press(leavers.first)
        expect(page.locator(".tv-main-action")).to_have_attribute("aria-disabled", "false")


def play_out(table, pages, **how):
    """Plays the seats of `pages`, a mapping, until the game is over."""

    def pending():
        now = table.read()
        return now if now["status"] == "over" or {*now["to_move"]} & {*pages} else None

    while (now := wait_until(pending))["status"] != "over":
        seat = min({*now["to_move"]} & {*pages})
        take_turn(pages[seat], table, seat, **how)
    return now
