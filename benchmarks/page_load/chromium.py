"""The system's own browser. Playwright downloads none. The tests use it too."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

CANDIDATES = (
    "chromium-headless-shell",  # it opens a page with a tenth of the whole browser's work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# `meez.test` is loopback too, but a browser treats it as plain, insecure http.
ONLY_LOOPBACK = "MAP meez.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
FLAGS = [
    "--no-proxy-server",
    f"--host-resolver-rules={ONLY_LOOPBACK}",
    "--font-render-hinting=none",  # as on a phone; hinting changes a text's width
]


def find_chromium() -> str | None:
    chosen = os.environ.get("MEEZ_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else CANDIDATES)), None)


def launch(playwright: Playwright, path: str | None) -> Browser:
    return playwright.chromium.launch(executable_path=path, args=FLAGS)
