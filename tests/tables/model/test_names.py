import pytest

from meez.tables.errors import InputError
from meez.tables.model.names import LONGEST_CHAT, LONGEST_NAME, clean_chat, clean_name, likeness


@pytest.mark.parametrize(
    "typed", ["", " \t\n", "\u200c", "\u200b\u200e", "\u3164", "\u2800", "\ufe0f", "\u064e"]
)
def test_a_blank_or_invisible_name_is_refused(typed):
    with pytest.raises(InputError) as refused:
        clean_name(typed)
    assert refused.value.code == "blank_name"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("\ufeff  Ann \r\n Lee\u200c ", "Ann Lee"),
        ("\u202eAnn\x1b\x00", "Ann"),
        ("<b>&amp;", "<b>&amp;"),
        ("👩\u200d🌾", "👩\u200d🌾"),
    ],
)
def test_a_name_keeps_its_half_spaces_and_loses_what_could_restyle_a_line(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("one", "other"),
    [("علي", "علی"), ("كيان", "کیان"), ("ANN", "ann"), ("علی\u200cرضا", "علیرضا"), ("P۱", "p1")],
)
def test_names_that_read_alike_are_the_same_name(one, other):
    assert likeness(one) == likeness(other) != likeness(one + "x")


@pytest.mark.parametrize(
    ("clean", "most"), [(clean_name, LONGEST_NAME), (clean_chat, LONGEST_CHAT)]
)
def test_text_may_reach_its_limit_but_not_pass_it(clean, most):
    assert clean("ی" * most) == "ی" * most
    with pytest.raises(InputError):
        clean("ی" * (most + 1))
