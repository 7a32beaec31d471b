"""The fullest board can be read and used on a phone, upright, on its side and with large text."""

import pytest

from tests.support.browser.checks import assert_usable
from tests.support.browser.legibility import SIDEWAYS, UPRIGHT, assert_in_view, assert_legible
from tests.support.browser.sheriff_box_crowd import moments

# Axe is slow, so each theme has some of the decisions.
LIGHT = ("packing", "preparing", "judging")
DARK = ("sheet of terms", "answering", "judging")


@pytest.mark.parametrize(
    ("language", "size", "dark"), [("en", UPRIGHT, False), ("fa", SIDEWAYS, True)]
)
def test_each_decision_is_legible_in_view_and_usable(visit, server, language, size, dark):
    for page, name, needed in moments(server, visit, language=language, size=size, dark=dark):
        assert_legible(page)
        assert_in_view(*map(page.locator, needed))
        if name in (DARK if dark else LIGHT):
            assert_usable(page)


def test_all_is_legible_with_double_text(visit, server):
    for page, _, _ in moments(server, visit, large=True, language="fa", size=UPRIGHT):
        assert_legible(page)
