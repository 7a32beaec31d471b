"""The frame round a board."""

import re
from random import Random

from playwright.sync_api import expect

from tests.support.browser.sheriff import take_turn
from tests.support.browser.visitors import (
    DESKTOP,
    PHONE,
    choose_in_menu,
    sit_down,
    wait_on,
    wait_until_settled,
)

SPIES = """
window.calls = [];
const noted = (name, result) => () => { calls.push(name); return result; };
OscillatorNode.prototype.start = noted("sound");
OscillatorNode.prototype.stop = () => {};
navigator.vibrate = noted("vibration");
navigator.wakeLock.request = noted("wake lock", Promise.resolve({ release() {} }));
"""


def playing(server, names=("Ann", "Bo"), **settings):
    """Bo is the sheriff, and the merchant after him has a suitcase to load."""
    return server.table("sheriff", len(names), names, first=1, **settings)


def test_on_a_phone_the_board_gets_nearly_all_the_room(visit, server):
    stage = visit.seated(playing(server), 0).locator(".stage").bounding_box()
    assert stage["width"] == PHONE["width"]
    assert stage["height"] >= 0.85 * PHONE["height"]


def test_sound_vibration_and_title_say_whose_turn_it_is(visit, server):
    table = playing(server)
    page = visit.seated(table, 1, prepare=lambda page: page.add_init_script(SPIES))
    page.locator(".status").click()
    expect(page).to_have_title("Sheriff of Nottingham · Meez")
    table.play_until(lambda now: now["to_move"] == [1])
    expect(page).to_have_title(re.compile("^Your turn!"))
    assert {*page.evaluate("calls")} == {"sound", "vibration", "wake lock"}


def test_sound_can_be_turned_off(visit, server):
    table = playing(server)
    page = visit.seated(table, 1, prepare=lambda page: page.add_init_script(SPIES))
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name="Sound").click()
    page.evaluate("calls.length = 0")
    table.play_until(lambda now: now["to_move"] == [1])
    expect(page).to_have_title(re.compile("^Your turn!"))
    assert page.evaluate("calls") == ["vibration"]


def test_chat_stays_text_and_survives_a_reload(visit, server):
    table = playing(server)
    ann, bo = visit.seated(table, 0, size=DESKTOP), visit.seated(table, 1)
    ann.get_by_label("Message").fill("<img src=x> hi")
    ann.keyboard.press("Enter")
    expect(bo.locator(".unread")).to_have_text("1")
    bo.reload()
    bo.get_by_role("button", name="Chat").click()
    expect(bo.locator(".chat-lines")).to_contain_text("<img src=x> hi")


def test_each_reader_gets_a_phrase_in_their_own_language(visit, server):
    table = playing(server)
    ann = visit.seated(table, 0, size=DESKTOP)
    bo = visit.seated(table, 1, size=DESKTOP, language="fa")
    expect(ann.locator(".phrases button").first).not_to_have_text("Hello!")
    ann.locator(".phrases button").first.click()
    for page in (ann, bo):
        expect(page.locator(".chat-lines p > bdi")).to_have_count(1)
        phrase = page.locator(".phrases button").first.inner_text()
        expect(page.locator(".chat-lines p > bdi")).to_have_text(phrase)
    assert not phrase.isascii()


def test_anothers_move_keeps_typed_chat_focus_and_scroll(visit, server):
    table = playing(server, ("Ann", "Bo", "Cy"))
    table.play_until(lambda now: now["view"]["round"] == 3)
    page = visit.seated(table, 0, size=DESKTOP)
    log = page.locator(".log")
    page.get_by_label("Message").fill("I was say")
    page.wait_for_function("() => document.querySelector('.log').scrollTop > 100")
    log.evaluate("log => new Promise(done => { log.onscrollend = done; log.scrollTop = 5; })")
    lines = log.locator("li").count()
    table.play_until(lambda now: now["view"]["round"] == 4)
    expect(log.locator("li")).not_to_have_count(lines)
    page.keyboard.type("ing")
    expect(page.get_by_label("Message")).to_have_value("I was saying")
    assert log.evaluate("log => log.scrollTop") == 5


def test_a_move_can_be_taken_back_and_leaves_the_log(visit, server):
    table = playing(server)
    page = visit.seated(table, 0, size=DESKTOP)
    take_back = page.get_by_role("button", name="Take back").last
    wait_until_settled(page)
    take_back.click(force=True)
    expect(page.locator(".toast")).to_contain_text("only if it revealed nothing")

    before = table.read(0)["view"]
    table.move(0)
    expect(take_back).to_be_enabled()
    line = page.locator(".log li").last.inner_text()
    take_back.click()
    expect(page.locator(".log li").last).to_have_attribute("data-event", "table_took_back")
    expect(page.locator(".log")).not_to_contain_text(line)
    assert table.read(0)["view"] == before


def test_a_hint_gives_a_move_with_its_reason_and_the_host_can_forbid_it(visit, server):
    table = playing(server)
    page = visit.seated(table, 0, host=True)
    with page.expect_response("**/hint") as answer:
        page.get_by_role("button", name="Hint").click()
    hint = answer.value.json()
    expect(page.locator(".strip.hint [role=alert]")).to_have_text(
        f"{hint['text']} {hint['reason']}"
    )
    choose_in_menu(page, "Host's controls")
    page.get_by_role("switch", name="Allow hints").click()
    expect(page.locator(".frame-tools")).not_to_contain_text("Hint")


def test_the_timer_counts_down_and_the_host_can_pause_it(visit, server):
    table = playing(server)
    host, guest = visit.seated(table, 0, host=True), visit.seated(table, 1)
    choose_in_menu(host, "Host's controls")
    host.get_by_label("Time for each move").select_option("5 minutes")
    expect(guest.get_by_role("timer")).to_contain_text(re.compile(r"4:\d\d"))
    host.get_by_role("switch", name="Pause timers").click()
    expect(guest.locator(".strip")).to_contain_text("paused")
    expect(guest.get_by_role("timer")).to_be_hidden()


def test_a_shared_device_holds_no_secret_between_two_players(visit, server):
    table = playing(server, ("Ann", "Bo", "Cy"))
    viewers = []

    def listen(page):
        def note(frame):
            viewers.extend(re.findall(r'"names":\[.*?\],"seat":(\w+)', frame))

        page.on("websocket", lambda socket: socket.on("framereceived", note))

    page = visit.seated(table, 1, 2, prepare=listen)
    cover = page.locator(".cover")
    expect(cover).to_contain_text("Pass the device to Cy")
    wait_on(page, lambda: viewers)
    assert {*viewers} == {"null"}

    cover.get_by_role("button", name="I am Cy").click()
    expect(page.locator(".frame-bar.urgent")).to_be_visible()
    table.play_until(lambda now: now["to_move"] == [1])
    expect(cover).to_contain_text("Pass the device to Bo")
    spectator = visit(table.path)
    expect(spectator.locator(".stage")).to_contain_text("Cy")
    expect(page.locator(".stage")).to_have_text(spectator.locator(".stage").text_content())

    cover.get_by_role("button", name="I am Bo").click()
    expect(page.locator(".frame-bar.urgent")).to_be_visible()
    page.reload()
    expect(cover).to_be_visible()


def test_players_on_one_device_share_a_table_with_a_remote_one(visit, server):
    table = server.table("taverns", 3)
    page = visit(table.path)
    sit_down(page, "Ann")
    page.get_by_role("button", name="Add a player on this device").click()
    page.get_by_label("Their name").fill("Bo")
    page.keyboard.press("Enter")
    expect(page.get_by_text("On this device", exact=True)).to_have_count(2)
    table.sit("Cy")
    expect(page.locator(".cover")).to_contain_text("Pass the device to Ann")


def test_the_tv_view_sends_no_token_even_from_a_players_browser(visit, server):
    table, sent = playing(server), []
    page = visit.seated(table, 0, size=DESKTOP)
    page.on("request", lambda request: sent.append(str(request.headers)))
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto(f"{table.path}?tv")
    expect(page.locator(".frame.tv .stage")).to_contain_text("Ann")
    wait_on(page, lambda: '"hello"' in str(sent))
    assert table.tokens[0] not in str(sent)


def test_a_private_link_moves_a_seat_once(visit, server):
    table = playing(server)
    old = visit.seated(table, 0)
    choose_in_menu(old, "Move to another device")
    link = old.get_by_label("Private link").input_value()

    new = visit(link)
    expect(new).to_have_url(server.url + table.path)
    assert table.read(0)["seat"] == 0
    new.get_by_role("button", name="Play here").click()
    expect(new.locator(".frame-bar.urgent")).to_be_visible()
    expect(old.locator(".strip")).to_contain_text("you are watching")

    late = visit(link)
    expect(late.get_by_role("dialog")).to_contain_text("no longer works")
    expect(late.get_by_role("button", name="Play here")).to_have_count(0)
    expect(late.locator(".strip")).to_contain_text("you are watching")


def test_a_spectator_can_take_a_seat_that_is_given_up(visit, server):
    table = playing(server)
    spectator, bo = visit(table.path), visit.seated(table, 1)
    choose_in_menu(bo, "Players")
    bo.get_by_role("button", name="Free the seat of Bo").click()
    bo.get_by_role("button", name="Free the seat", exact=True).click()
    spectator.get_by_role("button", name="Sit down").click()
    spectator.get_by_label("Your name").fill("Cy")
    spectator.keyboard.press("Enter")
    expect(spectator.get_by_role("button", name="Take back")).to_be_visible()
    assert table.read()["names"] == ["Ann", "Cy"]


def test_a_screen_reader_hears_the_news(visit, server):
    table = playing(server)
    page = visit.seated(table, 1)
    status = page.locator(".status").get_by_role("status")
    waiting = status.inner_text()
    table.play_until(lambda now: now["to_move"] == [1])
    events = table.snapshot(1)["events"]
    expect(page.locator("div.sr-only[aria-live]").last).to_contain_text(events[-1]["text"])
    expect(status).not_to_have_text(waiting)


def test_two_players_finish_a_game_on_one_device_and_the_next_deal_is_covered(visit, server):
    table, rng = playing(server, options={"rounds": 2}), Random(0)
    page = visit.seated(table, 0, 1, host=True)
    for name, step in [("Ann", "load"), ("Bo", "judge"), ("Bo", "load"), ("Ann", "judge")]:
        # Bo goes from sheriff to merchant, and keeps the device unless the server is slow.
        name_button = page.locator(".cover .gold", has_text=f"I am {name}")
        ready = page.locator(f'.sh-board[data-step="{step}"] .sh-dock.moving')
        expect(name_button.or_(ready)).to_be_visible()
        if name_button.count():
            name_button.click()
        take_turn(page, step, rng)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".cover")).to_contain_text("Pass the device")
