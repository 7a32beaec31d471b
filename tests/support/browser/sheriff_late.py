"""A six-player game of Sheriff that fills the board: long names, full suitcases, and debt."""

from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import expect

import meez
from tests.support.browser.server import wait_until
from tests.support.browser.sheriff import button, card, pack, skip_to, tile

NAMES = [
    "Alexandria the Greatest",
    "محمدرضا میرعمادی‌نژاد",
    "Wolfgang Mommsen-Wimmer",
    "مریم",
    "Bo",
    "سیده‌فاطمه شمس‌الدینی",
]
READER = 1
LEGAL = ("apple", "cheese", "bread", "chicken")


class LateGame:
    """Every merchant packs all that they may, and a third of the suitcases are opened.

    `READER` is the last round's sheriff.
    """

    def __init__(self, server, rules, **options):
        game = meez.new_game("sheriff", 6, rules=rules)
        self.rounds, self.most_bribe = game.rules.rounds, game.rules.max_bribe
        first = (READER - self.rounds + 1) % 6
        self.table = server.table(
            "sheriff", 6, NAMES, first=first, stand_ins=False, rules=rules, options=options
        )

    def view(self):
        def waits_for_a_choice():
            now = self.table.read()
            return (now["status"] == "over" or now["to_move"]) and now["view"]

        return wait_until(waits_for_a_choice)

    def play_until(self, **facts):
        """Until the view has these facts."""
        while not facts.items() <= (view := self.view()).items():
            assert view["step"] != "over", f"The game ended before {facts}"
            self.move(view)
        return view

    def move(self, view):
        seat = view["to_move"][0]
        if view["step"] == "market":
            self.table.make(seat, {"type": "sell", "cards": self._sale(seat, view)})
        elif view["step"] == "judge":
            opened = (view["round"] + view["merchant"] * 2) % 3 == 0
            self.judge("inspect" if opened else "pass")
        else:
            self.ship(seat)

    def ship(self, seat, honest=False):
        """As many kinds as the hand has, called by as many names as there are."""
        now = self.table.read(seat)
        hand = now["view"]["players"][seat]["hand"]
        kinds_first = sorted(range(len(hand)), key=lambda at: hand[:at].count(hand[at]))
        cards = [hand[at] for at in kinds_first if not honest or hand[at] in LEGAL][:5]
        said = cards if honest else islice(cycle(LEGAL), len(cards))
        bribe = min(self.most_bribe, now["view"]["players"][seat]["coins"])
        self.table.make(seat, {"type": "load", "cards": Counter(cards)})
        self.table.make(seat, {"type": "declare", "goods": Counter(said), "bribe": bribe})

    def judge(self, verdict):
        self.table.make(self.view()["sheriff"], {"type": verdict})

    def _sale(self, seat, view):
        """Odd seats hoard, so that their bags grow and their purses do not."""
        return {} if seat % 2 else Counter(self.table.read(seat)["view"]["players"][seat]["bag"])


def hold_time(page):
    page.add_init_script(path=Path(__file__).with_name("held_time.js"))


ROUND = ".sh-round:first-child, .sh-bonus"
# Who leads, who can pay, and who is near a bonus card.
PURSE = '.sh-purse > :first-child, .sh-purse [data-count="debt"]'
STANDINGS = f"{ROUND}, .sh-score, {PURSE}, .sh-shelf .sh-count"
HAND = ".sh-dock .sh-card-button"
SALE = [ROUND, ".sh-score", ".sh-stall .sh-card-button", ".sh-dock .notice", '[data-action="sell"]']
PACKING = [STANDINGS, HAND, ".sh-caption", ".sh-claim", ".sh-actions > *"]
JUDGING = [STANDINGS, HAND, ".sh-speech", ".sh-caption q", ".sh-record", ".sh-choice"]
VERDICT = [".sh-speech", ".sh-shown", ".sh-stamp, .sh-offer, .sh-seizures li"]


def moments(game, visit, **options):
    """Takes the reader's page through the last three rounds.

    Yields the page at each phase, scene and sheet, with its name and the selectors of all that must
    be in view.
    """
    game.play_until(round=game.rounds - 2, merchant=READER - 1, step="judge")
    page = visit.seated(game.table, READER, prepare=hold_time, **options)
    for part in (_waiting, _trading, _watching, _judging, _sheets, _ending):
        for name, needed in part(game, page):
            yield page, name, needed


def _reach(game, page, **facts):
    """Plays on, and loads the page anew, so that it shows the position and no scene."""
    game.play_until(**facts)
    page.reload()
    skip_to(page, f'.sh-board[data-step="{facts["step"]}"]')


def _open_suitcase(game, page):
    game.judge("inspect")
    expect(page.locator(".sh-scene.suspense")).to_be_attached()
    yield "suspense", [".sh-speech"]
    page.evaluate("letPass(1000)")
    expect(page.locator(".sh-scene.settled")).to_be_attached()


def _waiting(game, page):
    skip_to(page, ".sh-claims")
    pack(page, *[None] * 5)
    yield "packing early", [*PACKING, ".sh-speech"]
    yield from _open_suitcase(game, page)
    yield "caught", [*VERDICT, ".sh-actions > *"]


def _trading(game, page):
    _reach(game, page, round=game.rounds - 1, step="market")
    card(page).first.click()
    yield "market", SALE
    button(page, "sell").click()
    yield "last chance", ["dialog p", "dialog .button"]
    _reach(game, page, step="load")
    pack(page, *[None] * 5)
    yield "packing", PACKING
    _reach(game, page, step="judge")
    yield "being judged", [".sh-speech", ".sh-xray"]
    game.judge("pass")
    expect(page.locator(".sh-scene.settled")).to_be_attached()
    yield "let in", VERDICT


def _watching(game, page):
    _reach(game, page, step="load")
    yield "waiting", [HAND, ".sh-own-bag"]
    page.locator(".sh-again").click()
    yield "recalled", [*VERDICT, ".sh-again"]
    game.ship(game.view()["merchant"], honest=True)
    _reach(game, page, step="judge")
    list(_open_suitcase(game, page))
    yield "honest", VERDICT
    _reach(game, page, merchant=(READER - 2) % 6, step="judge")
    game.judge("pass")
    expect(page.locator(".sh-scene.settled")).to_be_attached()
    yield "smuggled", VERDICT
    page.evaluate("letPass(2000)")
    expect(page.locator(".sh-banner b")).to_be_attached()
    yield "new round", [".sh-banner"]


def _judging(game, page):
    _reach(game, page, step="market")
    yield "sheriff at night", [".sh-banner b", HAND]
    _reach(game, page, merchant=(READER + 1) % 6, step="judge")
    yield "judging", JUDGING
    for seat, phrase in ((READER + 1, "dare_you"), (READER + 2, "honest_face")):
        game.table.act(game.table.tokens[seat], "chat", phrase=f"sheriff.{phrase}")
    expect(page.locator(".sh-bubble")).to_have_count(2)
    yield "table talk", [*JUDGING, ".sh-bubble"]


def _sheets(game, page):
    openers = {
        "own sheet": tile(page, READER).get_by_role("button"),
        "another's sheet": tile(page, 5).get_by_role("button"),
        "a good's note": card(page).first,
        "a bonus card's note": page.locator(".sh-bonus-button").first,
    }
    for name, opener in openers.items():
        opener.click()
        expect(page.locator("dialog :is(.sh-card, .sh-bonus)").first).to_be_visible()
        yield name, ["dialog h2"]
        page.keyboard.press("Escape")


def _ending(game, page):
    _reach(game, page, merchant=READER - 1, step="judge")
    game.judge("pass")
    expect(page.locator(".sh-scene.settled")).to_be_attached()
    page.evaluate("letPass(2000)")
    expect(page.locator(".sh-banner b")).to_be_attached()
    yield "the end", [".sh-banner"]
