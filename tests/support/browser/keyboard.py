"""Playing with no pointer."""

from tests.support.browser.visitors import wait_until_settled

# A positive sign means that the target comes later in the page than the focus.
_WAY_TO = """(target) => target === document.activeElement ? 0
  : document.activeElement.compareDocumentPosition(target) & 4 ? 1 : -1"""


def reach_and_press(target):
    """Tabs to a control, and presses Enter."""
    element, keyboard = target.element_handle(), target.page.keyboard
    for _ in range(80):
        way = element.evaluate(_WAY_TO)
        if not way:
            wait_until_settled(target.page)
            return keyboard.press("Enter")
        keyboard.press("Tab" if way > 0 else "Shift+Tab")
    raise AssertionError(f"the keyboard cannot reach {target}")
