"""A page that notes what it shows and sends, and whose network a test can cut."""

from pathlib import Path

from playwright.sync_api import expect

_SCRIPT = Path(__file__).with_name("watched.js")


def watch(page):
    """For `prepare`."""
    page.add_init_script(path=_SCRIPT)


def cut_network(page):
    page.evaluate("watched.cut(true)")
    expect(page.locator(".strip.bad")).to_be_visible()


def mend_network(page):
    page.evaluate("watched.cut(false)")
    expect(page.locator(".strip.bad")).to_be_hidden()


def lock_screen(page):
    """Locks the phone and unlocks it."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def seat_on_show(page):
    return page.evaluate("watched.seatOnShow()")


def seats_shown(page):
    """Each seat that the page has shown since it loaded, however briefly. None is the cover."""
    return page.evaluate("watched.seatsShown")


def sent(page):
    """The actions that the page has sent, each once."""
    return page.evaluate("watched.sent")


def tap_name(page, name):
    page.locator(".cover").get_by_role("button", name=f"I am {name}").click()
    page.wait_for_function("() => watched.seatOnShow() !== null")


def double_tap(page, target):
    """The second tap lands at the worst time: just as the board starts to ask something else."""
    target.click(trial=True)
    page.evaluate("watched.tapAgainAtNextDecision()")
    target.click()
