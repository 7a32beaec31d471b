"""Quotes, digits and invisible marks as keyboards and chat apps leave them."""

import json
import tomllib
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from meez.cli.common import settings
from meez.core.files import FileError, parse_json, parse_toml
from meez.core.user_input import fold, whole_number

MOST = 1_000_000
MARKS = "\"'“”„‟‘’‚‛«»‹›＂＇″′´`「」"
FILE = """\
game = <sheriff>  # the “house” rules, Bob’s
[goods]
<silk>.name = { en = <silk>, fa = <ابریشم ۲> }
list = [<a>, <b>]
"""
UNSEEN = "\u200e\u200f\u061c\u200b\u200c\u200d\u2060\u2066\u2069\u202b\u202c\ufeff\u00ad\ufe0f"


def quoted(text, opening, closing):
    return text.replace("<", opening).replace(">", closing)


def test_any_mark_opens_a_string_and_any_closes_it():
    meant = tomllib.loads(quoted(FILE, '"', '"'))
    for opening, closing in product(MARKS, repeat=2):
        assert parse_toml(quoted(FILE, opening, closing), MOST) == meant, opening + closing


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("“Bob’s best”", "Bob’s best"),
        ("‘Bob's best’", "Bob's best"),
        ("“the kids’ cake”", "the kids’ cake"),
        ("«the «best», really»", "the «best», really"),
        ("“«زعفران»”", "«زعفران»"),
        ('“a 5" nail”', 'a 5" nail'),
        ("“No. #۱، تازه”", "No. #۱، تازه"),
        ("‘‘twice’’", "twice"),
        ("“”", ""),
        ("\u200f”turned“\u200f\u00a0# “note”", "turned"),
        ('"the “best”, “worst” and «rest»"', "the “best”, “worst” and «rest»"),
        ("'„so“'", "„so“"),
        ('"""\n“two”\nlines’"""', "“two”\nlines’"),
        ('{ en = "silk”, fa = “ابریشم" }', {"en": "silk", "fa": "ابریشم"}),
        ('["a”، ‹b", «c»]', ["a", "b", "c"]),
        ("\u2009\u200f۵\u200c\u2060", 5),
    ],
)
def test_a_value_is_read_as_it_was_meant(written, meant):
    assert parse_toml(f"value = {written}\nnext = “one”", MOST) == {"value": meant, "next": "one"}


@given(st.text(MARKS + "a #\\]}=."))
def test_a_well_formed_string_keeps_every_mark(text):
    written = json.dumps(text, ensure_ascii=False)
    assert parse_toml(f"a = [{written}, true] # {text}", MOST) == {"a": [text, True]}
    assert parse_json(f'{{"a": {written}, „b“: 1}}', MOST) == {"a": text, "b": 1}


def test_a_string_that_is_never_closed_is_refused_with_its_line():
    with pytest.raises(FileError, match="line 2"):
        parse_toml("a = “one”\nb = “two\nc = “three”", MOST)


@pytest.mark.parametrize("piece", ["“", "“a ", '\\"a”]', "'a”,", '"""“\\', "“ ,a", "’\u200f"])
def test_a_file_full_of_quotes_is_refused_without_a_long_search(piece):
    with pytest.raises(FileError):
        parse_toml(piece * (MOST // 10), MOST)


@pytest.mark.parametrize("mark", [*UNSEEN, " ", "\u00a0", "\u202f"])
def test_what_cannot_be_seen_does_not_spoil_a_number_or_a_word(mark):
    assert [whole_number(f"{mark}{digit}{mark}") for digit in "5۵٥"] == [5, 5, 5]
    assert fold(f"{mark}Quick{mark}") == "quick"


def test_a_number_is_not_guessed_and_a_word_keeps_its_half_space():
    assert whole_number("۱\u200c۲") == 12
    assert [whole_number(text) for text in ("۱ ۲", "۱٫۵", "\u200f")] == [None, None, None]
    assert fold("تخم\u200cمرغ") == "تخم\u200cمرغ"


def test_a_flags_value_may_be_in_any_quotes():
    assert settings(["rounds=«۵»", "black_market=“bag”"]) == {"rounds": "۵", "black_market": "bag"}
