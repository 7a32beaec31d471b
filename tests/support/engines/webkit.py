"""Safari's engine, as WebKitGTK on a virtual screen, through Selenium."""

import os
import subprocess
from contextlib import contextmanager
from itertools import count

from PIL import ImageGrab
from selenium import webdriver
from selenium.common import exceptions

from tests.support.engines.page import PHONE, Page
from tests.support.server import until

_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"  # or the window is 447 px wide
_MARK_CORNER = """(colour) => {
  window.corner ??= Object.assign(document.createElement("i"), { popover: "manual" });
  corner.style.cssText = `inset: 0 auto auto 0; margin: 0; border: 0; padding: 0;
    width: 1px; height: 1px; background: rgb(${colour})`;
  document.body.append(corner);
  corner.showPopover(); // above any dialog
  return [0, outerHeight - innerHeight, innerWidth, outerHeight];
}"""


class WebKitPage(Page):
    missed = (
        exceptions.StaleElementReferenceException,
        exceptions.ElementClickInterceptedException,
        exceptions.ElementNotInteractableException,
    )

    def __init__(self, client, display):
        self.client = client
        self._display = display
        self._shots = count()

    def go(self, url):
        self.client.get(url)

    def run(self, function, *arguments):
        return self.client.execute_script(f"return ({function})(...arguments)", *arguments)

    def screenshot(self):
        """From the screen, since the driver's own can stall for minutes.

        A pixel of a new colour tells when the screen has caught up with the page.
        """
        colour = (next(self._shots) % 256, 1, 2)
        box = self.run(_MARK_CORNER, colour)

        def grab():
            image = ImageGrab.grab(box, xdisplay=self._display).convert("RGB")
            return image.getpixel((0, 0)) == colour and image

        return until(grab)


@contextmanager
def _virtual_screen(xvfb):
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextmanager
def open_webkit(driver, xvfb, home, size=PHONE):
    """Given the driver's path, Selenium downloads nothing and sends no statistics."""
    (styles := home / ".config" / "gtk-3.0").mkdir(parents=True)
    (styles / "gtk.css").write_text(_NARROW_TOOLBAR)
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with _virtual_screen(xvfb) as display:
        # Nothing else is passed on, so it finds no proxy and no desktop.
        environment = {
            "DISPLAY": display,
            "HOME": str(home),
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "dummy",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(options, service) as client:
            client.set_window_size(*size)
            toolbar = client.execute_script("return outerHeight - innerHeight")
            client.set_window_size(size[0], size[1] + toolbar)
            yield WebKitPage(client, display)
