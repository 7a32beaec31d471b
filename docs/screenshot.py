"""Makes the READMEs' pictures from seeded games at real tables: `python -m docs.screenshot`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, expect, sync_playwright

import meez
from benchmarks.page_load.chromium import find_chromium, launch
from meez.core.record import Record
from tests.support.browser.visitors import PHONE, Visitors
from tests.support.luck import fixed_luck
from tests.support.server import Party, Site, serving

SEED = 4
SCALE = 1.5
GAP, CORNER = 28, 30
NAMES = {"en": ["Ann", "Omid", "Sara", "Ben"], "fa": ["نگار", "امید", "سارا", "بهرام"]}
FILES = {"en": "screenshot.png", "fa": "screenshot.fa.png"}


class Reenactment:
    """A record's game, played at a table move by move."""

    def __init__(self, site: Site, record: Record, names: list[str]) -> None:
        self.record = record
        self.made = 0
        self.party: Party = site.open(record.game.name, record.game.players)
        with fixed_luck(deal=record.deal):
            for name in names:
                self.party.sit(name)

    def play_to(self, index: int) -> None:
        game = self.record.game
        for at in range(self.made, index):
            seat, move, _ = self.record.steps[at]
            if game.formality(self.record.states[at], seat) is None:  # The table makes those.
                self.party.move(seat, lambda _, move=move: game.write_move(move))
        self.made = index


def photograph(page: Page) -> Image.Image:
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    return Image.open(BytesIO(page.screenshot()))


def scenes(site: Site, visit: Visitors, language: str) -> list[Image.Image]:
    def stage(record: Record, index: int, seat: int) -> tuple[Reenactment, Page]:
        table = Reenactment(site, record, NAMES[language])
        table.play_to(index)
        page = visit.seated(table.party, seat, language=language, device_scale_factor=SCALE)
        page.wait_for_load_state("networkidle")
        return table, page

    sheriff = meez.play(meez.new_game("sheriff", 4), ["easy"] * 4, seed=SEED)
    lie = max(
        index
        for index, step in enumerate(sheriff.steps[: len(sheriff.steps) * 2 // 3])
        if any(any(getattr(event, "seized", ())) for event in step.events)
    )
    _, packing = stage(sheriff, lie - 2, sheriff.steps[lie - 2].seat)
    for place in (0, 1, -1):
        packing.locator(".sh-dock .sh-card-button").nth(place).click()
    packing.mouse.move(0, 0)

    table, judging = stage(sheriff, lie, sheriff.steps[lie].seat)
    judging.clock.install()
    judging.clock.pause_at(judging.evaluate("Date.now()") / 1000 + 1)
    table.play_to(lie + 1)
    expect(judging.locator(".sh-glass")).to_be_visible()
    while not judging.locator(".sh-stamp").is_visible():
        judging.clock.run_for(200)
    judging.clock.run_for(500)

    taverns = meez.play(meez.new_game("taverns", 4), ["easy"] * 4, seed=SEED)
    serve = next(
        index
        for index, step in enumerate(taverns.steps)
        if index > len(taverns.steps) // 2 and taverns.game.write_move(step.move)["type"] == "serve"
    )
    _, tavern = stage(taverns, serve, taverns.steps[serve].seat)
    return [photograph(page) for page in (packing, judging, tavern)]


def side_by_side(phones: list[Image.Image]) -> Image.Image:
    width, height = (round(side * SCALE) for side in PHONE.values())
    sheet = Image.new("RGB", (GAP + (width + GAP) * len(phones), height + 2 * GAP), "#e6d7ba")
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width, height), CORNER, fill=255)
    for place, phone in enumerate(phones):
        sheet.paste(phone, (GAP + place * (width + GAP), GAP), rounded)
    return sheet.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)


def main(site: Site, browser: Browser) -> None:
    for language, file in FILES.items():
        visit = Visitors(browser, str(site.http.base_url))
        phones = scenes(site, visit, language)
        visit.close()
        picture = side_by_side(phones[::-1] if language == "fa" else phones)
        picture.save(Path(__file__).with_name(file), optimize=True)


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        serving(f"sqlite:///{folder}/meez.db") as running,
        sync_playwright() as playwright,
    ):
        main(running, launch(playwright, find_chromium()))
