"""Six players, late in a game: all can be read, and each decision is in view with its button."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import (
    SHORT,
    SIDEWAYS,
    UPRIGHT,
    assert_in_view,
    assert_legible,
    set_text_size,
)
from tests.support.browser.sheriff import button, card, pack, skip_to, tile
from tests.support.browser.sheriff_late import (
    JUDGING,
    PACKING,
    READER,
    SALE,
    STANDINGS,
    LateGame,
    hold_time,
    moments,
)

DEBTS = {"starting_coins": 0, "liar_fine": 9}
TV = {"width": 1280, "height": 720}
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


def assert_fits(page, needed, sizes):
    for selector in needed:
        expect(page.locator(selector).first).to_be_attached()
    for size in sizes:
        page.set_viewport_size(size)
        assert_legible(page)
        assert_in_view(page.locator(", ".join(needed)))
    page.set_viewport_size(UPRIGHT)


def assert_legible_in_large_text(page):
    set_text_size(page, 200)
    assert_legible(page)
    set_text_size(page, 100)


@pytest.mark.parametrize(("rules", "language"), [("bribes", "fa"), ("fair", "en")])
def test_every_phase_scene_and_sheet_fits_each_phone_and_large_text(visit, server, rules, language):
    game = LateGame(server, rules, **DEBTS)
    for page, name, needed in moments(game, visit, language=language, size=UPRIGHT):
        print(name)  # Shown if it fails.
        assert_fits(page, needed, [UPRIGHT, SHORT, SIDEWAYS])
        assert_legible_in_large_text(page)
    assert any(player["debt"] for player in game.view()["players"])


@pytest.mark.parametrize(("rules", "language"), [("classic", "fa"), ("bluff", "en")])
def test_the_other_ways_to_play_fit_too(visit, server, rules, language):
    game = LateGame(server, rules)
    for page, name, needed in moments(game, visit, language=language, size=UPRIGHT):
        print(name)
        assert_fits(page, needed, [UPRIGHT])


@pytest.mark.parametrize("language", ["en", "fa"])
def test_a_hint_and_its_marks_leave_each_decision_in_view(visit, server, language):
    game = LateGame(server, "bribes", **DEBTS)
    game.play_until(round=game.rounds - 1, step="market")
    page = visit.seated(game.table, READER, language=language, size=UPRIGHT)
    for facts, needed in (
        ({"step": "market"}, SALE),
        ({"step": "load"}, PACKING),
        ({"round": game.rounds, "step": "judge"}, JUDGING),
    ):
        game.play_until(**facts)
        page.reload()
        skip_to(page, f'.sh-board[data-step="{facts["step"]}"] .sh-dock.moving')
        if needed is PACKING:
            pack(page, *[None] * 5)
        page.get_by_role("button", name="راهنمایی" if language == "fa" else "Hint").click()
        expect(page.locator(".strip.hint")).to_be_visible()
        assert_fits(page, needed, [UPRIGHT])


def test_a_tile_counts_each_good_and_a_card_at_the_market_shows_its_price(visit, server):
    game = LateGame(server, "fair")
    view = game.play_until(round=game.rounds - 1, step="market")
    page = visit.seated(game.table, READER, language="fa", size=UPRIGHT)
    for seat, player in enumerate(view["players"]):
        for good in set(player["warehouse"]):
            picture = page.locator(f'[data-picture="{good}"]')
            shown = tile(page, seat).locator(".sh-shelf .sh-count", has=picture)
            expect(shown).to_have_text(
                str(player["warehouse"].count(good)).translate(PERSIAN_DIGITS)
            )
    prices = {"straw": "۲۰", "pelt": "۳۰", "silk": "۴۰", "pepper": "۵۰"}
    bag = game.table.read(READER)["view"]["players"][READER]["bag"]
    expect(card(page).locator(".sh-count")).to_have_text([prices[good] for good in bag])
    assert_in_view(page.locator(STANDINGS), button(page, "sell"))


@pytest.mark.parametrize("language", ["en", "fa"])
def test_the_tv_and_a_spectators_phone_show_a_verdict_without_scrolling(visit, server, language):
    game = LateGame(server, "bribes", **DEBTS)
    game.play_until(round=game.rounds - 1, step="judge")
    pages = [
        visit(game.table.path + address, language=language, size=size, prepare=hold_time)
        for address, size in (("?tv", TV), ("", UPRIGHT))
    ]

    def assert_shown(page, scene):
        assert_in_view(page.locator(scene), page.locator(STANDINGS))
        assert_legible(page)
        assert page.locator(".stage").evaluate("stage => stage.scrollHeight <= stage.clientHeight")

    for page in pages:
        assert_shown(page, ".sh-speech")
    game.judge("inspect")
    for page in pages:
        expect(page.locator(".sh-scene.suspense")).to_be_attached()
        page.evaluate("letPass(1000)")
        assert_shown(page, ".sh-shown, .sh-seizures li")
        # The stamp is tilted, so the corners of its box are not its own.
        expect(page.locator(".sh-stamp")).to_be_in_viewport(ratio=1)


@pytest.fixture(scope="module")
def finished(server):
    game = LateGame(server, "bribes", **DEBTS)
    game.play_until(step="over")
    return game.table


@pytest.mark.parametrize("language", ["en", "fa"])
def test_the_epilogue_the_replay_and_the_rules_pictures_can_be_read(visit, finished, language):
    page = visit(finished.path, language=language, size=UPRIGHT)
    page.locator(".sh-epilogue summary").first.click()
    assert_legible(page)
    assert_legible_in_large_text(page)

    page.goto(f"{finished.path}/replay")
    page.get_by_role("slider").fill("100")
    expect(page.locator(".sh-secrets li")).to_have_count(6)
    assert_legible(page)
    assert_legible_in_large_text(page)
    assert_usable(page)

    page.goto("rules/sheriff")
    expect(page.locator(".sh-strip").first).to_be_visible()
    assert_legible(page)
    assert_legible_in_large_text(page)
