"""Getting one's seat back: by name, by asking the host, and in a second tab."""

from playwright.sync_api import expect

from tests.support.browser.checks import assert_usable
from tests.support.browser.visitors import choose_in_menu, sit_down, wait_until_settled

NAMES = ["Ann", "Bo", "Cy"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def asking(visit, table, name):
    """A new browser that has asked for this player's seat."""
    page = visit(table.path)
    button(page, "That is me").click()
    button(page, f"That is me: {name}").click()
    expect(page.locator(".request")).to_contain_text(f"you asked for the seat of {name}")
    return page


def expect_seated_as(page, name):
    expect(button(page, "Take back")).to_be_visible()
    button(page, "Menu").click()
    button(page, "Players").click()
    expect(page.locator(".seats > li", has_text="You")).to_contain_text(name)


def with_two_seats_freed(visit, server):
    table = server.table("sheriff", 3, NAMES)
    table.act(table.host, "pause", paused=True)
    table.act(1, "leave")
    table.act(2, "leave")
    page = visit(table.path)
    button(page, "Sit down").click()
    return table, page


def test_a_returning_player_gets_their_own_seat(visit, server):
    _, page = with_two_seats_freed(visit, server)
    page.get_by_label("Your name").fill("Cy")
    page.keyboard.press("Enter")
    expect_seated_as(page, "Cy")


def test_a_newcomer_chooses_whose_hand_to_take(visit, server):
    table, page = with_two_seats_freed(visit, server)
    page.get_by_label("Your name").fill("Di")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Choose whose seat")
    assert_usable(page)
    page.get_by_role("radio", name="The seat of Cy").check()
    button(page.get_by_role("dialog"), "Sit down").click()
    expect_seated_as(page, "Di")
    assert table.read()["names"] == ["Ann", "Bo", "Di"]


def test_a_taken_name_in_the_lobby_leads_to_its_seat(visit, server):
    table = server.table("sheriff", 4, NAMES)
    host, old = visit.seated(table, 0, host=True), visit.seated(table, 1)
    new = visit(table.path)
    new.get_by_label("Your name").fill("bo")
    button(new, "That is me: Bo").click()
    expect(host.locator(".request")).to_contain_text("says that they are Bo")
    assert_usable(host)
    button(host, "Approve").click()
    expect(new.locator(".seats > li", has_text="You")).to_contain_text("Bo")
    expect(old.get_by_label("Your name")).to_be_visible()
    expect(host.locator(".notice")).to_contain_text(["Bo now plays from another device."])


def test_the_asker_learns_each_answer_even_after_a_reload(visit, server):
    table = server.table("sheriff", 3, NAMES)
    host = visit.seated(table, 0, host=True)
    new = asking(visit, table, "Bo")
    new.reload()
    expect(new.locator(".request")).to_contain_text("Waiting for the host")
    button(host, "Refuse").click()
    expect(new.locator(".request")).to_contain_text("was refused")
    new.reload()
    expect(new.locator(".request")).to_contain_text("was refused")

    button(new, "That is me").click()
    button(new, "That is me: Bo").click()
    expect(new.locator(".request")).to_contain_text("Request 2")
    new.goto("./")
    button(host, "Approve").click()
    expect(host.locator(".request")).to_have_count(0)
    new.goto(table.path)
    expect_seated_as(new, "Bo")


def test_a_request_whose_reply_was_lost_is_not_lost(visit, server):
    table = server.table("sheriff", 3, NAMES)
    page = visit(table.path)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/seats/requests", lose_the_answer, times=1)
    button(page, "That is me").click()
    button(page, "That is me: Bo").click()
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    table.act(table.host, "answer_request", request=1, approve=True)
    page.reload()
    expect_seated_as(page, "Bo")


def test_two_askers_are_told_apart_and_one_can_withdraw(visit, server):
    table = server.table("sheriff", 3, NAMES)
    host, other = visit.seated(table, 0, host=True), visit.seated(table, 2)
    first, second, third = (asking(visit, table, "Bo") for _ in "123")
    expect(host.locator(".request")).to_contain_text("2 more requests")
    expect(other.locator(".request")).to_have_count(0)
    button(first, "Withdraw").click()
    expect(button(first, "That is me")).to_be_visible()
    expect(host.locator(".request")).to_contain_text("Request 2")
    button(host, "Approve").click()
    expect_seated_as(second, "Bo")
    expect(third.locator(".request")).to_contain_text("your request has ended")


def test_a_request_that_has_just_appeared_takes_no_tap(visit, server):
    table = server.table("sheriff", 3, NAMES)
    host = visit.seated(table, 0, host=True)
    host.evaluate("""() => new MutationObserver((_, watcher) => {
        const approve = document.querySelector(".to-answer .primary");
        if (!approve) return;
        watcher.disconnect();
        approve.click();
    }).observe(document, { childList: true, subtree: true })""")
    wait_until_settled(host)
    _, token = table.request_seat("Bo")
    button(host, "Refuse").click()
    expect(host.locator(".request")).to_have_count(0)
    assert table.get("/token", token).json()["request"] == "refused"


def test_a_host_among_bots_approves_their_own_move_to_another_browser(visit, server):
    table = server.table("sheriff", 2, bots=["easy"])
    table.sit("Ann", token=table.host)
    old = visit.seated(table, 0, host=True)
    new = asking(visit, table, "Ann")
    expect(new.locator(".request")).to_contain_text("Approve it in your other browser.")
    expect(new.locator(".request")).not_to_contain_text("another player")
    button(old, "Approve").click()
    expect(old.locator(".watching")).to_be_visible()
    expect(button(new, "Take back")).to_be_visible()
    button(new, "Menu").click()
    expect(button(new, "Host's controls")).to_be_visible()


def test_the_host_answers_from_the_replay(visit, server):
    table = server.table("sheriff", 3, NAMES, options={"rounds": 1})
    table.play_until()
    host = visit.seated(table, 0, host=True)
    host.get_by_role("link", name="Replay").click()
    new = asking(visit, table, "Bo")
    button(host, "Approve").click()
    expect(new.get_by_text("Stay here")).to_be_visible()


def test_a_second_tab_learns_of_a_seat_taken_in_the_first(visit, server):
    table = server.table("sheriff", 3, ["Ann"])
    first = visit(table.path)
    second = first.context.new_page()
    second.goto(table.path)
    expect(second.get_by_label("Your name")).to_be_visible()
    sit_down(first, "Bo")
    expect(second.locator(".seats > li", has_text="You")).to_contain_text("Bo")
    expect(second.get_by_label("Your name")).to_have_count(0)


def test_two_who_shared_a_phone_both_get_their_freed_seats_back(visit, server):
    table, page = with_two_seats_freed(visit, server)
    page.get_by_label("Your name").fill("Bo")
    page.keyboard.press("Enter")
    expect(button(page, "Take back")).to_be_visible()
    for name in ("Someone else", "Cy"):
        choose_in_menu(page, "Add a player on this device")
        page.get_by_label("Their name").fill(name)
        page.keyboard.press("Enter")
        if name != "Cy":
            expect(page.locator(".toast")).to_contain_text("cannot take over another's seat")
    expect(page.locator(".cover button")).to_have_count(2)
    assert [seat["kind"] for seat in table.snapshot()["seats"]] == ["person"] * 3


def test_a_second_player_of_a_phone_can_ask_for_their_seat_too(visit, server):
    table = server.table("sheriff", 3, NAMES)
    page = visit.seated(table, 1)
    choose_in_menu(page, "Add a player on this device")
    button(page, "That is me: Cy").click()
    expect(page.locator(".request")).to_contain_text("you asked for the seat of Cy")
    table.act(table.host, "answer_request", request=1, approve=True)
    expect(page.locator(".cover button")).to_have_count(2)
