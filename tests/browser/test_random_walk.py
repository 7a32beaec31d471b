"""Seeded wanderings of two players who share a phone, with a third who plays from afar.

After every step: only a seat that was asked for is on show, only a tap has made a move, a choice
has stayed as it was, and the board and the log are the server's.
"""

import json
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.browser import watched
from tests.support.browser.visitors import choose_in_menu, wait_on
from tests.support.luck import fixed_luck

STEPS = 45
NAMES = ["Ann", "Bo", "Cy"]
LOCAL, REMOTE = (0, 1), 2
TABLET = {"width": 1024, "height": 900}  # the log is in view
MAIN = (
    ".sh-dock .sh-actions > button:last-child, .tv-main-action,"
    '[data-task="offer"] .sb-offer:first-child'
)
CHOICES = ".stage button[aria-pressed], .sh-claim, .sh-dock .sh-actions button"

# What the player has chosen, and what the main button would do.
DRAFT = """(main) => [
  [...document.querySelectorAll(".stage [aria-pressed]")].map((button) => button.ariaPressed),
  [...document.querySelectorAll(main)].map((button) =>
    button.textContent.replace(button.querySelector(".sh-hint-mark")?.textContent, "")),
]"""


class Walk:
    def __init__(self, table, page, rng):
        self.table, self.page, self.rng = table, page, rng
        self.asked = []  # the seats whose names were tapped since the page loaded
        self.taken = Counter()

    def step(self):
        seat = watched.seat_on_show(self.page)
        to_move = self.table.read()["to_move"]
        steps = {self.reload: 1, self.remote_move: 12 * (REMOTE in to_move)}
        if seat is None:
            steps |= {self.take_device: 12}
        elif seat in to_move:
            steps |= {self.choose: 8, self.confirm: 5, self.double_tap: 5, self.hint: 2}
            steps |= {self.hand_over: 1, self.lock: 1, self.lose_network: 1}
        else:
            steps |= {self.hand_over: 6}
        if seat is not None and self.table.snapshot(seat)["take_back"]:
            steps |= {self.take_back: 3}
        # Each kind is tried early, so that a short walk has them all.
        weights = [
            weight * (1 if self.taken[step.__name__] else 6) for step, weight in steps.items()
        ]
        [step] = self.rng.choices(list(steps), weights)
        self.taken[step.__name__] += 1
        before = len(watched.sent(self.page))
        step(seat)
        self.check()
        if step != self.reload:
            taps = watched.sent(self.page)[before:]
            may_act = step in (self.confirm, self.double_tap, self.take_back, self.choose)
            assert len(taps) <= may_act, (step.__name__, taps)

    def check(self):
        wait_on(self.page, self.is_up_to_date)
        shown = [seat for seat in watched.seats_shown(self.page) if seat is not None]
        assert shown == self.asked
        seat = watched.seat_on_show(self.page)
        assert seat is not None or self.page.locator(".cover").count() == 1
        others = [token for at, token in self.table.tokens.items() if at != seat]
        assert not any(token in self.page.content() for token in others)

    def is_up_to_date(self):
        page = self.page
        page.evaluate("document.querySelector('[data-action=skip]')?.click()")
        seat = watched.seat_on_show(page)
        told = self.table.snapshot(seat)
        log = [event["text"] for event in told["events"] if event["text"]]
        shown = page.evaluate("""() => ({
          log: [...document.querySelectorAll(".log li")].map((line) => line.textContent),
          urgent: Boolean(document.querySelector(".frame-bar.urgent")),
          busy: Boolean(document.querySelector(".frame [aria-busy=true]")),
        })""")
        stored = all(self.is_stored(action) for action in watched.sent(page)[-1:])
        expected = {"log": log, "urgent": told["decision"] is not None, "busy": False}
        return stored and shown == expected and seat == watched.seat_on_show(page)

    def is_stored(self, action):
        decisions = [self.table.read(local)["decision"] for local in LOCAL]
        return action["type"] != "move" or action["decision"] not in decisions

    def draft(self):
        return self.page.evaluate(DRAFT, MAIN)

    def take_device(self, _, seat=None):
        waited_for = [local for local in LOCAL if local in self.table.read()["to_move"]]
        seat = self.rng.choice(waited_for * 4 + [*LOCAL]) if seat is None else seat
        watched.tap_name(self.page, NAMES[seat])
        self.asked.append(seat)

    def away_and_back(self, seat, leave):
        """A choice outlasts it, and no hand shows until its name is tapped again."""
        deciding = seat is not None and self.table.read(seat)["decision"] is not None
        draft = self.draft()
        leave()
        expect(self.page.locator(".cover")).to_be_visible()
        self.check()
        if deciding:
            self.take_device(None, seat)
            assert self.draft() == draft

    def reload(self, seat):
        def leave():
            self.page.reload()
            self.asked = []

        self.away_and_back(seat, leave)

    def lock(self, seat):
        self.away_and_back(seat, lambda: watched.lock_screen(self.page))

    def hand_over(self, _):
        # Not by the menu: a look with nothing to decide may end while that opens.
        watched.lock_screen(self.page)

    def lose_network(self, seat):
        def leave():
            watched.cut_network(self.page)
            choose_in_menu(self.page, "Hide my secrets")
            public = [event["text"] for event in self.table.snapshot()["events"] if event["text"]]
            expect(self.page.locator(".log li")).to_have_text(public)
            assert watched.seat_on_show(self.page) is None
            assert self.page.locator(".toast, dialog, .strip.hint").count() == 0
            watched.mend_network(self.page)

        self.away_and_back(seat, leave)

    def choose(self, _):
        buttons = self.page.locator(CHOICES).filter(visible=True)
        buttons = buttons.and_(self.page.locator(':not([aria-disabled="true"])'))
        if count := buttons.count():
            buttons.nth(self.rng.randrange(count)).click()
            self.answer_question()

    def confirm(self, seat, tap=lambda page, button: button.click()):
        main = self.page.locator(MAIN).first
        if main.get_attribute("aria-disabled") == "true":
            return self.choose(seat)
        decision, before = self.table.read(seat)["decision"], len(watched.sent(self.page))
        tap(self.page, main)
        self.answer_question()
        moves = [action for action in watched.sent(self.page)[before:] if action["type"] == "move"]
        assert [move["decision"] for move in moves[:1]] in ([], [decision])
        return None

    def double_tap(self, seat):
        self.confirm(seat, watched.double_tap)
        self.check()
        self.page.evaluate("watched.tapAgainAtNextDecision(false)")

    def answer_question(self):
        if (yes := self.page.locator('dialog :is(.primary, [data-coins="0"])')).count():
            yes.click()

    def hint(self, _):
        draft = self.draft()
        self.page.get_by_role("button", name="Hint").click()
        expect(self.page.locator(".strip.hint")).to_be_visible()
        assert self.draft() == draft

    def take_back(self, seat):
        decision = self.table.snapshot(seat)["take_back"]
        tap = [
            a for a in watched.sent(self.page) if a["type"] == "move" and a["decision"] == decision
        ]
        button = self.page.get_by_role("button", name="Take back")
        button.click()
        wait_on(self.page, lambda: self.table.snapshot(seat)["take_back"] != decision)
        legal = [json.dumps(_in_order(move)) for move in self.table.read(seat)["legal_moves"]]
        assert all(json.dumps(_in_order(action["move"])) in legal for action in tap)

    def remote_move(self, seat):
        decision = seat is not None and self.table.read(seat)["decision"]
        draft = self.draft()
        self.table.move(REMOTE, self.rng.choice)
        self.check()
        if decision and decision == self.table.read(seat)["decision"]:
            assert self.draft() == draft


def _in_order(value):
    """One spelling of a move: empty parts and order make no difference."""
    if isinstance(value, dict):
        return sorted((key, _in_order(part)) for key, part in value.items() if part)
    return sorted(value) if isinstance(value, list) else value


@pytest.mark.parametrize("game", ["sheriff", "sheriff_box", "taverns"])
def test_a_random_walk_keeps_the_table_s_promises(visit, server, pytestconfig, game):
    seed = f"{game} {pytestconfig.getoption('luck')}"
    with fixed_luck(seed):
        table = server.table(game, 3, NAMES, stand_ins=False)
    page = visit.seated(table, *LOCAL, prepare=watched.watch, size=TABLET)
    walk = Walk(table, page, Random(seed))
    walk.check()
    for _ in range(STEPS):
        walk.step()
    assert walk.taken.keys() >= {"double_tap", "hint", "reload", "lose_network", "remote_move"}
