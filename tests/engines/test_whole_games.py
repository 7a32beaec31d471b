"""Firefox and WebKit, where all that works in Chromium has to work too."""

import shutil
from collections import Counter

import pytest

from tests.support.engines.firefox import find_firefox, open_firefox
from tests.support.engines.playing import painted_shares, play_by_hints
from tests.support.engines.watched_site import watched_site
from tests.support.engines.webkit import open_webkit
from tests.support.programs import required
from tests.support.server import until

# Each game's players and options for a short game, and pictures that must be among those measured.
GAMES = {
    "sheriff": (2, {"rounds": 2}, ()),
    "sheriff_box": (3, {"least_rounds": 1, "haggles": 1}, ("suitcase",)),
    "taverns": (2, {"max_rounds": 2}, ("die-",)),
}
LOOK = """(name) => {
  const { backgroundColor, color } = getComputedStyle(name);
  return [backgroundColor, color];
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with watched_site(tmp_path_factory.mktemp("watched")) as running:
        yield running


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "firefox":
        program = required("Firefox (which MEEZ_FIREFOX can name)", find_firefox())
        opening = open_firefox(program, folder)
    else:
        driver = required("WebKitWebDriver", shutil.which("WebKitWebDriver"))
        opening = open_webkit(driver, required("Xvfb", shutil.which("Xvfb")), folder)
    with opening as page:
        yield page


@pytest.fixture
def page(engine):
    """A script's error or a breach of the content policy fails the test."""
    yield engine
    faults = engine.faults()
    engine.run("() => sessionStorage.clear()")
    assert faults == []


@pytest.mark.parametrize(
    ("game", "language"), [("sheriff", "en"), ("sheriff_box", "fa"), ("taverns", "fa")]
)
def test_a_whole_game_is_played_by_taps_with_its_pictures_painted(page, site, game, language):
    players, options, expected = GAMES[game]
    table = site.open(game, players, bots=["easy"] * (players - 1), options=options)
    page.go(f"{site.http.base_url}t/{table.id}?lang={language}")
    page.find(".welcome form input").send_keys("Ann")
    page.find(".welcome form button").click()

    taps, pictures = Counter(), []
    for kind in play_by_hints(page):
        taps[kind] += 1
        if kind == "button" and taps[kind] <= 2:  # nothing moves while the table waits for this
            pictures += painted_shares(page, ".stage [data-picture]")

    assert table.read()["status"] == "over"
    assert "Ann" in page.find(".results").text
    assert taps["piece"] >= 2
    assert len(pictures) >= 5
    assert all(any(name.startswith(start) for name, _ in pictures) for start in expected)
    assert [name for name, share in pictures if share < 0.01] == []


def test_a_chosen_option_looks_different(page, site):
    page.go(str(site.http.base_url))
    page.find(".game-actions .primary").click()
    first = page.find("dialog .segments :checked + b")
    second = page.find("dialog .segments :not(:checked) + b")
    chosen, plain = page.run(LOOK, first), page.run(LOOK, second)
    assert chosen != plain
    page.run("(name) => name.parentElement", second).click()
    until(lambda: (page.run(LOOK, first), page.run(LOOK, second)) == (plain, chosen))


def test_the_checks_notice_a_fault_and_a_missing_picture(page, site):
    page.go(f"{site.http.base_url}t/{site.start('taverns', 2).id}")
    page.find(".stage [data-picture]")
    page.run("""() => {
      for (const use of document.querySelectorAll("use")) use.setAttribute("href", "#nothing");
      document.body.setAttribute("style", "color: red");
    }""")
    assert {share for _, share in painted_shares(page, ".stage [data-picture]")} == {0}
    page.run("() => reportError(new Error())")
    page.wait_for("() => JSON.parse(sessionStorage.faults).length > 1")
    assert {fault.split(":")[0] for fault in page.faults()} == {"policy", "error"}
    page.run("() => sessionStorage.clear()")
