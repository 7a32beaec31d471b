"""Whole games, printed through Chromium's PDF: counted against the engine's deal, and measured."""

from collections import Counter
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np
import pytest

import meez
from meez.core.language import Text, digits
from tests.support.browser.printed import (
    CARD,
    LABEL_FROM_CENTRE,
    PAPERS,
    letters,
    open_print_page,
    print_sides,
)
from tests.support.browser.visitors import Visitors

UNPRINTABLE_EDGE = 4


class Printed(NamedTuple):
    game: object
    paper: str
    language: str
    sides: list
    sheets_promised: int
    card_sheets: list  # of fronts and backs
    shared_sheets: list  # with a track above, and cards in the last row


@pytest.fixture(
    scope="module",
    params=["sheriff-a4-en-6", "sheriff-letter-fa-3", "taverns-a4-fa-2", "taverns-letter-en-4"],
)
def printed(request, browser, server):
    name, paper, language, players = request.param.split("-")
    visit = Visitors(browser, server.url)
    query = {"rules": "fair", "players": players, "paper": paper}
    page = open_print_page(visit, name, query=query, language=language, dark=True)
    sides = print_sides(page)
    promised = int(page.get_by_role("status").inner_text().split()[0])
    with_cards = page.locator(".print-frame").evaluate_all(
        "(all) => all.flatMap((one, at) => (one.querySelector('.print-card') ? [at] : []))"
    )
    with_tracks = page.locator(".print-frame").evaluate_all(
        "(all) => all.map((one) => one.querySelector('.print-track') !== null)"
    )
    visit.close()
    assert not visit.faults
    own, shared = (
        [(sides[at], sides[at + 1]) for at in with_cards if with_tracks[at] == wanted]
        for wanted in (False, True)
    )
    assert all(at % 2 == 0 for at in with_cards), "a face is on the back of a sheet"
    return Printed(
        meez.new_game(name, int(players), "fair"), paper, language, sides, promised, own, shared
    )


def sheriff_cards(game):
    """Each card as the lines on its face and the title on its back."""
    deal = game.deal(Random(0))
    for card in chain(deal.deck, *deal.hands):
        good = game.rules.goods[card]
        yield (good.name, Text("{value}", value=good.value)), Text("The goods")
    for bonus in game.rules.bonuses.values():
        goods = game.card_names[bonus.good].counted(bonus.needs)
        yield (Text("First to {goods}", goods=goods),), Text("Bonus cards")
    yield from [((Text("Suitcase"),), Text("Suitcases"))] * game.players
    yield (Text("Sheriff"),), Text("The sheriff's badge")


def taverns_cards(game):
    rules, deal = game.rules, game.deal(Random(0))
    backs = [*map(Text, ("Guests", "Special guests", "Staff", "Equipment", "Upgrades"))]
    starting = [tavern.seated + tavern.hand for tavern in game.start(deal).taverns]
    for key in chain(*deal.piles, *starting):
        card = rules.guests.get(key) or rules.cards[key]
        cost = [Text("Price"), card.price]
        if key in rules.guests:
            cost += [Text("Green number"), card.number]
        facts = {f"fact{at}": fact for at, fact in enumerate(cost)}
        tag = Text(" ".join(f"{{{name}}}" for name in facts), **facts)
        yield (card.name, tag), backs[card.pile]
    for name, each in (("Waiter", rules.waiters), ("Starting table", 1)):
        yield from [((Text(name),), Text("Waiters and tables"))] * (each * game.players)
    for name in ("First player", "Backwards"):
        yield (Text(name),), Text("Turn order")


def test_every_card_of_the_deal_is_there_with_its_piles_back_behind_it(printed):
    def told(text):
        return letters(text.tell(printed.language))

    cards = {"sheriff": sheriff_cards, "taverns": taverns_cards}[printed.game.name](printed.game)
    wanted = Counter((frozenset(map(told, face)), told(back)) for face, back in cards)
    found = Counter()
    sheets = [(*one, 0) for one in printed.card_sheets] + [
        (*one, 6) for one in printed.shared_sheets
    ]
    for front, reverse, first in sheets:
        behind = reverse.cards()
        backs = [behind[at // 3 * 3 + 2 - at % 3] for at in range(9)]
        for face, back in zip(front.cards()[first:], backs[first:], strict=True):
            assert bool(face) == bool(back)
            if face:
                (lines,) = {lines for lines, _ in wanted if lines <= set(face)}
                found[lines, letters("".join(back))] += 1
    assert found == wanted


def test_the_cut_marks_make_cards_of_63_by_88(printed):
    front, _ = printed.card_sheets[0]
    for marks, length, paper in zip(front.cut_marks(), CARD, front.size, strict=True):
        assert marks - marks[0] == pytest.approx([0, length, 2 * length, 3 * length], abs=0.15)
        assert marks.mean() == pytest.approx(paper / 2, abs=0.3)


def test_backs_lie_behind_their_faces_on_a_full_and_on_the_last_sheet(printed):
    for front, back in (printed.card_sheets[0], printed.card_sheets[-1]):
        across, down = front.cut_marks()
        left, top, right, _ = back.inked_box(dots=10)
        edges = [back.width - right - across[0], top - down[0], across[-1] - (back.width - left)]
        assert edges == pytest.approx([3, 3, 3], abs=0.4)


def test_the_promised_sheets_are_of_the_paper_and_none_is_blank_or_cropped(printed):
    assert len(printed.sides) == 2 * printed.sheets_promised
    for number, side in enumerate(printed.sides, 1):
        assert side.size == pytest.approx(PAPERS[printed.paper], abs=0.3)
        assert side.lines_in(0, 0, side.width / 2 + LABEL_FROM_CENTRE, side.height), number
        left, top, right, bottom = side.inked_box(with_label=True)
        assert min(left, top, side.width - right, side.height - bottom) > UNPRINTABLE_EDGE - 1, (
            number
        )


def test_each_side_says_which_sheet_it_is(printed):
    words = {
        "en": (
            "Sheet {} of {}, front (page {}). Print on both sides, and flip on the long edge.",
            "Sheet {} of {}, back (page {}).",
        ),
        "fa": (
            "روی برگ {} از {} (صفحه‌ی {}). پشت‌ورو چاپ کن و کاغذ را از لبه‌ی بلندش برگردان.",
            "پشتِ برگ {} از {} (صفحه‌ی {}).",
        ),
    }[printed.language]
    for at, side in enumerate(printed.sides):
        label = side.lines_in(side.width / 2 + LABEL_FROM_CENTRE, 0, side.width, side.height)
        wanted = words[at % 2].format(at // 2 + 1, printed.sheets_promised, at + 1)
        assert letters("".join(label)) == letters(digits(wanted, printed.language))


def test_colours_print_on_white_paper_from_the_dark_theme(printed):
    ink = printed.card_sheets[0][1].ink()
    assert ink[:3].max() == 0
    assert (np.ptp(ink, axis=2) > 0.2).mean() > 0.3
