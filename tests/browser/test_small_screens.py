"""All that stands round the boards can be read on a small phone, with the most players."""

import pytest
from playwright.sync_api import expect

from meez.games.registry import BUILT_IN
from tests.support.browser.legibility import (
    KEYBOARD_UP,
    SIDEWAYS,
    UPRIGHT,
    assert_in_view,
    assert_legible,
    set_text_size,
)
from tests.support.browser.samples import MISTAKE
from tests.support.browser.visitors import go_home_from_table, wait_until_settled
from tests.support.browser.watched import cut_network, watch

NAMES = [
    "محمدحسین میرزاآقاخانی",
    "Alexandria Montgomery",
    "W" * 24,
    "فاطمه‌زهرا",
    "Bo",
    "Christopher",
]
MOST_PLAYERS = {"sheriff": 6, "sheriff_box": 5, "taverns": 4}
SHORTEST_GAME = {
    "sheriff": {"rounds": 1},
    "sheriff_box": {"least_rounds": 1},
    "taverns": {"target_points": 1},
}
BOARD = ".stage > *"  # each has tests of its own

pytestmark = pytest.mark.parametrize("language", ["fa", "en"])


def screens(page):
    """Turns the phone on its side, then doubles its text, and leaves it upright and as usual."""
    for size, text in ((SIDEWAYS, 100), (UPRIGHT, 200), (UPRIGHT, 100)):
        page.set_viewport_size(size)
        set_text_size(page, text)
        yield size


def read(page, ready, *in_view, ignore=""):
    expect(page.locator(ready).first).to_be_visible()
    for _ in screens(page):
        assert_legible(page, ignore)
        assert_in_view(*map(page.locator, in_view))


def read_sheet(opener, ready="", *in_view):
    opener.click()
    read(opener.page, f"dialog {ready}", *in_view)
    opener.page.keyboard.press("Escape")


def full_table(server, game="sheriff", **settings):
    players = MOST_PLAYERS[game]
    return server.table(game, players, NAMES[:players], **settings)


def talk(table):
    for seat in table.tokens:
        table.act(seat, "chat", text="این چمدان را باز نکن، فقط سیب است! " * 2)
    table.act(1, "chat", text="Trust me.")


def raise_keyboard(field):
    """A phone shrinks the page, and scrolls no further than it must to show the field."""
    field.focus()
    field.page.evaluate("async () => { await document.fonts.ready }")
    field.page.set_viewport_size(KEYBOARD_UP)
    field.page.wait_for_function("height => innerHeight === height", arg=KEYBOARD_UP["height"])
    field.evaluate("field => field.scrollIntoView({ block: 'nearest' })")


def hold_toasts(page):
    """Stops the page's timers, so that a toast stays however slow the machine is."""
    wait_until_settled(page)
    page.evaluate("() => { window.setTimeout = () => 0 }")


def test_home_and_a_new_table(visit, server, language):
    page = visit.seated(full_table(server), 0, language=language)
    go_home_from_table(page)
    page.locator(".other-way summary").click()
    read(page, ".visit")
    for game in BUILT_IN:
        page.locator(f"[data-game={game}], [data-way={game}]").get_by_role("button").first.click()
        page.locator(".seat-plan button").first.click()
        read(page, "dialog .seat-plan .bot", "dialog .primary")
        page.keyboard.press("Escape")


def test_an_error_and_the_upload_page(visit, language):
    page = visit("t/nothing", language=language)
    read(page, ".site .notice")
    page.goto("replay")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": b"{}"}
    page.locator("[type=file]").set_input_files(file)
    read(page, ".site .notice")


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_hosts_lobby(visit, server, language, game):
    players = MOST_PLAYERS[game]
    table = server.table(game, players, NAMES[: players - 2], bots=["easy"], host_starts=True)
    talk(table)
    table.request_seat(NAMES[1])
    page = visit.seated(table, 0, host=True, language=language)
    read(page, ".request", ".request button")
    page.locator(".request button").first.click()
    expect(page.locator(".request")).to_be_hidden()
    for fold in page.locator("summary").all():
        fold.click()
    read(page, ".qr img", ".start-bar .button")
    read_sheet(page.locator(".seats .icon-button").nth(1), ".answers", "dialog .button")


def test_an_invite(visit, server, language):
    page = visit(server.table("sheriff", 6, NAMES[:5]).path, language=language)
    page.locator(".welcome input").fill(NAMES[1])
    page.keyboard.press("Enter")
    expect(page.locator(".welcome .notice")).to_be_visible()
    read(page, ".claimable")


@pytest.mark.parametrize("game", BUILT_IN)
def test_the_rules_page(visit, language, game):
    page = visit(f"rules/{game}?players={MOST_PLAYERS[game]}", language=language)
    page.locator(".more summary").click()
    read(page, ".rule-picture")


def test_the_frame_and_its_sheets(visit, server, language):
    table = full_table(server, first=1, timer=300)
    table.play_until(lambda now: now["version"] > 20)
    talk(table)
    page = visit.seated(table, 0, host=True, language=language)
    read(page, ".clock", ".frame-bar > *", ".frame-tools > *", ignore=BOARD)
    for size in screens(page):
        assert page.locator(".stage").bounding_box()["height"] >= 0.75 * size["height"]
    menu, rules = page.locator(".frame-bar > .icon-button").all()
    read_sheet(rules, ".rule-picture")
    read_sheet(page.locator(".ticker"), ".log", ".log li:last-child")
    read_sheet(page.locator(".tool").last, ".pill", ".chat-lines li:last-child", ".chat input")
    read_sheet(menu)
    for item, ready in enumerate([".seats", ".qr img", ".switch", ".qr img"]):
        menu.click()
        read_sheet(page.locator("button.menu-item").nth(item), ready)


def test_the_strips_above_a_board(visit, server, language):
    table = full_table(server, first=1)
    (seat,) = table.read()["to_move"]
    page = visit.seated(table, seat, host=True, language=language, prepare=watch)
    page.locator(".tool").nth(1).click()
    read(page, ".strip.hint", ".strip.hint", ignore=BOARD)
    table.act(table.host, "pause", paused=True)
    table.request_seat(NAMES[0])
    expect(page.locator(".request")).to_be_visible()
    cut_network(page)
    read(page, ".strip.bad", ignore=BOARD)


def test_a_watcher_who_asks_for_a_seat(visit, server, language):
    table = full_table(server)
    table.act(table.host, "pause", paused=True)
    table.act(1, "leave")
    table.act(2, "leave")
    page = visit(table.path, language=language)
    read(page, ".watching", ".watching", ignore=BOARD)
    ask, join = page.locator(".watching button").all()
    read_sheet(join, ".radio-list", "dialog .primary")
    ask.click()
    read(page, ".claimable")
    page.locator(".claimable button").first.click()
    read(page, ".request", ".request", ignore=BOARD)


def test_the_cover_of_a_shared_device(visit, server, language):
    page = visit.seated(full_table(server), *range(6), language=language)
    read(page, ".cover .gold", ".cover", ignore=BOARD)
    page.locator(".tool").last.click()
    page.locator(".speakers button").first.click()
    read(page, ".chat input")


def test_a_toast_hides_neither_board_nor_status_nor_timer(visit, server, language):
    page = visit.seated(full_table(server, timer=300), 0, language=language)
    hold_toasts(page)
    page.locator(".tool").first.dispatch_event("click")  # the longest refusal: none to take back
    for _ in screens(page):
        assert_in_view(*map(page.locator, (".toast", ".stage", ".status", ".clock")))
        assert_legible(page, BOARD)


def test_a_toast_in_a_sheet_hides_none_of_it(visit, server, language):
    page = visit.seated(full_table(server), 0, language=language)
    page.locator(".frame-bar button").first.click()
    page.locator("button.menu-item").nth(1).click()
    hold_toasts(page)
    page.locator(".share .button").dispatch_event("click")
    for _ in screens(page):
        assert_in_view(*map(page.locator, (".toast", ".sheet-body", ".sheet-head button")))
        assert_legible(page)


@pytest.mark.parametrize("game", BUILT_IN)
def test_results_replay_and_review(visit, server, language, game):
    table = full_table(server, game, options=SHORTEST_GAME[game])
    table.play_until()
    players = MOST_PLAYERS[game]
    chances = [{"index": at, "chances": [1 / players] * players} for at in (0, 6)]
    review = {"chances": chances, "mistakes": [[MISTAKE]] + [[]] * (players - 1)}
    page = visit.seated(table, 0, host=True, language=language)
    page.route("**/api/**/review*", lambda route: route.fulfill(json=review))
    read(page, ".chart", ".results-dock")
    page.locator(".after-links a").first.click()
    read(page, ".player", ".player", ignore=BOARD)
    read_sheet(page.locator(".tool").first, ".chart")
    page.locator(".tool").last.click()
    read(page, ".mistake")
    page.locator(".mistake").click()
    read(page, ".remark", ".remark", ".player", ignore=BOARD)
    table.act(table.host, "again", start=False)
    page.goto(table.path)
    read(page, ".earlier-games")
    read_sheet(page.locator(".earlier-games button"), ".scores")


@pytest.mark.parametrize("playing", [False, True])
def test_with_the_keyboard_up_chat_shows_its_field_and_latest_line(
    visit, server, language, playing
):
    table = full_table(server, host_starts=not playing)
    talk(table)
    page = visit.seated(table, 0, host=True, language=language, size=UPRIGHT)
    if playing:
        page.locator(".tool").last.click()
    raise_keyboard(page.locator(".chat input"))
    latest = page.locator(".chat-lines li").last
    assert_in_view(page.locator(".chat form"), latest)
    page.keyboard.type("سلام\n")
    expect(latest).to_contain_text("سلام")
    assert_in_view(page.locator(".chat form"), latest)
    assert_legible(page)


def test_with_the_keyboard_up_a_form_shows_its_field_and_button(visit, server, language):
    def type_in(form):
        page.set_viewport_size(UPRIGHT)
        field = page.locator(f"{form} [type=text]")
        raise_keyboard(field)
        assert_in_view(field, page.locator(f"{form} .button"))

    table = server.table("sheriff", 6, NAMES[:4])
    page = visit(language=language, size=UPRIGHT)
    type_in(".code-entry")
    page.locator(".game-actions button").first.click()
    type_in("dialog form")
    page.goto(table.path)
    type_in(".welcome form")
    page.keyboard.type("Di\n")
    page.locator(".seats .icon-button").first.click()
    type_in("dialog form")
