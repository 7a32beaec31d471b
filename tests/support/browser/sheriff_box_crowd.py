"""Rounds of the boxed Sheriff that fill the board: long names, royal goods and many deals."""

from playwright.sync_api import expect

from tests.support.browser.legibility import double_text
from tests.support.browser.sheriff import button, pack, tile
from tests.support.browser.sheriff_box import (
    choice,
    known_table,
    offer,
    ready_offer,
    ship,
    skip_to_task,
)
from tests.support.browser.sheriff_late import NAMES, hold_time

READER = 1  # a merchant in the first round, and sheriff in the second
HAND = "apple apple cheese cheese mead crossbow"

PURSES = ".sh-round, .sb-race, .sh-purse, .sh-shelf .sh-count"
CARDS = ".sb-dock .sh-card-button"
QUEUE = ".sb-place .sb-bubble, .sb-name"
CHOICES = ".sb-dock .button"
SCENE = ".sh-stamp, .sh-shown, .sb-token, .sb-told"


def moments(server, visit, players=5, large=False, **options):
    """Yields the page at each task, scene and sheet, with its name and what must be in view."""

    def prepare(page):
        hold_time(page)
        if large:
            double_text(page)

    table = known_table(server, NAMES[:players], HAND, "royal", starting_coins=30)
    page = visit.seated(table, READER, prepare=prepare, **options)
    others = range(READER + 1, players)
    for part in (_packing, _haggling, _judging, _sheets):
        for name, needed in part(table, page, others):
            yield page, name, needed


def _show(page, look):
    """Lets the page's time pass until this scene is on."""
    page.wait_for_function(
        "look => document.querySelector(look) || letPass(300)", arg=look, polling=30
    )


def _end_scenes(page, task):
    skip_to_task(page, task)
    page.evaluate("letPass(9000)")


def _packing(table, page, others):
    _end_scenes(page, "exchange")
    pack(page, "apple")
    yield "market", [PURSES, CARDS, CHOICES]
    button(page, "exchange").click()
    skip_to_task(page, "pack")
    yield "drawn", [CARDS, ".sh-caption", CHOICES]
    pack(page, "apple", "cheese", "cheese", "chicken", "mead")
    yield "packing", [PURSES, CARDS, ".sb-claims", CHOICES]
    button(page, "declare").click()
    ready_offer(page, 0).click()
    yield "preparing", [".sb-own", CHOICES]
    for seat in others:
        ship(table, seat, "apple cheese chicken chicken crossbow", "chicken", "apple cheese mead")


def _haggling(table, page, others):
    expect(page.locator('.sb-board[data-phase="offers"]')).to_be_attached()
    _end_scenes(page, "offer")
    yield "offering", [QUEUE, ".sb-own", CHOICES]
    for action in ("terms", "bounty"):
        button(page, action).click()
        yield f"sheet of {action}", ["dialog h2"]
        page.keyboard.press("Escape")
    offer(table, READER, 4)
    for seat in others:
        table.make(seat, {"type": "bounty", "seat": READER, "coins": 3})
        offer(table, seat, 2, "royal_rooster")
    table.make(0, {"type": "demand", "seat": READER, "coins": 24, "card": "golden_apples"})
    _end_scenes(page, "answer")
    yield "answering", [QUEUE, ".sb-sheriff", ".sb-clue.bounty", ".sb-own", CHOICES]
    offer(table, READER, 4)
    table.make(0, {"type": "inspect", "seat": READER})
    _show(page, ".bounty_paid")
    yield "bounty", [SCENE]
    _show(page, ".sh-scene.caught")
    table.act(table.tokens[0], "chat", phrase="sheriff_box.remember")
    expect(page.locator(".sh-bubble")).to_be_attached()
    yield "caught", [SCENE, ".sh-speech", ".sh-bubble"]
    _end_scenes(page, "wait")
    yield "waiting", [CARDS, QUEUE]
    for seat in others:
        table.make(0, {"type": "pass", "seat": seat})
    _show(page, ".promise_empty")
    yield "empty promise", [SCENE]


def _judging(table, page, others):
    merchants = (0, *others)
    for seat in merchants:
        hand = table.read(seat)["view"]["players"][seat]["hand"]
        ship(table, seat, " ".join(hand[1:]), "chicken", hand[0])
    for seat in merchants:
        if seat:
            table.make(seat, {"type": "bounty", "seat": 0, "coins": 5})
        offer(table, seat, 10 + seat, "golden_apples" if seat % 2 else None)
    _end_scenes(page, "judge")
    yield "judging", [QUEUE, ".sb-clue", CHOICES]
    choice(page, "demand", 0).click()
    yield "sheet of a demand", ["dialog h2"]
    page.keyboard.press("Escape")
    table.act(table.tokens[0], "chat", phrase="sheriff_box.last_offer")
    expect(page.locator(".sh-bubble")).to_be_attached()
    yield "table talk", [QUEUE, ".sh-bubble", CHOICES]


def _sheets(table, page, others):
    own = tile(page, READER).get_by_role("button")
    openers = {"own sheet": own, "discards": page.locator(".sb-discards")}
    for name, opener in openers.items():
        opener.click()
        expect(page.locator("dialog .sh-card").first).to_be_visible()
        yield name, ["dialog h2"]
        page.keyboard.press("Escape")
