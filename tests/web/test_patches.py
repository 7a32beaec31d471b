"""Patches are checked with a library that has no code in common with their maker."""

import pickle
from typing import NamedTuple

import jsonpatch
import orjson
import pytest
from hypothesis import given
from hypothesis import strategies as st

from meez.web.http.json_io import encode
from meez.web.views.patches import patch_between


class Hire(NamedTuple):
    card: object


class Buy(NamedTuple):
    item: object


LEAVES = st.sampled_from([None, True, False, 0, 1, 1.0, 2, "", "a", "b"])
VALUES = st.recursive(
    LEAVES,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(LEAVES, min_size=7, max_size=12).map(tuple)
        | st.dictionaries(st.sampled_from(["a", "a/b", "~1", "", 7, None]), inner, max_size=3)
        | st.builds(Hire, inner)
        | st.builds(Buy, inner)
    ),
    max_leaves=8,
)


def assert_patches(old, new):
    plain, patch = (orjson.loads(encode(each)) for each in ([old], patch_between([old], [new])))
    as_text = [
        orjson.dumps(each, option=orjson.OPT_SORT_KEYS)
        for each in (jsonpatch.apply_patch(plain, patch), orjson.loads(encode([new])))
    ]
    assert as_text[0] == as_text[1]


@given(VALUES, VALUES)
def test_a_patch_turns_the_one_value_into_the_other(old, new):
    assert_patches(old, new)


@given(st.lists(st.tuples(VALUES, st.integers(0, 4)), min_size=10, max_size=14))
def test_a_pile_may_gain_or_lose_items_anywhere(marked):
    more, fewer = [item for item, _ in marked], [item for item, mark in marked if mark]
    assert_patches(fewer, more)
    assert_patches(more, fewer)


@pytest.mark.parametrize(("old", "new"), [(1, True), (1, 1.0), (Hire("a"), Buy("a"))])
def test_values_that_python_calls_equal_still_differ(old, new):
    assert patch_between((old,), (new,)) == [{"op": "replace", "path": "/0", "value": new}]


@given(VALUES, VALUES)
def test_a_patch_does_not_show_what_two_values_share(shared, other):
    copy = pickle.loads(pickle.dumps(shared))
    assert patch_between([shared, 0], [shared, other]) == patch_between([shared, 0], [copy, other])


def test_a_long_pile_is_not_sent_again():
    pile = ("apple",) * 500 + ("pear",) * 500
    assert patch_between({"pile": pile}, {"pile": ("apple", *pile, "plum")}) == [
        {"op": "add", "path": "/pile/500", "value": "apple"},
        {"op": "add", "path": "/pile/1001", "value": "plum"},
    ]
