"""A phone's wall clock may be set at any moment, and its other clock may stop while it sleeps."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import meez.web
from tests.support.browser.line import Line, playing, record_warnings, warnings
from tests.support.browser.visitors import wait_on

HOUR = 3600


def seconds_shown(page):
    minutes, seconds = re.search(r"(\d+):(\d+)", page.get_by_role("timer").inner_text()).groups()
    return 60 * int(minutes) + int(seconds)


def set_clock(page, seconds):
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + seconds)


@pytest.mark.parametrize("jump", [-HOUR, HOUR])
def test_setting_the_clock_leaves_the_timer_alone(visit, server, jump):
    table, line = playing(server, timer=300), Line()
    page = visit.seated(table, 0, prepare=lambda page: (line.install(page), record_warnings(page)))
    line.wait_until_live(page)
    line.cut = True  # so that no snapshot puts the timer right
    page.route("**/snapshot*", lambda route: None)
    before = seconds_shown(page)
    set_clock(page, jump)
    wait_on(page, lambda: seconds_shown(page) != before)
    assert before - 60 < seconds_shown(page) < before
    assert warnings(page) == []


def test_after_a_sleep_that_stopped_the_pages_clock_the_server_sets_the_timer(visit, server):
    table, line = playing(server, timer=300), Line()
    page = visit.seated(table, 0, prepare=lambda page: (line.install(page), record_warnings(page)))
    line.wait_until_live(page)
    line.cut = True

    def three_minutes_later(route):
        snapshot = route.fetch().json()
        route.fulfill(json=snapshot | {"clocks": [snapshot["clocks"][0] - 180, None]})

    page.route("**/snapshot*", three_minutes_later)
    set_clock(page, 180)
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"[01]:\d\d"))
    assert warnings(page) == []


def test_a_page_that_has_not_run_for_a_while_asks_for_the_time(visit, server):
    table, line = playing(server, timer=300), Line()
    page = visit.seated(table, 0, prepare=line.install)
    line.wait_until_live(page)
    with page.expect_response("**/snapshot?after=*"):
        page.clock.fast_forward(30_000)
    wait_on(page, lambda: abs(seconds_shown(page) - table.snapshot(0)["clocks"][0]) < 5)


def test_only_dates_and_the_watch_for_sleep_read_the_wall_clock():
    static = Path(meez.web.__file__).parent / "static"
    scripts = [*static.glob("js/**/*.js"), *static.glob("boards/**/*.js")]
    reading = re.compile(r"Date\.now\(|new Date\(\)")
    readers = {path.name for path in scripts if reading.search(path.read_text("utf-8"))}
    assert readers == {"tokens.js", "waking.js"}
