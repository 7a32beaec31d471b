"""People with browsers."""

import json

from playwright.sync_api import expect

from tests.support.browser.server import wait_until

PATIENCE_MS = 45_000
PHONE = {"width": 360, "height": 740}
SMALL_PHONE = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 800}

expect.set_options(timeout=PATIENCE_MS)


class Visitors:
    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.faults = []
        self._contexts = []

    def __call__(self, path="", *, language="en", size=PHONE, dark=False, prepare=None, **options):
        """A new visitor's page. `prepare(page)` runs first; `options` are Playwright's."""
        context = self.browser.new_context(
            **{
                "base_url": self.url,
                "locale": language,
                "viewport": size,
                "color_scheme": "dark" if dark else "light",
                "reduced_motion": "reduce",
                "permissions": ["screen-wake-lock"],  # as a phone gives it, unasked
                **options,
            }
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda failure: self.faults.append(failure.error.stack))
        context.on("console", self._note)
        self._contexts.append(context)
        page = context.new_page()
        if prepare:
            prepare(page)
        page.goto(path or "./")
        return page

    def seated(self, table, *seats, host=False, tips=False, **options):
        """The page of a browser that holds these seats of an `ApiTable`. Its tips are off."""
        keys = {
            "host": table.host if host else None,
            "seats": [table.tokens[seat] for seat in seats],
        }
        stored = [{"name": f"meez:keys:{table.id}", "value": json.dumps(keys)}]
        if not tips:
            stored.append({"name": "meez:tips", "value": "false"})
        origins = [{"origin": self.url.rstrip("/"), "localStorage": stored}]
        page = self(f"t/{table.id}", storage_state={"cookies": [], "origins": origins}, **options)
        expect(page.locator(".frame, .lobby")).to_be_visible()
        return page

    def _note(self, message):
        # Chromium logs every refused request and socket, which many tests bring about on purpose.
        expected = ("Failed to load resource", "WebSocket connection to")
        if message.type == "error" and not message.text.startswith(expected):
            self.faults.append(message.text)

    def close(self):
        for context in self._contexts:
            context.close()


def sit_down(page, name):
    """Answers an invite, in either language."""
    form = page.locator(".welcome form")
    form.get_by_role("textbox").fill(name)
    form.get_by_role("button").click()
    expect(form).to_be_hidden()


def choose_in_menu(page, item):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name=item).click()


def wait_until_settled(page):
    """For a key or a forced click. A plain click waits by itself for a new button to take taps."""
    expect(page.locator("[data-settling], [data-new]")).to_have_count(0)


def wait_on(page, condition):
    """Playwright delivers a page's events and routes only while it is being called."""
    return wait_until(lambda: page.evaluate("true") and condition())


def go_home_from_table(page):
    """A table notes the visit only once it has been drawn."""
    page.wait_for_function("() => localStorage.getItem('meez:tables')")
    page.goto("./")
