"""How long a table takes to open over a slow link, in Chromium: `python -m benchmarks.page_load`.

Run it in the repository's root, on an idle machine.
"""

import argparse
import asyncio
import json
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.async_api import Browser, BrowserContext, async_playwright

from benchmarks.load.process import ServerProcess, free_port
from benchmarks.page_load.chromium import FLAGS, find_chromium
from benchmarks.page_load.link import slow_link
from meez.games.registry import BUILT_IN

# Notes the first frame that shows the invite's form, or the board with all its pictures.
_NOTE_READY = """
const look = () => {
  const pictures = [...document.querySelectorAll(".stage use")];
  const found = (use) => document.querySelector(use.href.baseVal);
  const drawn = pictures.length && pictures.every(found);
  if (drawn || document.querySelector(".welcome form")) window.readyAt = performance.now();
  else requestAnimationFrame(look);
};
look();
"""
_LAST_FILE = "Math.max(...performance.getEntriesByType('resource').map((r) => r.responseEnd))"


class Visit(NamedTuple):
    ready_seconds: float
    last_file_seconds: float
    requests: float
    kilobytes: float


async def visit(context: BrowserContext, url: str, port: int, server: ServerProcess) -> Visit:
    async with slow_link(port, server.port) as link:
        page = await context.new_page()
        await page.goto(url)
        await page.wait_for_function("() => window.readyAt", polling=500)
        await page.wait_for_load_state("networkidle")
        await asyncio.sleep(1)  # for the socket, and what a browser fetches when it is idle
        ready, last_file = await page.evaluate(f"[window.readyAt, {_LAST_FILE}]")
        await page.close()
    return Visit(ready / 1000, last_file / 1000, link.up.requests, link.down.sent_bytes / 1000)


def open_table(server: ServerProcess, game: str, playing: bool) -> tuple[str, list[str]]:
    """A table for four, and the tokens that the visitor holds."""
    settings = {"game": game, "players": 4, "bots": ["normal"] * 3, "first": 0}
    table = server.http.post("api/tables", json=settings).json()["id"]
    if not playing:
        return table, []
    seat = server.http.post(f"api/tables/{table}/seats", json={"name": "Ann"}).json()
    return table, [seat["token"]]


async def two_visits(
    browser: Browser, server: ServerProcess, game: str, playing: bool, language: str
) -> list[Visit]:
    table, tokens = open_table(server, game, playing)
    port = free_port()
    origin = f"http://127.0.0.1:{port}"
    keys = {"name": f"meez:keys:{table}", "value": json.dumps({"host": None, "seats": tokens})}
    async with await browser.new_context(
        locale=language,
        viewport={"width": 360, "height": 640},
        storage_state={"origins": [{"origin": origin, "localStorage": [keys]}]},
    ) as context:
        await context.add_init_script(_NOTE_READY)
        return [await visit(context, f"{origin}/t/{table}", port, server) for _ in range(2)]


def row(visits: list[Visit]) -> str:
    usual = Visit(*map(median, zip(*visits, strict=True)))
    return (
        f"ready {usual.ready_seconds:.2f} s, last file {usual.last_file_seconds:.2f} s, "
        f"{usual.requests:3.0f} requests, {usual.kilobytes:3.0f} kB"
    )


async def measure(server: ServerProcess, runs: int) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        for game, playing, language in product(BUILT_IN, (False, True), ("en", "fa")):
            pairs = [
                await two_visits(browser, server, game, playing, language) for _ in range(runs)
            ]
            first, second = (row([pair[at] for pair in pairs]) for at in (0, 1))
            place = "in play" if playing else "invite"
            print(f"{game} {place:7} {language} | first: {first} | second: {second}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the medians are of this many")
    runs = parser.parse_args().runs
    with (
        TemporaryDirectory() as folder,
        ServerProcess(Path(folder), f"sqlite:///{folder}/meez.db") as process,
    ):
        asyncio.run(measure(process, runs))
