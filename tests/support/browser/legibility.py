"""Whether a page can be read, measured from what the browser has drawn."""

from pathlib import Path

from playwright.sync_api import expect

UPRIGHT = {"width": 360, "height": 640}
SHORT = {"width": 375, "height": 553}
SIDEWAYS = {"width": 640, "height": 360}
KEYBOARD_UP = {"width": 360, "height": 380}

_USUAL_FONT_PX = 16
_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip().removesuffix(";")


def set_text_size(page, percent):
    """Changes the browser's own font size, as its settings do. It lasts through reloads."""
    sizes = {"standard": _USUAL_FONT_PX * percent // 100}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})


def double_text(page):
    """200% text, for `prepare` or for an open page."""
    set_text_size(page, 200)


def illegible(page, ignore=""):
    """Each fault in the text of the page, or of its topmost dialog, as a line.

    Text may be too small, printed over other text, covered wherever it is scrolled to, clipped,
    out of its button or card, broken within a word, or in Latin digits on a Persian page. Nothing
    may scroll sideways. What the selector `ignore` matches is not read, and covers nothing.
    """
    return page.evaluate(f"(ignore) => (\n{_SCRIPT}).illegible(ignore)", ignore)


def assert_legible(page, ignore=""):
    faults = illegible(page, ignore)
    assert not faults, "\n".join([f"at {page.viewport_size}:", *faults])


def assert_in_view(*locators):
    """All that each one matches is wholly on the screen as it stands, and under nothing."""
    faults = []
    for locator in locators:
        expect(locator.first).to_be_attached()
        faults += locator.evaluate_all(f"(elements) => (\n{_SCRIPT}).outOfView(elements)")
    assert not faults, "\n".join([f"at {locator.page.viewport_size}:", *faults])
