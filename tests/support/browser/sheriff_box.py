"""The boxed Sheriff as a player's thumb plays it, and tables whose hands are known."""

from collections import Counter
from random import Random

from playwright.sync_api import Locator

import meez
from meez.games.sheriff_box.board.lesson_script import draws_for
from tests.support.browser.server import wait_until
from tests.support.browser.sheriff import button, card, skip_to
from tests.support.luck import fixed_luck

SHERIFF, FIRST, SECOND = 0, 1, 2
HAND = "apple apple cheese cheese pepper silk"


def known_table(server, names=("Ann", "Bo", "Cy"), hand=HAND, rules="classic", **options):
    """The first name is the sheriff's. Everyone holds this hand, and then draws chickens."""
    game = meez.new_game("sheriff_box", len(names), rules=rules, options=options)
    draws = draws_for(game.rules, hand.split() * len(names) + ["chicken"] * 12)
    with fixed_luck(deal={"first": SHERIFF, "draws": draws}):
        return server.table(
            "sheriff_box", len(names), names, rules=rules, options=options, stand_ins=False
        )


def ship(table, seat, cards, good, aside=""):
    """A suitcase packed through the API. Cards are named with spaces between them."""
    table.make(seat, {"type": "exchange", "cards": Counter(aside.split())})
    table.make(seat, {"type": "load", "cards": Counter(cards.split())})
    table.make(seat, {"type": "declare", "good": good})


def offer(table, seat, coins=0, card=None):
    table.make(seat, {"type": "offer", "coins": coins, "card": card})


def trip(table, seat):
    return table.read(seat)["view"]["players"][seat]["trip"]


def skip_to_task(page, task):
    skip_to(page, f'.sb-dock[data-task="{task}"]')


def choice(page, action, seat):
    return page.locator(f'[data-action="{action}"][data-seat="{seat}"]')


def ready_offer(page, coins):
    return page.locator(f'[data-action="offer"][data-coins="{coins}"]')


def amount(page, coins):
    return page.locator(f'dialog [data-coins="{coins}"]')


def promised(page, good):
    return page.locator(f'dialog [data-good="{good}"]')


def place(page, seat):
    return page.locator(f'.sb-place[data-merchant="{seat}"]')


def _any(targets, rng):
    return targets.nth(rng.randrange(targets.count()))


def take_turn(page, rng, press=Locator.click):
    """Makes the decision that the page shows, as its player."""
    task = page.locator(".sb-dock").get_attribute("data-task")
    if task in ("exchange", "pack"):
        held = card(page).count()
        for at in rng.sample(range(held), rng.randint(task == "pack", 2)):
            press(card(page).nth(at))
        press(button(page, "exchange" if task == "exchange" else "declare"))
    elif task == "offer":
        press(_any(button(page, "offer"), rng))
    elif task == "answer":
        press(button(page, rng.choice(["accept", "repeat"])))
    else:
        chosen = _any(page.locator('.sb-judged [aria-disabled="false"]'), rng)
        demands = chosen.get_attribute("data-action") == "demand"
        press(chosen)
        if demands:
            press(amount(page, 1))


def play_to_the_end(table, pages, press=Locator.click):
    rng = Random(1)

    def needs_a_person():
        now = table.read()
        return (now["status"] == "over" or {*now["to_move"]} & {*pages}) and now

    while (now := wait_until(needs_a_person))["status"] != "over":
        seat = min({*now["to_move"]} & {*pages})
        decision = table.read(seat)["decision"]
        skip_to(pages[seat], f'.sb-board[data-decision="{decision}"]')
        take_turn(pages[seat], rng, press)
        wait_until(lambda seat=seat, made=decision: table.read(seat)["decision"] != made)
    return now
