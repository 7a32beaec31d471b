"""A secret shows only to the person who asked for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.taverns.positions import ANN, BO, table_at
from tests.support.browser.sheriff import (
    FIRST,
    SECOND,
    SHERIFF,
    button,
    known_table,
    pack,
    ship,
    view_at,
)
from tests.support.browser.visitors import choose_in_menu, sit_down
from tests.support.browser.watched import (
    cut_network,
    lock_screen,
    seat_on_show,
    seats_shown,
    tap_name,
    watch,
)


def assert_covered(page):
    expect(page.locator(".cover")).to_be_visible()
    assert seat_on_show(page) is None
    expect(page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("how", ["moved", "freed"])
def test_when_a_seat_leaves_the_other_stays_covered_until_asked_for(visit, server, how):
    table = known_table(server)
    page = visit.seated(table, FIRST, SECOND, prepare=watch)
    tap_name(page, "Bo")
    choose_in_menu(page, "Move to another device")
    assert table.tokens[FIRST] in page.get_by_label("Private link").input_value()
    if how == "moved":
        table.post("/seats/transfer", FIRST).raise_for_status()
    else:
        table.act(FIRST, "leave")
    expect(page.locator(".toast")).to_have_text("That seat is no longer on this device.")
    assert_covered(page)
    assert seats_shown(page) == [None, FIRST, None]
    page.reload()
    assert_covered(page)

    tap_name(page, "Cy")
    page.reload()
    expect(page.locator(".sh-player.own")).to_have_attribute("data-seat", str(SECOND))


def test_no_hand_is_drawn_when_a_second_player_takes_the_last_seat(visit, server):
    def prepare(page):
        watch(page)
        page.add_init_script("""const quick = fetch;
        window.fetch = async (url, options) => {
          const reply = await quick(url, options);
          while (window.late && url.endsWith("/seats") && !document.querySelector(".sh-board"))
            await new Promise((wake) => setTimeout(wake, 20));
          return reply;
        };""")

    page = visit(server.table("sheriff", 2).path, prepare=prepare)
    sit_down(page, "Ann")
    page.evaluate("window.late = true")  # the game's start overtakes the seat's token
    page.get_by_role("button", name="Add a player on this device").click()
    page.get_by_label("Their name").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.locator(".cover button")).to_have_count(2)
    assert seats_shown(page) == [None]


def test_what_became_of_a_second_choice_is_told_only_to_its_player(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN, BO, prepare=watch)
    wanted = {"type": "buy", "card": "server"}
    other = next(m for m in table.read(ANN)["legal_moves"] if m["type"] == "buy" and m != wanted)
    plan = [{"after": {"type": "picked"}, "move": other}]
    table.act(ANN, "move", decision=table.read(ANN)["decision"], move=wanted, plan=plan)
    table.make(BO, wanted)
    tap_name(page, "Ann")
    expect(page.locator(".plan-news")).to_contain_text("lined up")
    choose_in_menu(page, "Hide my secrets")
    assert_covered(page)
    assert "lined up" not in page.content()


def test_offline_the_cover_takes_the_log_and_the_toast_with_it(visit, server):
    table = known_table(server)
    table.make(FIRST, {"type": "load", "cards": {"silk": 2}})
    public = [event["text"] for event in table.snapshot()["events"]]
    private = [e["text"] for e in table.snapshot(FIRST)["events"] if e["text"] not in public]
    page = visit.seated(table, FIRST, SECOND, prepare=watch, size={"width": 1100, "height": 800})
    tap_name(page, "Bo")
    expect(page.locator(".log")).to_contain_text(private[-1])
    cut_network(page)
    pack(page, "cheese")
    expect(page.locator(".toast")).to_contain_text("The suitcase is shut")
    choose_in_menu(page, "Hide my secrets")
    assert_covered(page)
    assert page.locator(".log li").all_inner_texts() == [text for text in public if text]
    assert page.locator(".toast").count() == 0
    expect(page.locator(".strip.bad")).to_be_visible()


def test_the_cover_comes_down_while_a_remote_player_moves(visit, server):
    table = known_table(server)
    page = visit.seated(table, FIRST, SECOND, prepare=watch)
    tap_name(page, "Bo")
    pack(page, "silk")
    button(page, "declare").click()
    assert_covered(page)
    assert table.read()["to_move"] == [SHERIFF]


def test_a_move_that_gets_no_answer_brings_the_cover_down_and_is_made_whole(visit, server):
    table = known_table(server)
    page = visit.seated(
        table, FIRST, SECOND, prepare=lambda page: (watch(page), page.clock.install())
    )
    tap_name(page, "Bo")
    pack(page, "silk")
    cut_network(page)
    button(page, "declare").click(trial=True)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3)
    button(page, "declare").dispatch_event("click")
    page.clock.run_for(100)
    assert_covered(page)
    page.evaluate("watched.cut(false)")
    page.clock.resume()
    assert view_at(table, "judge", FIRST)["suitcase"] == ["silk"]


def test_an_unsent_message_stays_with_its_seat(visit, server):
    page = visit.seated(known_table(server), FIRST, SECOND, prepare=watch)
    tap_name(page, "Bo")
    page.get_by_role("button", name="Chat").click()
    page.get_by_label("Message").fill("I have silk")
    lock_screen(page)
    page.get_by_role("button", name="Chat").click()
    page.get_by_role("group", name="Who is speaking?").get_by_role("button", name="Bo").click()
    expect(page.get_by_label("Message")).to_have_value("")


def test_one_player_s_name_button_never_turns_into_another_s(visit, server):
    table = table_at(server, "improve")
    page = visit.seated(table, ANN, BO)
    buttons = page.locator(".cover button").element_handles()
    table.make(ANN, {"type": "done"})
    expect(page.locator(".cover")).to_contain_text("Pass the device to Bo")
    assert [one.evaluate("button => button.isConnected") for one in buttons] == [False, False]


def test_a_locked_screen_brings_the_cover_down_and_keeps_the_choice(visit, server):
    page = visit.seated(known_table(server), FIRST, SECOND, prepare=watch)
    tap_name(page, "Bo")
    pack(page, "silk")
    lock_screen(page)
    assert_covered(page)
    tap_name(page, "Bo")
    expect(page.locator('.sh-dock [aria-pressed="true"]')).to_have_attribute("data-good", "silk")


def test_a_look_with_nothing_to_decide_ends_by_itself(visit, server):
    table = known_table(server)
    page = visit.seated(
        table, FIRST, SECOND, prepare=lambda page: (watch(page), page.clock.install())
    )
    tap_name(page, "Cy")
    page.clock.run_for(16_000)
    assert_covered(page)
    tap_name(page, "Bo")
    page.clock.run_for(16_000)
    assert seat_on_show(page) == FIRST


def test_a_look_ends_when_it_is_the_turn_of_another_on_the_device(visit, server):
    table = known_table(server)
    page = visit.seated(table, SHERIFF, SECOND, prepare=watch)
    tap_name(page, "Cy")
    ship(table, FIRST, {"cheese": 1})
    expect(page.locator(".cover")).to_contain_text("Pass the device to Ann")


def test_chat_under_the_cover_asks_who_is_speaking(visit, server):
    table = known_table(server)
    page = visit.seated(table, FIRST, SECOND)
    page.get_by_role("button", name="Chat").click()
    speakers = page.get_by_role("group", name="Who is speaking?")
    expect(speakers).to_be_visible()
    expect(page.get_by_label("Message")).to_have_count(0)
    speakers.get_by_role("button", name="Bo").click()
    page.get_by_label("Message").fill("half a thought")
    speakers.get_by_role("button", name="Cy").click()
    expect(page.get_by_label("Message")).to_have_value("")
    page.get_by_label("Message").fill("Hurry up")
    page.keyboard.press("Enter")
    expect(page.locator(".chat-lines b")).to_have_text("Cy")
    assert [(line["seat"], line["text"]) for line in table.snapshot()["chat"]] == [(2, "Hurry up")]
