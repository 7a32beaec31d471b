"""What Chromium prints, read back from the PDF. Lengths are in millimetres, from the top left."""

import json
import re
from itertools import groupby
from urllib.parse import urlencode

import numpy as np
import pypdfium2
from playwright.sync_api import expect

import meez

POINTS = 72 / 25.4  # in a millimetre
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD = (63, 88)
LABEL_FROM_CENTRE = 97


def variant(game, **tables):
    rules = meez.new_game(game, rules={"game": game, "extends": "classic", **tables}).document
    return {"preset": "classic", "rules": rules, "players": 4}


def open_print_page(visit, game, draft=None, *, query=None, **options):
    """`draft` is the workshop's, with its `preset`, `rules` and `players`."""

    def keep_draft(page):
        kept = json.dumps(json.dumps(draft))
        page.add_init_script(f"localStorage.setItem('meez:workshop:{game}', {kept})")

    query = {"from": "draft" if draft else "preset", **(query or {})}
    return visit(f"print/{game}?{urlencode(query)}", prepare=draft and keep_draft, **options)


def print_sides(page):
    """With the print dialog's defaults, which leave out backgrounds unless a page insists."""
    expect(page.locator(".print-frame").first).to_be_visible()
    page.wait_for_load_state("networkidle")
    return print_now(page)


def print_now(page):
    document = pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))
    return [Side(one) for one in document]


def letters(line):
    """In no order, since a PDF gives some Persian words backwards."""
    return "".join(sorted(filter(str.isalnum, str(line).casefold())))


class Side:
    def __init__(self, page):
        self._page = page
        self._text = page.get_textpage()
        self.size = self.width, self.height = tuple(one / POINTS for one in page.get_size())

    @property
    def words(self):
        """On one line, with no marks of direction."""
        return " ".join(re.sub("[\u2066-\u2069]", "", self.text).split())

    @property
    def text(self):
        return self._text.get_text_bounded()

    def lines_in(self, left, top, right, bottom):
        edges = (left, self.height - bottom, right, self.height - top)
        text = self._text.get_text_bounded(*(edge * POINTS for edge in edges))
        return list(filter(None, map(letters, text.splitlines())))

    def cards(self):
        """The lines of text in each of nine card-sized places round the centre, row by row."""
        width, height = CARD
        left, top = self.width / 2 - 1.5 * width, self.height / 2 - 1.5 * height
        places = [(left + at % 3 * width, top + at // 3 * height) for at in range(9)]
        return [self.lines_in(x, y, x + width, y + height) for x, y in places]

    def ink(self, dots=1):
        """How much each dot takes of each of three inks, from 0 to 1. `dots` make a millimetre."""
        pixels = self._page.render(scale=dots / POINTS).to_numpy()
        return 1 - pixels[:, :, :3] / 255

    def inked_box(self, dots=1, *, with_label=False):
        """Its left, top, right and bottom. The sheet's label is in the right margin."""
        inked = self.ink(dots).max(axis=2) > 0.1
        if not with_label:
            inked[:, round((self.width / 2 + LABEL_FROM_CENTRE) * dots) :] = False
        (columns,), (rows,) = inked.any(axis=0).nonzero(), inked.any(axis=1).nonzero()
        return np.array([columns[0], rows[0], columns[-1] + 1, rows[-1] + 1]) / dots

    def cut_marks(self, dots=10):
        """Where the marks stand along the top, and down the left, just inside their outer ends."""
        dark = self.ink(dots).min(axis=2) > 0.3
        top, left = dark.any(axis=1).argmax(), dark.any(axis=0).argmax()
        return [_middles(line) / dots for line in (dark[top + dots], dark[:, left + dots])]


def _middles(line):
    runs = groupby(range(len(line)), key=line.__getitem__)
    return np.array([np.mean(list(run)) + 0.5 for is_dark, run in runs if is_dark])
