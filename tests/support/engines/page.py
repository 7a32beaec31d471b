"""A page in a browser that Playwright cannot drive, since it needs builds of its own."""

import time
from abc import ABC, abstractmethod
from contextlib import suppress

PHONE = (360, 740)
PATIENCE_SECONDS = 90


class Page(ABC):
    """Selenium's and Marionette's elements both have `click` and `send_keys`, as real input."""

    #: What is raised when the page has changed since an element was found.
    missed: tuple[type[Exception], ...]

    @abstractmethod
    def go(self, url): ...

    @abstractmethod
    def run(self, function, *arguments):
        """What a JavaScript function returns on the page."""

    @abstractmethod
    def screenshot(self):
        """What is in view, as an RGB image."""

    def faults(self):
        """The script errors and content-policy violations of a `watched_site`'s pages so far."""
        return self.run('() => JSON.parse(sessionStorage.getItem("faults") ?? "[]")')

    def wait_for(self, function, *arguments):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            with suppress(*self.missed):
                if found := self.run(function, *arguments):
                    return found
            if time.monotonic() > deadline:
                shown = self.run("() => document.body.innerText").split()
                raise TimeoutError(f"{arguments or function}\n{self.faults()}\n{' '.join(shown)}")
            time.sleep(0.1)

    def find(self, selector):
        """The first match, once it is there and takes taps."""
        steady = f":is({selector}):not([data-new], [data-settling], [data-settling] *)"
        return self.wait_for("(selector) => document.querySelector(selector)", steady)
