import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.samples import MISTAKE
from tests.support.browser.visitors import DESKTOP, wait_on
from tests.support.games import RECORDS

REVIEW_MS = 300_000


def record_of(table):
    return table.get("/record").raise_for_status().json()


@pytest.fixture
def finished(server):
    table = server.table("sheriff", 2, ["Ann", "Bo"], options={"rounds": 2})
    table.play_until()
    return table


def test_the_results_break_each_score_into_its_parts(visit, server):
    table = server.table("sheriff", 2, ["Ann", "Bo"], options={"rounds": 2})
    page = visit.seated(table, 0)
    table.play_until()
    outcome = table.snapshot()["outcome"]
    for seat, name in enumerate(["Ann", "Bo"]):
        row = page.locator(".scores > li", has=page.get_by_text(name, exact=True))
        expect(row.locator("dt")).to_have_text([part["label"] for part in outcome["parts"][seat]])
        shown = row.locator("dd, .score").all_inner_texts()
        score, *parts = (int(text.replace("−", "-")) for text in shown)
        assert score == sum(parts) == outcome["scores"][seat]
    expect(page.locator(".chart polyline")).to_have_count(2)


@pytest.mark.parametrize(
    ("button", "game"), [("Play again", "sheriff"), ("Switch to Taverns", "taverns")]
)
def test_playing_again_keeps_the_link_people_chat_and_tally(visit, finished, button, game):
    winners = finished.read()["winners"]
    finished.act(1, "chat", text="rematch?")
    host, guest = visit.seated(finished, 0, host=True), visit.seated(finished, 1, size=DESKTOP)
    expect(guest.locator(".tally b")).to_have_text([str(int(seat in winners)) for seat in (0, 1)])
    host.get_by_role("button", name=button).click()
    if game == "taverns":
        expect(host.get_by_role("dialog")).to_contain_text("Your house rules are dropped.")
        host.get_by_role("button", name="Switch", exact=True).click()

    expect(guest.get_by_role("button", name="Hint")).to_be_visible()
    expect(guest.locator(".chat-lines")).to_contain_text("rematch?")
    assert finished.read()["game"] == game
    guest.get_by_role("button", name="Menu").click()
    guest.get_by_role("button", name="Players").click()
    expect(guest.locator(".seats > li").nth(winners[0])).to_contain_text("1 win")


def test_the_replay_steps_through_every_move(visit, finished):
    moves = len(record_of(finished)["moves"])
    page = visit.seated(finished, 0, size=DESKTOP)
    page.get_by_role("link", name="Replay").click()
    count = page.locator(".player-count")
    expect(count).to_have_text(f"0 / {moves}")
    for move in range(1, moves + 1):
        page.get_by_role("button", name="Next move").click()
        expect(count).to_have_text(f"{move} / {moves}")
    scores = [str(score).replace("-", "−") for score in finished.read()["scores"]]
    expect(page.locator(".legend b")).to_have_text(scores)
    page.keyboard.press("ArrowLeft")
    expect(count).to_have_text(f"{moves - 1} / {moves}")


def test_a_reload_keeps_the_place_in_the_replay(visit, finished):
    page = visit(f"{finished.path}/replay?number=1")
    page.get_by_role("slider").fill("4")
    page.get_by_role("button", name="Next move").click()
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("5")


@pytest.mark.parametrize("query", ["move=9999", "move=1.5", "decision=0", "decision=x"])
def test_a_place_that_the_game_lacks_is_its_start(visit, finished, query):
    page = visit(f"{finished.path}/replay?{query}")
    expect(page.get_by_role("slider")).to_have_value("0")


def test_a_reload_at_a_mistake_shows_it_again_without_the_review_over_it(visit, finished):
    review = {"chances": [], "mistakes": [[MISTAKE], []], "own": [], "progress": 1}
    page = visit(finished.path)
    page.route("**/api/**/review*", lambda route: route.fulfill(json=review))
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Move 3").click()
    page.reload()
    expect(page.locator(".remark")).to_contain_text("Move 3: Ann")
    expect(page.locator(".sh-board")).to_have_attribute("data-step", "judge")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_key_counts_from_the_moment_that_the_replay_shows(visit, finished):
    press_at_once = """new MutationObserver((_, watcher) => {
        if (!document.querySelector(".player")) return;
        watcher.disconnect();
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    }).observe(document, { childList: true, subtree: true })"""
    page = visit(f"{finished.path}/replay", prepare=lambda new: new.add_init_script(press_at_once))
    expect(page.get_by_role("slider")).to_have_value("1")


def test_a_downloaded_record_can_be_uploaded_and_watched(visit, finished):
    page = visit.seated(finished, 0)
    with page.expect_download() as download:
        page.get_by_role("link", name="Record").click()
    assert json.loads(download.value.path().read_bytes()) == record_of(finished)

    other = visit()
    other.get_by_role("link", name="Watch a record").click()
    other.get_by_label("Choose a record").set_input_files(download.value.path())
    expect(other.locator(".stage")).to_contain_text("Ann")


def test_a_broken_record_is_refused_with_its_reason(visit, server):
    broken = min((RECORDS / "illegal").glob("*.json"))
    page = visit("replay")
    page.get_by_label("Choose a record").set_input_files(broken)
    reason = server.api.post("api/replay", content=broken.read_bytes()).json()["message"]
    expect(page.get_by_role("alert")).to_have_text(reason)


def test_the_review_shows_chances_and_leads_to_each_costly_decision(visit, finished):
    def add_a_mistake(route):
        """A short random game need not have a clear one."""
        review = json.loads(route.fetch(timeout=0).text().splitlines()[-1])
        assert review["own"] == [0]
        route.fulfill(json=review | {"mistakes": [[MISTAKE], []]})

    page = visit.seated(finished, 0)
    page.route("**/api/**/review*", add_a_mistake)
    page.get_by_role("link", name="Review").click()
    review = page.get_by_role("dialog")
    expect(review.locator(".legend b")).to_contain_text(["%", "%"], timeout=REVIEW_MS)
    expect(review).to_contain_text("No decision was clearly a mistake. The review finds only")
    expect(review.locator(".mistake")).to_contain_text("25%, give or take 4%")
    expect(review.locator("figcaption")).to_contain_text("At the start")
    review.get_by_role("button", name="Move 3").click()
    expect(page.locator(".remark")).to_contain_text("Move 3: Ann")
    expect(page.locator(".remark")).to_contain_text("Better: Inspect")
    expect(page.locator(".player-count")).to_contain_text("3 /")
    page.get_by_role("button", name="Review").click()
    expect(review.locator("figcaption")).to_contain_text("Move 3")
    page.keyboard.press("Escape")

    expect(page.locator(".sh-board")).to_have_attribute("data-step", "judge")
    page.get_by_role("button", name="Next move").click()
    expect(page.locator(".sh-stamp")).to_be_visible()
    expect(page.locator(".player-count")).to_contain_text("3 /")


# The test writes the review's lines, in pieces that end in mid-line as a network's may.
FED_REVIEW = """
const plain = fetch;
window.fetch = async (url, options) => !`${url}`.includes("/review") ? plain(url, options) :
  new Response(new ReadableStream({start(stream) {
    window.feed = (text) => [text.slice(0, 9), text.slice(9)].forEach(
      (piece) => stream.enqueue(new TextEncoder().encode(piece)));
  }}));
"""


def test_the_review_grows_with_the_readers_own_mistakes_first(visit, finished):
    def feed(value):
        page.evaluate("text => feed(text)", json.dumps(value) + "\n")

    page = visit(
        f"{finished.path}/replay?review", prepare=lambda new: new.add_init_script(FED_REVIEW)
    )
    review = page.get_by_role("dialog")
    expect(review).to_contain_text("The coach is going over the game.")
    so_far = {"chances": [{"index": 0, "chances": [0.6, 0.4]}], "own": [1]}
    feed(so_far | {"mistakes": [None, [MISTAKE]], "progress": 0.5})
    expect(review.locator(".legend b")).to_have_text(["60%", "40%"])
    expect(review.get_by_role("progressbar")).to_have_attribute("value", "0.5")
    expect(review.locator("section.stack")).to_contain_text(["Move 3", "Not checked yet."])
    feed({"error": "stopping", "message": "The server is restarting."})
    review.get_by_role("button", name="Try again").click()
    expect(review.get_by_role("alert")).to_have_count(0)
    feed(so_far | {"mistakes": [[], [MISTAKE]], "progress": 1})
    expect(review.locator("section.stack")).to_contain_text(["Move 3", "No decision was"])
    expect(review.get_by_role("progressbar")).to_have_count(0)


def test_the_review_s_chart_stays_put_while_results_come(visit, finished):
    page = visit(
        f"{finished.path}/replay?review", prepare=lambda new: new.add_init_script(FED_REVIEW)
    )
    review, places = page.get_by_role("dialog"), []
    expect(review).to_contain_text("The coach is going over the game.")
    so_far = {"chances": [{"index": 0, "chances": [0.6, 0.4]}], "progress": 0.5}
    for mistakes, shown in [([None, None], "Not checked yet."), ([[MISTAKE], []], "Move 3")]:
        page.evaluate("text => feed(text)", json.dumps(so_far | {"mistakes": mistakes}) + "\n")
        expect(review).to_contain_text(shown)
        places.append(review.locator(".chart").bounding_box())
    assert places[0] == places[1]


def test_the_review_is_asked_for_without_waiting_for_the_replay(visit, finished):
    asked = []

    def hold_both(page):
        page.route("**/api/tables/*/re*", lambda route: asked.append(route.request.url))

    page = visit(f"{finished.path}/replay?review", prepare=hold_both)
    wait_on(page, lambda: any("/review" in url for url in asked))


def test_a_review_that_ends_before_it_is_whole_can_be_tried_again(visit, finished):
    half = {"chances": [], "mistakes": [None, None], "own": [], "progress": 0.5}
    page = visit(finished.path)
    page.route("**/api/**/review*", lambda route: route.fulfill(json=half))
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("dialog").get_by_role("button", name="Try again")).to_be_visible()


def test_a_double_tap_on_try_again_does_not_pick_a_move_on_the_chart(visit, finished):
    page = visit(
        f"{finished.path}/replay?review", prepare=lambda new: new.add_init_script(FED_REVIEW)
    )
    review = page.get_by_role("dialog")
    expect(review).to_contain_text("The coach is going over the game.")
    so_far = {"chances": [{"index": 0, "chances": [0.6, 0.4]}], "mistakes": [None, None]}
    for line in (so_far | {"progress": 0.5}, {"error": "stopping", "message": "Wait. " * 12}):
        page.evaluate("text => feed(text)", json.dumps(line) + "\n")
    page.evaluate("addEventListener('pointerdown', (tap) => { window.tapped = tap.target; })")
    review.get_by_role("button", name="Try again").dblclick(delay=50)
    assert page.evaluate("tapped.namespaceURI").endswith("svg")
    expect(page.locator(".player-count")).to_contain_text("0 /")


def test_a_double_tap_on_play_again_asks_once(visit, finished):
    page, asked = visit.seated(finished, 0, host=True), []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    again = page.get_by_role("button", name="Play again")
    again.click(trial=True)
    again.evaluate("button => { button.click(); button.click(); }")
    expect(page.locator(".sh-board")).to_be_visible()
    assert asked.count("actions") == 1
