"""Sheriff as a player's thumb plays it, and a table whose hands are known."""

from random import Random

from playwright.sync_api import Locator

from tests.support.browser.server import wait_until
from tests.support.browser.visitors import wait_until_settled

# Only cheese and silk are dealt, so every opening hand is three of each.
CHEESE_AND_SILK = """
game = "sheriff"
[goods]
cheese = { value = 3, count = 18 }
bread = { value = 3, count = 0 }
silk = { value = 8, count = 18, price = 8 }
[bonuses]
cheese_3 = { good = "cheese", needs = 3, points = 3 }
cheese_4 = { good = "cheese", needs = 4, points = 5 }
bread_3 = { good = "bread", needs = 3, points = 3 }
"""
SHERIFF, FIRST, SECOND = 0, 1, 2


def known_table(server, rules=CHEESE_AND_SILK, **options):
    """Ann is the sheriff; Bo, and then Cy, come to the gate."""
    table = server.table("sheriff", 3, first=SHERIFF)
    table.use_rules(rules)
    table.act(table.host, "configure", options=options)
    for name in ("Ann", "Bo", "Cy"):
        table.sit(name)
    return table


def ship(table, seat, cards, goods=None, verdict=None):
    """A suitcase sent through the API; the declaration is the truth unless `goods` is given."""
    table.make(seat, {"type": "load", "cards": cards})
    table.make(seat, {"type": "declare", "goods": goods or cards})
    if verdict:
        table.make(table.read()["view"]["sheriff"], {"type": verdict})


def smuggle_for_a_bribe(table, seat):
    """A silk, called cheese, waits at the gate with 2 coins."""
    table.make(seat, {"type": "load", "cards": {"silk": 1}})
    table.make(seat, {"type": "declare", "goods": {"cheese": 1}, "bribe": 2})


# A moment lasts a few seconds, which a busy machine could miss. So the page notes what it showed.
WITNESS = """
window.scenes = [];
window.flyers = [];
new MutationObserver(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((part) => part.textContent.trim());
  flyers = [...new Set([...flyers, ...all(".sh-flyer")])];
  const look = all(".sh-scene")[0]?.className.replace(/sh-scene ?/, "");
  if (look === undefined || look === scenes.at(-1)?.look) return;
  scenes.push({
    look,
    cards: all(".sh-shown").map((card) => card.querySelector("bdi")?.textContent ?? null),
    seized: texts(".sh-shown.seized bdi"),
    seizures: all(".sh-seizures .sr-only").map((part) => part.textContent + part.nextSibling.data),
    words: texts(".sh-stamp, .settled .sh-offer, .sh-banner b"),
    scores: texts(".sh-score").map(Number),
    sheriff: Number(all(".sh-badge.sheriff")[0].parentElement.dataset.seat),
    changes: all(".sh-purse").map((purse) => purse.querySelector("i")?.dataset.change ?? null),
    told: texts(".sh-round:first-child b, .status, .ticker-line"),
    judging: all('.sh-choice[aria-disabled="false"]').length > 0,
    // Floats are measured at their full size.
    covered: all(".sh-change").filter((float) => {
      for (const animation of float.getAnimations()) animation.finish();
      const one = float.getBoundingClientRect();
      const faces = all(".sh-tile .sh-portrait").map((face) => face.getBoundingClientRect());
      return faces.some((other) => one.left < other.right && other.left < one.right
        && one.top < other.bottom && other.top < one.bottom);
    }).length,
  });
}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
"""


def witness(page):
    page.add_init_script(WITNESS)


def scene(page, look):
    page.wait_for_function("look => scenes.some((scene) => scene.look === look)", arg=look)
    return page.evaluate("look => scenes.find((scene) => scene.look === look)", look)


def card(page, good=None, chosen=None):
    kind = f'[data-good="{good}"]' if good else ""
    state = "" if chosen is None else f'[aria-pressed="{str(chosen).lower()}"]'
    return page.locator(f".sh-dock .sh-card-button{kind}{state}")


def button(page, action):
    return page.locator(f'[data-action="{action}"]')


def tile(page, seat):
    return page.locator(f'.sh-player[data-seat="{seat}"]')


def pack(page, *goods):
    for good in goods:
        card(page, good, chosen=False).first.click()


def tap_anyway(target):
    """Playwright would wait for a button that says it cannot be used. A thumb does not."""
    wait_until_settled(target.page)
    target.click(force=True)


_SKIP_TO = """(selector) => {
  const skip = document.querySelector('[data-action="skip"]');
  skip?.click();
  return !skip && document.querySelector(`main:not([data-settling]) ${selector}`) !== null;
}"""


def skip_to(page, selector):
    """Presses Skip until the board shows this in the present, and its controls take taps."""
    page.wait_for_function(_SKIP_TO, arg=selector, polling=50)


def take_turn(page, step, rng, press=Locator.click):
    """Makes the decision of this step of the game, as the page's player."""
    skip_to(page, f'.sh-board[data-step="{step}"] .sh-dock.moving')
    if step == "market":
        press(button(page, "sell"))
    elif step == "judge":
        press(button(page, rng.choice(["pass", "inspect"])))
    else:
        held = card(page).count()
        for place in rng.sample(range(held), min(held, rng.randint(1, 4))):
            press(card(page).nth(place))
        if rng.random() < 0.3:
            press(page.locator(".sh-claim").first)
        press(button(page, "declare"))


def view_at(table, step, seat=None):
    """The seat's view, once the game has reached this step."""
    return wait_until(lambda: (view := table.read(seat)["view"])["step"] == step and view)


def play_to_the_end(table, pages, press=Locator.click):
    rng, answered = Random(1), {}

    def needs_a_person():
        now = table.read()
        waited_for = now["status"] == "over" or {*now["to_move"]} & {*pages}
        return now if waited_for else None

    def moves_on(seat, version):
        """One tap both loads and declares, so a load alone does not count."""
        events = table.read(after=version)["events"]
        mover = {"sold": "seat", "declared": "seat", "passed": "sheriff", "inspected": "sheriff"}
        return any(
            event[mover[event["type"]]] == seat for event in events if event["type"] in mover
        )

    while (now := wait_until(needs_a_person))["status"] != "over":
        seat = min({*now["to_move"]} & {*pages})
        page, step = pages[seat], now["view"]["step"]
        # The page may still show the decision before, which can be of the same step.
        unanswered = f'[data-decision]:not([data-decision="{answered.get(seat)}"])'
        skip_to(page, f'.sh-board[data-step="{step}"]{unanswered}')
        answered[seat] = page.locator(".sh-board").get_attribute("data-decision")
        take_turn(page, step, rng, press)
        wait_until(lambda seat=seat, now=now: moves_on(seat, now["version"]))
    return now
