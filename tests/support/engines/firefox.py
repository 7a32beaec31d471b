"""Firefox, through Mozilla's own client. Debian has no geckodriver for Selenium."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from io import BytesIO

from marionette_driver import errors
from marionette_driver.marionette import Marionette
from PIL import Image

from tests.support.engines.page import PHONE, Page
from tests.support.server import until

PREFERENCES = {
    "marionette.port": 0,
    "ui.useOverlayScrollbars": 1,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    # No name resolves, so only the test's server, at its address, can be reached.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
# A window cannot be as narrow as a phone, but the page in it can.
_FRAME = "#tabbrowser-tabpanels browser {{ max-width: {}px; max-height: {}px; }}"


def find_firefox():
    chosen = os.environ.get("MEEZ_FIREFOX")
    candidates = [chosen] if chosen else ["firefox-esr", "firefox"]
    return next(filter(None, map(shutil.which, candidates)), None)


class FirefoxPage(Page):
    missed = (
        errors.StaleElementException,
        errors.ElementClickInterceptedException,
        errors.ElementNotInteractableException,
    )

    def __init__(self, client):
        self.client = client

    def go(self, url):
        self.client.navigate(url)

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.client.execute_script(script, arguments, sandbox=None)

    def screenshot(self):
        png = self.client.screenshot(format="binary", full=False)
        return Image.open(BytesIO(png)).convert("RGB")


@contextmanager
def open_firefox(program, profile, size=PHONE):
    (profile / "chrome").mkdir(parents=True)
    (profile / "chrome" / "userChrome.css").write_text(_FRAME.format(*size))
    lines = [f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    environment = os.environ | {
        "HOME": str(profile),
        "MOZ_HEADLESS_WIDTH": "1600",
        "MOZ_HEADLESS_HEIGHT": "1200",
        "MOZ_CRASHREPORTER_DISABLE": "1",
        "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1",
    }
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    port_file = profile / "MarionetteActivePort"

    def port():
        assert process.poll() is None, (profile / "log").read_text()
        return port_file.exists() and port_file.read_text()

    with (
        (profile / "log").open("w") as log,
        subprocess.Popen(command, env=environment, stdout=log, stderr=log) as process,
    ):
        try:
            client = Marionette(port=int(until(port)))
            client.start_session()
            yield FirefoxPage(client)
            client.delete_session()
        finally:
            process.terminate()
