"""The check of legibility finds each fault that is planted, and passes the same page without it."""

import pytest

from tests.support.browser.legibility import (
    UPRIGHT,
    assert_in_view,
    assert_legible,
    double_text,
    illegible,
)

STYLE = """
body, p { margin: 0; font: 16px / 1.5 sans-serif }
.over { position: absolute; inset: 0 auto auto 0; width: 100px; height: 24px }
.paint { background: gold }
.narrow { width: 30px }
.one-line { white-space: nowrap }
.cut { overflow: hidden }
.scroller { height: 200px; overflow: auto }
.tall { height: 900px }
.bar { position: fixed; inset: auto 0 0; height: 80px }
"""
PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"
LONG = "a sentence of some length"

# A page with a blank, what makes it faulty and what makes it sound, and the words of the report.
FAULTS = {
    "small": ("<p style='font-size: {}'>text</p>", "11px", "12px", "11.0 px"),
    "scaled": ("<div style='scale: {}'><p>text</p></div>", "0.5", "0.8", "8.0 px"),
    "transformed": ("<p style='transform: {}'>text</p>", "scale(.5)", "scale(.8)", "8.0 px"),
    "small in a drawing": (
        "<svg width=100 viewBox='0 0 {} 60'><text y=30>text</text></svg>",
        "200",
        "100",
        "8.0 px",
    ),
    "overprinted": (
        "<p>text</p><b class=over style='top: {}'>more</b>",
        "4px",
        "24px",
        "printed over",
    ),
    "lines too close": (
        "<div style='line-height: {}'><b>High</b><br><b>Hill</b></div>",
        "0.4",
        "1",
        "printed over",
    ),
    "covered": ("<p>text</p><i class='over {}'></i>", "paint", "", "covered by"),
    "covered by what takes no taps": (
        "<p>text</p><i class='over paint' style='pointer-events: none; left: {}'></i>",
        "15px",
        "60px",
        "covered by",
    ),
    "covered where all is inert": (
        "<div inert><p>text</p><i class='over {}'></i></div>",
        "paint",
        "",
        "covered by",
    ),
    "covered by a picture": (
        f"<p style='position: relative; z-index: {{}}'>text</p><img class=over src=\"{PICTURE}\">",
        "0",
        "1",
        "covered by",
    ),
    "covered by a shape": (
        "<p>text</p><svg class=over><circle cx={} cy=12 r=12 /></svg>",
        "12",
        "80",
        "circle",
    ),
    "covered far down a list": (
        "<div class=scroller><p class=tall></p><p style='position: relative'>"
        "text<i class='over {}'></i></p></div>",
        "paint",
        "",
        "covered by",
    ),
    "under a bar, however it is scrolled": (
        "<p style='margin: 600px 0 {}'>text</p><p class='bar paint'>bar</p>",
        "0",
        "90px",
        "covered by",
    ),
    "clipped at the side": (f"<p class='narrow one-line {{}}'>{LONG}</p>", "cut", "", "clipped"),
    "clipped below": (
        f"<p style='width: 90px; height: 24px; overflow-y: {{}}'>{LONG}</p>",
        "hidden",
        "auto",
        "clipped",
    ),
    "above where scrolling begins": (
        "<div class=scroller style='display: flex; align-items: {}'><p class=tall>text</p></div>",
        "center",
        "start",
        "out of reach",
    ),
    "off the screen": ("<p class=bar style='left: {}'>text</p>", "-20px", "0", "off the screen"),
    "little before an ellipsis": (
        f"<p class='one-line cut' style='text-overflow: ellipsis; width: {{}}'>{LONG}</p>",
        "30px",
        "90px",
        "too little",
    ),
    "out of its button": (
        f"<button class='one-line {{}}'>{LONG}</button>",
        "narrow",
        "",
        "runs out",
    ),
    "out of its card": (
        f"<div class=paint style='width: 90px; height: {{}}'><p>{LONG}</p></div>",
        "24px",
        "auto",
        "runs out",
    ),
    "broken word": (
        "<p style='overflow-wrap: anywhere; width: {}'>Alexandria Montgomery</p>",
        "60px",
        "120px",
        "is broken",
    ),
    "long name in scraps": (
        f"<p style='overflow-wrap: anywhere; width: {{}}'>{'W' * 24}</p>",
        "20px",
        "200px",
        "is broken",
    ),
    "wide page": ("<p style='width: {}'>text</p>", "400px", "360px", "scrolls sideways"),
    "wide list": (
        "<div class=scroller><p style='width: {}'>text</p></div>",
        "400px",
        "300px",
        "scrolls sideways",
    ),
    "Latin digits": ("<p>{} سکه</p>", "12", "۱۲ Bo2 <code>12</code>", "Latin digits"),
    "hidden from sight": ("<p style='font-size: 8px; opacity: {}'>text</p>", "1", "0", "8.0 px"),
}


@pytest.fixture(scope="module")
def show(browser):
    page = browser.new_page(viewport=UPRIGHT)

    def show(body):
        page.set_content(f"<!doctype html><html lang=fa><style>{STYLE}</style>{body}")
        return page

    yield show
    page.close()


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found(show, fault):
    body, faulty, sound, report = FAULTS[fault]
    with pytest.raises(AssertionError, match=report):
        assert_legible(show(body.format(faulty)))
    assert_legible(show(body.format(sound)))


def test_a_report_has_the_text_and_where_it_is(show):
    page = show("<div class=card><b class=price style='font-size: 9px'>12b</b></div>")
    assert illegible(page) == ['9.0 px: "12b" (body > div.card > b.price)']
    assert illegible(page, ignore=".card") == []


def test_only_the_topmost_dialog_is_read(show):
    page = show("<p style='font-size: 8px'>page</p><dialog style='font-size: 9px'>sheet</dialog>")
    page.locator("dialog").evaluate("dialog => dialog.showModal()")
    (fault,) = illegible(page)
    assert "sheet" in fault


def test_the_page_is_left_where_it_was_scrolled_to(show):
    page = show("<div class=scroller><p class=tall>first</p><p>last</p></div>")
    page.locator(".scroller").evaluate("list => list.scrollTo(0, 300)")
    assert_legible(page)
    assert page.locator(".scroller").evaluate("list => list.scrollTop") == 300


@pytest.mark.parametrize(
    ("body", "report"),
    [
        ("<p style='height: 630px'></p><button>go</button>", "not wholly in view"),
        ("<div class=scroller><p class=tall></p><button>go</button></div>", "not wholly in view"),
        ("<p style='height: 550px'></p><button>go</button><p class='bar paint'></p>", "under"),
        ("<button hidden>go</button>", "not shown"),
    ],
)
def test_what_is_out_of_view_is_found(show, body, report):
    page = show(f"<i class=over>seen</i>{body}")
    assert_in_view(page.locator("i"))
    with pytest.raises(AssertionError, match=report):
        assert_in_view(page.locator("i"), page.locator("button"))


def test_text_stays_doubled_on_a_turned_phone_and_the_next_page(visit):
    page = visit(prepare=double_text)
    page.set_viewport_size({"width": 640, "height": 360})
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    page.goto("replay")
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
