"""The workshop's Test tab."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import assert_legible, double_text
from tests.support.browser.server import running_server
from tests.support.browser.visitors import DESKTOP, SMALL_PHONE, wait_on, wait_until_settled
from tests.support.playtests import first_figures, playtest, rules_of

PAGE = "workshop/sheriff?tab=test"
ROUTE = "**/playtest"
DRAFT = {
    "preset": "classic",
    "players": 4,
    "rules": rules_of("sheriff", "classic", options={"rounds": 4, "seized_points": 1}),
}


@pytest.fixture(scope="module")
def report(server):
    """A line from a real test of the draft."""
    with playtest(server.api, **DRAFT) as lines:
        return first_figures(lines)


def with_draft(visit, draft=DRAFT, **options):
    stored = [{"name": "meez:workshop:sheriff", "value": json.dumps(draft)}]
    origins = [{"origin": visit.url.rstrip("/"), "localStorage": stored}]
    return visit(PAGE, storage_state={"cookies": [], "origins": origins}, **options)


def button(page):
    return page.locator(".playtest button[aria-disabled=false]")


def answer_with(page, *lines, status=200):
    body = "".join(f"{json.dumps(line)}\n" for line in lines)
    page.route(ROUTE, lambda route: route.fulfill(status=status, body=body))


def test_a_double_tap_starts_one_test_and_stop_keeps_its_figures(visit):
    page, asked, ended = with_draft(visit), [], []
    page.on("request", lambda sent: sent.url.endswith("/playtest") and asked.append(sent))
    page.on("requestfailed", ended.append)
    button(page).dblclick()
    expect(page.get_by_text("The mean number of rounds is 4 instead of 6.")).to_be_visible()
    # A screen reader is told that it has begun, and of none of the figures as they change.
    spoken = page.locator(".playtest :is([role=status], [role=alert], [aria-live])")
    expect(spoken).to_have_text(["The bots are playing."])
    page.get_by_role("button", name="Stop").click()
    expect(spoken).to_have_text([re.compile(r"Stopped after \d+ games\.")])
    expect(page.locator(".playtest-bar")).to_have_count(8)
    expect(page.get_by_role("button", name="Test with bots")).to_be_focused()
    assert wait_on(page, lambda: ended) == asked
    assert len(asked) == 1


def test_results_are_marked_while_the_rules_are_not_those_tested(visit, report):
    page = with_draft(visit)
    answer_with(page, report | {"progress": 1})
    button(page).click()
    expect(page.get_by_text(f"Done: {report['games']} game")).to_be_visible()
    earlier = page.get_by_text("These results are for the earlier rules")
    expect(earlier).to_be_hidden()
    page.get_by_label("Players").select_option("3")
    expect(earlier).to_be_visible()
    page.get_by_label("Players").select_option("4")
    expect(earlier).to_be_hidden()


def test_results_outlive_a_change_of_language_and_are_told_in_the_new_one(visit, report):
    page = with_draft(visit)
    answer_with(page, report | {"progress": 1})
    button(page).click()
    expect(page.locator(".playtest-answer").first).to_be_visible()
    page.get_by_role("button", name="فارسی").click()
    persian = [one["text"] for one in report["translations"]["fa"]["verdict"]["findings"]]
    assert not any(text.isascii() for text in persian)
    expect(page.locator(".playtest-answer dd")).to_have_text(persian)
    expect(page.locator(".playtest-earlier")).to_have_count(0)


def test_the_verdict_comes_into_sight_on_a_small_phone(visit):
    page = with_draft(visit, size=SMALL_PHONE)
    button(page).click()
    expect(page.locator(".playtest-answer").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Stop")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("language", ["en", "fa"])
def test_the_bars_and_the_even_line_are_drawn_to_scale(visit, report, language):
    page = with_draft(visit, language=language)
    answer_with(page, report | {"progress": 1})
    button(page).click()
    tracks = page.locator(".playtest-track.preset")
    expect(tracks).to_have_count(4)
    for track, share in zip(tracks.all(), report["preset"]["places"], strict=True):
        whole, bar, span = (
            part.bounding_box() for part in (track, track.locator("i"), track.locator("u"))
        )
        even = track.evaluate("e => parseFloat(getComputedStyle(e, '::after').insetInlineStart)")
        scale = (even + 1) / 0.25
        start = span["x"] - whole["x"]
        if language == "fa":
            start = whole["width"] - start - span["width"]
        drawn = [bar["width"], start, start + span["width"]]
        assert drawn == pytest.approx([scale * at for at in share.values()], abs=1.5)


def test_a_lost_connection_keeps_the_figures_and_says_so(visit, report):
    page = with_draft(visit)
    answer_with(page, report)
    button(page).click()
    expect(page.locator(".playtest [role=alert]")).to_contain_text("The server did not answer.")
    expect(page.get_by_role("heading", name="Verdict")).to_be_visible()


@pytest.mark.parametrize("status", [200, 429])
def test_a_refusal_is_shown_and_the_test_can_be_tried_again(visit, status):
    page = visit(PAGE)
    answer_with(page, {"error": "busy", "message": "Not now."}, status=status)
    button(page).click()
    expect(page.locator(".playtest [role=alert]")).to_have_text("Not now.")
    page.unroute(ROUTE)
    wait_until_settled(page)
    button(page).press("Enter")
    expect(page.locator(".playtest-bar").first).to_be_visible()
    expect(page.locator(".playtest-track.variant, .playtest [role=alert]")).to_have_count(0)


def test_a_draft_with_a_fault_cannot_be_tested(visit):
    faulty = DRAFT | {"rules": rules_of("sheriff", "classic", options={"rounds": 101})}
    page = with_draft(visit, faulty)
    start = page.get_by_role("button", name="Test with bots")
    start.press("Enter")
    expect(start).to_have_attribute("aria-disabled", "true")
    expect(page.locator(".playtest [role=status]")).to_be_empty()


def test_the_page_says_when_the_operator_allows_no_tests(visit, tmp_path):
    with running_server(tmp_path, "--no-playtests") as server:
        page = visit(server.url + PAGE)
        expect(page.get_by_text("Tests with bots are turned off on this server.")).to_be_visible()
        expect(page.get_by_role("button", name="Test with bots")).to_have_count(0)
        page.wait_for_load_state("networkidle")  # or the page would miss its board


@pytest.mark.parametrize(
    ("language", "options"),
    [
        ("en", {"size": SMALL_PHONE}),
        ("fa", {"size": SMALL_PHONE, "dark": True}),
        ("fa", {"size": DESKTOP}),
        ("en", {"prepare": double_text}),
    ],
)
def test_the_results_can_be_read(visit, language, options):
    page = with_draft(visit, language=language, **options)
    button(page).click()
    expect(page.locator(".playtest-changes")).to_be_visible()
    button(page).click()
    expect(page.locator(".playtest progress")).to_have_count(0)
    assert_legible(page)
    assert_usable(page)
