"""Phones lose their line in many ways, and seldom say so."""

from playwright.sync_api import expect

from tests.support.browser.line import (
    CAUGHT_UP,
    LOST,
    Line,
    block_sockets,
    playing,
    record_warnings,
    warnings,
)
from tests.support.browser.server import running_server
from tests.support.browser.visitors import DESKTOP, Visitors, sit_down, wait_on
from tests.support.database import transaction


def follow_hint(page):
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Make this move").click()


def posted_actions(page):
    posted = []
    page.on("request", lambda r: r.url.endswith("/actions") and posted.append(r.post_data_json))
    return posted


def test_news_comes_over_the_socket(visit, server):
    table, frames = playing(server), []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))

    page = visit.seated(table, 0, size=DESKTOP, prepare=listen)
    wait_on(page, lambda: frames)
    table.act(1, "chat", text="by socket")
    expect(page.locator(".chat-lines")).to_contain_text("by socket")
    assert any("by socket" in frame for frame in frames)


def test_the_table_is_drawn_without_waiting_for_the_socket(visit, server):
    line = Line()
    line.cut = True

    def prepare(page):
        line.install(page)
        page.add_init_script("window.setInterval = () => 0")  # it never gives the socket up

    page = visit.seated(playing(server), 0, prepare=prepare)
    expect(page.locator(".frame-bar.urgent")).to_be_visible()
    assert line.snapshots == 0


def test_a_socket_that_a_proxy_closes_is_replaced_without_a_word(visit, server):
    table, line = playing(server), Line()
    page = visit.seated(table, 0, prepare=lambda page: (line.install(page), record_warnings(page)))
    line.wait_until_live(page)
    line.sockets[0].close()
    wait_on(page, lambda: line.snapshots == 2)
    assert warnings(page) == []


def test_a_silent_socket_is_noticed_and_the_page_catches_up(visit, server):
    table, line = playing(server), Line()
    page = visit.seated(table, 0, size=DESKTOP, prepare=line.install)
    line.wait_until_live(page)
    line.cut = True
    page.route("**/snapshot*", lambda route: route.abort())
    table.act(1, "chat", text="anyone there?")

    page.clock.run_for(13_000)
    expect(page.get_by_text(LOST)).to_be_visible()
    expect(page.locator(".chat-lines")).not_to_contain_text("anyone there?")
    page.unroute("**/snapshot*")
    expect(page.get_by_text(CAUGHT_UP)).to_be_visible()
    expect(page.locator(".chat-lines li")).to_contain_text(["anyone there?"])
    expect(page.get_by_text(LOST)).to_be_hidden()


def test_a_tab_frozen_for_two_minutes_says_so_and_catches_up(visit, server):
    table, line = playing(server), Line()
    page = visit.seated(table, 1, size=DESKTOP, prepare=line.install)
    line.wait_until_live(page)
    line.cut = True
    table.play_until(lambda now: now["to_move"] == [1])

    page.clock.fast_forward("02:00")
    expect(page.get_by_text(CAUGHT_UP)).to_be_visible()
    expect(page.locator(".frame-bar.urgent")).to_be_visible()
    events = table.snapshot(1)["events"]
    expect(page.locator(".log li")).to_have_text([e["text"] for e in events if e["text"]])


def test_with_websockets_blocked_the_page_still_plays(visit, server):
    table = playing(server)
    page = visit.seated(table, 1, size=DESKTOP, prepare=block_sockets)
    table.play_until(lambda now: now["to_move"] == [1])
    expect(page.locator(".frame-bar.urgent")).to_be_visible()
    follow_hint(page)
    expect(page.locator(".stage")).to_be_visible()
    wait_on(page, lambda: table.read()["view"]["sheriff"] == 0)
    expect(page.get_by_text(LOST)).to_be_hidden()


def test_a_move_goes_over_the_socket(visit, server):
    table, line = playing(server), Line()
    page = visit.seated(table, 0, prepare=line.install)
    line.wait_until_live(page)
    posted = posted_actions(page)
    follow_hint(page)
    expect(page.get_by_role("button", name="Take back")).to_be_enabled()
    assert (len(line.moves), posted) == (1, [])


def test_a_move_whose_socket_dies_under_it_is_posted_and_counts_once(visit, server):
    table, line = playing(server), Line(cut_after_a_move=True)
    page = visit.seated(table, 0, prepare=line.install)
    line.wait_until_live(page)
    posted, before = posted_actions(page), table.read()["version"]
    follow_hint(page)
    expect(page.get_by_role("button", name="Take back")).to_be_enabled()
    assert [action | {"id": 1} for action in posted] == line.moves
    assert table.read()["version"] == before + 1


def test_a_move_that_cannot_be_stored_is_explained_and_can_be_made_again(browser, tmp_path):
    with running_server(tmp_path) as server:
        visit, table, line = Visitors(browser, server.url), playing(server), Line()
        page = visit.seated(table, 0, prepare=line.install)
        line.wait_until_live(page)
        before = table.read()["version"]
        with transaction(server.process.database) as other:
            other.exec_driver_sql("BEGIN IMMEDIATE")
            follow_hint(page)
            expect(page.get_by_text("The server cannot use its database")).to_be_visible()
        page.get_by_role("button", name="Make this move").click()
        expect(page.get_by_role("button", name="Take back")).to_be_enabled()
        assert table.read()["version"] == before + 1
        visit.close()
    assert not visit.faults


def test_a_posted_move_whose_answer_is_lost_is_sent_again_and_counts_once(visit, server):
    table, sent = playing(server), []
    page = visit.seated(table, 0, prepare=block_sockets)
    before = table.read()["version"]

    def lose_the_first_answer(route):
        sent.append(route.request.post_data)
        if len(sent) == 1:
            route.fetch()
            route.abort()
        else:
            route.continue_()

    page.route("**/actions", lose_the_first_answer)
    follow_hint(page)
    page.wait_for_event("response", lambda response: response.url.endswith("/actions"))
    expect(page.get_by_role("button", name="Take back")).to_be_enabled()
    assert sent[0] == sent[1]
    assert table.read()["version"] == before + 1


def test_a_restart_of_the_server_puts_the_player_back(browser, tmp_path):
    with running_server(tmp_path) as server:
        visit, table = Visitors(browser, server.url), playing(server)
        page = visit.seated(table, 0, size=DESKTOP)
        server.process.kill()
        expect(page.get_by_text(LOST)).to_be_visible()
        server.process.start()
        table.act(1, "chat", text="still here")
        expect(page.locator(".chat-lines")).to_contain_text("still here")
        expect(page.locator(".frame-bar.urgent")).to_be_visible()
        visit.close()
    assert not visit.faults


def test_a_bot_stands_in_and_the_hosts_powers_pass_on_until_she_returns(browser, tmp_path):
    with running_server(tmp_path, "--away-after", "6") as server:
        visit, table = Visitors(browser, server.url), server.table("sheriff", 2, first=1)
        ann = visit.seated(table, host=True)
        sit_down(ann, "Ann")
        ann.goto("about:blank")
        bo = visit(table.path)
        sit_down(bo, "Bo")
        expect(bo.locator(".frame-bar.urgent")).to_be_visible()
        bo.get_by_role("button", name="Menu").click()
        host_controls = bo.get_by_role("button", name="Host's controls")
        expect(host_controls).to_be_visible()

        ann.goto(table.path)
        expect(ann.get_by_role("button", name="Hint")).to_be_visible()
        expect(host_controls).to_be_hidden()
        visit.close()
    assert not visit.faults
