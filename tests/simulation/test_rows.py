import pytest

from meez.simulation.rows import inert


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "＝1"])
def test_a_formula_is_made_text(text):
    assert inert(text) == f"'{text}"


def test_no_separator_can_start_a_cell():
    assert inert("a;=1\t=2\r=3") == "a,=1\ufffd=2\ufffd=3"


def test_ordinary_text_is_left_alone():
    assert inert("قانون‌های من rounds=4") == "قانون‌های من rounds=4"
