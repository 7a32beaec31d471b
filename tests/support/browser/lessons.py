"""Following a lesson as a learner does: by its marks."""

from playwright.sync_api import expect

# Longer than a new button waits before it takes taps.
_SETTLE_MS = 500
_UNTAPPED = '.suggested:not([aria-pressed="true"])'
_MOST_TAPS = 12


def open_lesson(visit, game, query="", prepare=None, **options):
    """On a clock that `catch_up` moves on, so that no test waits for a pause."""

    def prepared(page):
        page.clock.install()
        if prepare:
            prepare(page)

    page = visit(f"learn/{game}?{query}", prepare=prepared, **options)
    expect(page.locator(".frame")).to_be_visible()
    return page


def catch_up(page):
    """Ends the board's scenes, and lets its buttons settle."""
    page.evaluate("""document.querySelector('[data-action="skip"]')?.click()""")
    page.clock.fast_forward(_SETTLE_MS)
    expect(page.locator('[data-action="skip"]')).to_have_count(0)


def step_number(page):
    """Counted from 1, or None at the chapter's end."""
    return page.evaluate("document.querySelector('.coach progress')?.value ?? null")


def next_mark(page):
    """What to tap now: in an open sheet, or else in the dock before a card on the table."""
    parts = ("dialog[open]", ".dock", ".stage")
    places = ('.coach [data-action="next"]', *(f"{part} {_UNTAPPED}" for part in parts))
    page.locator(", ".join(places)).first.wait_for()
    return next(found.first for found in map(page.locator, places) if found.count())


def do_step(page):
    number = step_number(page)
    for _ in range(_MOST_TAPS):
        next_mark(page).click()
        catch_up(page)
        assert page.locator(".coach-remark, .toast").all_inner_texts() == [], f"step {number}"
        if step_number(page) != number:
            return
    raise AssertionError(f"The marks do not lead on from step {number}.")


def walk(page):
    """Gives each step's number as it comes up, and then follows its marks."""
    catch_up(page)
    while number := step_number(page):
        yield number
        do_step(page)
