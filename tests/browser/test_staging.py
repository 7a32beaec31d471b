"""The board, the log and the controls show one moment. The pages' clocks move only when told to."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.taverns.positions import ANN, BO, table_at
from tests.support.browser.sheriff import FIRST, SECOND, SHERIFF, button, known_table, pack, ship
from tests.support.browser.taverns import action, offered
from tests.support.browser.visitors import DESKTOP, PHONE, wait_on, wait_until_settled

SILK_AS_CHEESE = ({"silk": 1}, {"cheese": 1})


def stopped(visit, table, seat, size=DESKTOP):
    """A seat's page, once its socket is live, with its clock stopped."""
    frames = []

    def prepare(page):
        page.clock.install()
        page.on("websocket", lambda socket: socket.on("framereceived", frames.append))

    page = visit.seated(table, seat, size=size, prepare=prepare)
    wait_on(page, lambda: frames)
    wait_until_settled(page)
    page.clock.pause_at(datetime.fromtimestamp(page.evaluate("Date.now()") / 1000 + 3, UTC))
    return page


def caught_up(page, table):
    """Chat never waits, so once a line shows the page has had everything before it."""
    word = f"said at {table.read()['version']}"
    table.act(SHERIFF, "chat", text=word)
    expect(page.locator(".chat-lines")).to_contain_text(word)


def last_event(page):
    return page.locator(".log li").last


def test_each_moment_has_its_time_and_the_controls_wait_for_theirs(visit, server):
    table = known_table(server)
    ship(table, FIRST, *SILK_AS_CHEESE)
    page = stopped(visit, table, SHERIFF)
    table.make(SHERIFF, {"type": "inspect"})
    ship(table, SECOND, {"cheese": 2})
    caught_up(page, table)
    expect(last_event(page)).to_have_attribute("data-event", "declared")
    expect(page.locator(".frame-bar.urgent")).to_have_count(0)

    length = round(1000 * table.logged("inspected")[0]["pause_after"])
    page.clock.run_for(length - 100)
    expect(last_event(page)).to_have_attribute("data-event", "inspected")
    expect(button(page, "pass")).to_have_attribute("aria-disabled", "true")
    page.clock.run_for(200)
    expect(last_event(page)).to_contain_text("Cy")
    expect(button(page, "pass")).to_have_attribute("aria-disabled", "false")


def test_skip_goes_to_the_present(visit, server):
    table = known_table(server)
    page = stopped(visit, table, SHERIFF)
    ship(table, FIRST, {"cheese": 1}, verdict="pass")
    ship(table, SECOND, {"cheese": 2})
    caught_up(page, table)
    expect(last_event(page)).to_contain_text("Bo")
    button(page, "skip").dispatch_event("click")
    expect(last_event(page)).to_contain_text("Cy")
    expect(button(page, "skip")).to_have_count(0)


def test_a_short_timer_is_not_spent_on_scenes(visit, server):
    table = known_table(server)
    ship(table, FIRST, {"cheese": 1})
    table.make(SHERIFF, {"type": "inspect"})
    page = stopped(visit, table, SHERIFF)
    table.act(table.host, "configure", timer=600)
    ship(table, SECOND, {"cheese": 2}, verdict="inspect")
    caught_up(page, table)
    expect(button(page, "skip")).to_have_count(1)
    table.act(table.host, "configure", timer=4)
    expect(page.locator(".frame-bar.urgent")).to_have_count(1)


def test_the_results_wait_for_the_last_verdict(visit, server):
    table = known_table(server, rounds=1)
    ship(table, FIRST, {"cheese": 1}, verdict="pass")
    ship(table, SECOND, {"cheese": 1})
    page = stopped(visit, table, SHERIFF)
    table.make(SHERIFF, {"type": "inspect"})
    caught_up(page, table)
    page.clock.run_for(3000)
    expect(last_event(page)).to_have_attribute("data-event", "inspected")
    assert page.locator(".results").count() == 0
    page.clock.resume()
    expect(page.locator(".results")).to_be_visible()


def test_a_button_takes_no_tap_or_key_until_it_has_been_seen(visit, server):
    table = known_table(server)
    page = stopped(visit, table, SHERIFF)
    ship(table, FIRST, {"cheese": 1})
    expect(button(page, "pass")).to_have_attribute("aria-disabled", "false")
    button(page, "pass").click(force=True)
    button(page, "pass").press("Enter")
    caught_up(page, table)
    assert table.read()["view"]["step"] == "judge"
    page.clock.run_for(700)
    button(page, "pass").press("Enter")
    expect(last_event(page)).to_have_attribute("data-event", "passed")


def test_a_button_that_another_s_move_slides_under_the_thumb_takes_no_tap(visit, server):
    table = table_at(server, "improve")
    page = stopped(visit, table, ANN, PHONE)
    offered(page, "server").dispatch_event("click")
    box = action(page, "then-done").bounding_box()
    table.make(BO, {"type": "done"})
    expect(action(page, "second")).to_have_count(0)
    thumb = (box["x"] + box["width"] / 2, box["y"] + 10)
    page.mouse.click(*thumb)
    expect(page.locator(".tv-dock")).to_have_attribute("aria-busy", "false")
    assert table.read()["to_move"] == [ANN]
    page.clock.run_for(500)
    page.mouse.click(*thumb)
    wait_on(page, lambda: table.logged("bought"))


def test_a_double_tap_does_not_close_the_sheet_that_it_opened(visit, server):
    page = stopped(visit, known_table(server), SHERIFF)
    page.mouse.click(30, 28)
    expect(page.locator("dialog")).to_be_visible()
    page.clock.run_for(150)
    page.mouse.click(30, 28)
    expect(page.locator("dialog")).to_be_visible()
    page.clock.run_for(500)
    page.mouse.click(30, 28)
    expect(page.locator("dialog")).to_have_count(0)


def test_a_second_tap_is_known_by_its_time_even_if_no_frame_came_between(visit, server):
    page = stopped(visit, known_table(server), SHERIFF)
    tap = {"clientX": 30, "clientY": 28, "detail": 1}
    page.get_by_role("button", name="Menu").dispatch_event("click", tap)
    close = page.get_by_role("button", name="Close")
    close.evaluate(
        "b => Object.assign(b.style, {position: 'fixed', left: 0, top: 0, width: '99px'})"
    )
    close.dispatch_event("click", tap)
    assert page.locator("dialog").count() == 1
    page.clock.run_for(500)
    close.dispatch_event("click", tap)
    expect(page.locator("dialog")).to_have_count(0)


def test_one_take_back_undoes_the_tap_that_packed_and_declared(visit, server):
    table = known_table(server)
    before = table.read(FIRST)["view"]
    page = visit.seated(table, FIRST)
    pack(page, "silk", "cheese")
    button(page, "declare").click()
    expect(page.locator(".sh-board")).to_have_attribute("data-step", "judge")
    page.get_by_role("button", name="Take back").click()
    expect(page.locator(".sh-board")).to_have_attribute("data-step", "load")
    assert table.read(FIRST)["view"] == before
    expect(page.locator('.sh-dock [aria-pressed="true"]')).to_have_count(2)
