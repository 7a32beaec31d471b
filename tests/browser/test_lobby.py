import re

from playwright.sync_api import expect

from tests.support.browser.server import wait_until
from tests.support.browser.visitors import sit_down


def hosted(visit, server, game="sheriff", players=4, **settings):
    """A lobby, and the page of its host, Ann."""
    table = server.table(game, players, **settings)
    page = visit.seated(table, host=True)
    sit_down(page, "Ann")
    return table, page


def test_the_lobby_shows_a_link_a_qr_code_and_a_short_code(visit, server):
    table, page = hosted(visit, server)
    link = server.url + table.path
    expect(page.get_by_label("Invite link")).to_have_value(link)
    image = server.api.post("api/qr", json={"text": link}).json()["image"]
    expect(page.get_by_alt_text("QR code")).to_have_attribute("src", image)
    expect(page.locator(".table-code")).to_have_text(table.snapshot()["code"])


def test_the_host_seats_bots_frees_a_seat_and_starts_with_those_who_came(visit, server):
    table, host = hosted(visit, server, players=5)
    guest = visit(table.path)
    sit_down(guest, "Bo")
    expect(guest.get_by_role("button", name="Add a bot")).to_have_count(0)
    host.get_by_role("button", name="Add a bot").last.click()
    host.get_by_label("Level of").select_option("Hard")
    wait_until(lambda: table.snapshot()["seats"][4]["bot"] == "hard")

    host.get_by_role("button", name="Free the seat of Bo", exact=True).click()
    host.get_by_role("dialog").get_by_role("button", name="Free the seat").click()
    expect(guest.get_by_label("Your name")).to_be_visible()

    host.get_by_role("button", name="Start with 2 players").click()
    expect(host.locator(".stage")).to_be_visible()
    assert len(table.read()["names"]) == 2


def test_starting_alone_says_why_not(visit, server):
    table, page = hosted(visit, server)
    page.get_by_role("button", name="Start the game").click(force=True)
    expect(page.get_by_role("alert")).to_contain_text("It takes 2 to play")
    assert table.read()["status"] == "waiting"


def test_a_player_can_change_their_name(visit, server):
    table, page = hosted(visit, server)
    page.get_by_role("button", name="Change the name").click()
    page.get_by_label("Your name").fill("Annie")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert table.read()["names"][0] == "Annie"


def test_the_host_picks_the_first_sheriff(visit, server):
    table, page = hosted(visit, server)
    table.sit("Bo")
    page.get_by_label("Who starts").select_option("Bo")
    wait_until(lambda: table.snapshot()["settings"]["first"] == 1)
    page.get_by_role("button", name="Start with 2 players").click()
    expect(page.locator(".stage")).to_be_visible()
    assert table.read()["view"]["sheriff"] == 1


def test_every_option_can_be_set_in_plain_words(visit, server):
    games = server.api.get("api/games").json()["games"]
    for game in games:
        table, page = hosted(visit, server, game["name"])
        page.locator("summary", has_text="House rules").click()
        for option in game["options"]:
            if option["key"] != "rounds_by_players":  # a list, which comes with the way to play
                expect(page.get_by_label(option["label"], exact=True)).to_be_editable()
        if option := next((one for one in game["options"] if one["choices"]), None):
            choice = option["choices"][-1]
            page.get_by_label(option["label"], exact=True).select_option(label=choice["label"])
            wanted = choice["value"]
        else:
            option = game["options"][0]
            page.get_by_role("button", name=f"More: {option['label']}").click()
            wanted = game["presets"][0]["options"][option["key"]] + 1
        expect(page.locator(".lobby-banner")).to_contain_text("House rules")
        assert table.read()["rules"]["options"][option["key"]] == wanted


def test_the_lobby_says_when_some_are_sheriff_more_often(visit, server):
    table, page = hosted(visit, server, players=4, options={"rounds": 6})
    [note] = table.snapshot()["notes"]
    expect(page.locator(".notice")).to_have_text(note)
    page.get_by_role("button", name="Less: Seats").click()
    expect(page.locator(".notice")).to_have_count(0)


def test_the_lobby_takes_a_rules_file_and_explains_a_bad_one(visit, server):
    table, page = hosted(visit, server)
    page.locator("summary", has_text="House rules").click()

    def upload(option):
        content = f'game = "sheriff"\n[options]\n{option} = 3\n'.encode()
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": content}
        page.get_by_label("Use a rules file").set_input_files(file)

    upload("ronds")
    expect(page.get_by_role("alert")).to_contain_text(re.compile("ronds.*rounds"))
    upload("rounds")
    expect(page.locator(".lobby-banner")).to_contain_text("Rules file")
    assert table.read()["rules"]["options"]["rounds"] == 3


def test_a_friends_arrival_keeps_a_half_typed_name_and_the_focus(visit, server):
    table = server.table("sheriff", 4)
    page = visit(table.path)
    page.get_by_label("Your name").fill("Cyr")
    table.sit("Ann")
    expect(page.locator(".seats")).to_contain_text("Ann")
    page.keyboard.type("us\n")
    expect(page.locator(".seats")).to_contain_text("Cyrus")


def test_a_lost_answer_does_not_cost_the_last_seat(visit, server):
    table = server.table("taverns", 2, ["Ann"])
    page = visit(table.path)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/seats", lose_the_answer, times=1)
    sit_down(page, "Bo")
    expect(page.locator(".strip")).to_contain_text("you are watching")
    page.reload()
    expect(page.locator(".frame-bar.urgent")).to_be_visible()


def test_chat_in_the_lobby_is_seen_without_scrolling(visit, server):
    table, page = hosted(visit, server)
    table.act(table.sit("Bo"), "chat", text="two minutes!")
    expect(page.get_by_text("Bo: two minutes!")).to_be_in_viewport()


def test_a_switch_of_game_first_says_what_it_drops(visit, server):
    table, page = hosted(
        visit, server, players=5, bots=["easy"] * 4, options={"rounds": 2}, host_starts=True
    )
    taverns = page.get_by_role("radio", name="Taverns of")
    taverns.click()
    losses = page.get_by_role("dialog").get_by_role("listitem")
    expect(losses).to_contain_text(["house rules", "bot Gizmo"])
    page.get_by_role("button", name="Not yet").click()
    expect(taverns).not_to_be_checked()
    assert table.read()["game"] == "sheriff"
    taverns.click()
    page.get_by_role("button", name="Switch", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Taverns")
    page.get_by_role("radio", name="Sheriff of").click()  # with nothing to lose
    expect(page.get_by_role("heading", level=1)).to_contain_text("Sheriff")


def test_a_preset_asks_before_it_drops_house_rules(visit, server):
    table, page = hosted(visit, server, options={"rounds": 2})
    page.get_by_role("radio", name=re.compile("^Quick")).click()
    expect(page.get_by_role("dialog")).to_contain_text("Your house rules are dropped.")
    assert table.snapshot()["settings"]["custom"]
    page.get_by_role("button", name="Switch", exact=True).click()
    expect(page.locator(".lobby-banner")).to_contain_text("Quick")


def test_a_refused_choice_does_not_stay_selected(visit, server):
    table, page = hosted(visit, server, players=6)
    for name in "BCDE":
        table.sit(name)
    expect(page.get_by_role("button", name="Start with 5 players")).to_be_visible()
    page.get_by_role("radio", name="Taverns of").click()
    expect(page.get_by_role("alert")).to_contain_text("5 people are seated")
    expect(page.get_by_role("radio", name="Sheriff of")).to_be_checked()

    page.route("**/actions", lambda route: route.abort())
    page.get_by_label("Who starts").select_option("B")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    expect(page.get_by_label("Who starts")).to_have_value("null")
