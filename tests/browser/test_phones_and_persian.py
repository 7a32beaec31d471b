"""Chat apps' browsers, plain http, and two scripts on one line."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.visitors import DESKTOP, sit_down, wait_on

NO_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
Object.defineProperty(document, "cookie", { get: () => "", set() {} });
"""

# The visible letters of the first `wanted` in an element, from the screen's left to its right.
LEFT_TO_RIGHT = """(element, wanted) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(wanted));
  const node = walker.currentNode, start = node.data.indexOf(wanted), range = new Range();
  const placed = [...wanted].map((letter, index) => {
    range.setStart(node, start + index);
    range.setEnd(node, start + index + 1);
    return [range.getBoundingClientRect().left, letter];
  });
  return placed.sort((a, b) => a[0] - b[0]).map(([, letter]) => letter).join("");
}"""


def without_storage(page):
    page.add_init_script(NO_STORAGE)


def as_drawn(locator, text):
    expect(locator).to_contain_text(text)
    return locator.evaluate(LEFT_TO_RIGHT, text)


def in_digits(number, zero):
    return "".join(chr(ord(zero) + int(digit)) for digit in number)


def test_with_no_cookies_or_storage_a_guest_joins_plays_and_reloads(visit, server):
    table = server.table("sheriff", 2, ["Ann"], first=0)
    page = visit(table.path, prepare=without_storage)
    sit_down(page, "Bo")
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Make this move").click()
    expect(page.get_by_role("button", name="Take back")).to_be_enabled()
    page.reload()
    expect(page.get_by_role("button", name="Take back")).to_be_enabled()
    assert page.url == server.url + table.path
    assert not page.context.cookies()


def test_with_no_storage_a_host_keeps_seat_and_language_from_page_to_page(visit):
    page = visit(language="fa", prepare=without_storage)
    page.get_by_role("button", name="English").click()
    page.get_by_role("button", name="Play with friends").first.click()
    page.get_by_role("button", name="Get the invite link").click()
    page.locator(".lobby").get_by_role("link", name="Learn to play").click()
    page.get_by_role("link", name="Leave").click()
    expect(page.get_by_role("heading", name="Set-up")).to_be_visible()
    page.go_back()
    expect(page.locator(".coach")).to_be_visible()


@pytest.mark.parametrize("prepare", [None, without_storage])
def test_the_pages_own_address_gives_no_seat_away(visit, server, prepare):
    page = visit(server.table("sheriff", 2, ["Ann"], first=0).path, prepare=prepare)
    sit_down(page, "Bo")
    expect(page.locator(".frame-bar.urgent")).to_be_visible()
    expect(visit(page.url).locator(".strip")).to_contain_text("you are watching")


def test_a_link_preview_takes_no_seat_and_gets_a_card(visit, server):
    table = server.table("sheriff", 2, ["Ann"])
    before = table.read()
    assert server.api.head(table.path).is_success
    page = visit(table.path, java_script_enabled=False)

    def card(part):
        return page.locator(f'meta[property="og:{part}"]').get_attribute("content")

    assert "Sheriff of Nottingham" in card("title")
    assert card("description")
    assert card("url") == server.url + table.path
    assert server.api.get(card("image")).content.startswith(b"\x89PNG")
    assert table.read() == before
    assert table.tokens[0] not in page.content()
    assert table.host not in page.content()


def test_the_invite_can_be_copied_on_plain_http(visit, server):
    table = server.table("sheriff", 3)
    link = server.url.replace("127.0.0.1", "meez.test") + table.path
    page = visit(link)
    assert page.evaluate("navigator.clipboard") is None
    sit_down(page, "Ann")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("alert")).to_have_text("Link copied.")
    page.get_by_label("Message").press("ControlOrMeta+v")
    expect(page.get_by_label("Message")).to_have_value(link)


def test_a_name_stays_whole_in_a_line_of_the_other_script(visit, server):
    latin, persian = "Ann Jr.", "سارا!"
    table = server.table("sheriff", 2, [latin, persian], first=1)
    table.play_until(lambda now: now["to_move"] == [1])
    in_persian = visit(table.path, language="fa", size=DESKTOP)
    assert as_drawn(in_persian.locator(".log"), latin) == latin
    in_english = visit(table.path, size=DESKTOP)
    assert as_drawn(in_english.locator(".status"), persian) == persian[::-1]
    assert as_drawn(in_english.locator(".log"), persian) == persian[::-1]


def test_fractions_and_timers_read_in_the_right_order(visit, server):
    table = server.table("sheriff", 6, ["Ann", "Bo", "Cy"], timer=300)
    page = visit(table.path, language="fa")
    assert as_drawn(page.locator(".lobby .chip[role=status]"), "۳ / ۶") == "۳ / ۶"
    table.act(table.host, "start")
    timer = page.get_by_role("timer")
    expect(timer).to_be_visible()
    # Read and measured in one go, since it ticks.
    measure = f"""(timer) => {{
      const [time] = timer.textContent.match(/[۰-۹]:[۰-۹]+/);
      return [time, ({LEFT_TO_RIGHT})(timer, time)];
    }}"""
    written, drawn = timer.evaluate(measure)
    assert drawn == written


def test_a_negative_score_has_its_sign_on_the_left(visit, server):
    table = server.table("sheriff", 2, ["Ann", "Bo"], first=1, options={"rounds": 1})
    contraband = {good for good, card in table.read()["rules"]["goods"].items() if "price" in card}
    loads = [move for move in table.read(0)["legal_moves"] if {*move["cards"]} <= contraband]
    table.make(0, loads[0])
    table.move(0)
    table.make(1, {"type": "pass"})
    score = table.read()["scores"][0]
    assert score < 0
    written = "−" + in_digits(str(-score), "۰")
    assert as_drawn(visit(table.path, language="fa").locator(".score").last, written) == written


@pytest.mark.parametrize("zero", ["0", "۰", "٠"])
def test_codes_and_numbers_can_be_typed_in_any_digits(visit, server, zero):
    table = server.table("sheriff", 3)
    code = table.snapshot()["code"]
    guest = visit()
    guest.get_by_label("Table code").fill(
        in_digits(code[:3], zero) + " " + in_digits(code[3:], zero)
    )
    guest.keyboard.press("Enter")
    expect(guest).to_have_url(server.url + table.path)

    host = visit.seated(table, host=True)
    host.get_by_label("Seats", exact=True).fill(in_digits("5", zero))
    host.keyboard.press("Enter")
    wait_on(host, lambda: len(table.read()["names"]) == 5)


def test_names_are_compared_and_kept_as_persians_type_them(visit, server):
    table = server.table("sheriff", 4, ["کیان"])
    page = visit(table.path)

    def refusal(name):
        with page.expect_response("**/seats") as answer:
            page.get_by_label("Your name").fill(name)
            page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text(answer.value.json()["message"])
        return answer.value.json()["error"]

    assert refusal("كيان") == "name_taken"
    assert refusal("   ") == "blank_name"
    assert refusal("\u200c\u200b\u3164") == "blank_name"
    sit_down(page, "علی\u200cرضا")
    expect(page.locator(".seats b").last).to_contain_text(re.compile("علی\u200cرضا"))
