import copy
import pickle
import weakref
from typing import NamedTuple

import pytest

import meez
from meez.core.caches import Owner, empty_caches, remembered
from meez.core.move_list import Memo
from meez.games.registry import BUILT_IN
from meez.tables.model.names import bot_title


class Letters:
    def __init__(self, _owner, count):
        self.count = count


def test_each_owner_has_its_own_results_and_they_go_with_it():
    letters = remembered(most=10)(Letters)
    one, other = Owner(), Owner()
    assert letters(one, 3) is letters(one, 3) is not letters(other, 3)
    gone, kept = weakref.ref(letters(one, 3)), weakref.ref(letters(other, 3))
    del one
    assert not gone()
    assert kept()


def test_the_limit_is_on_the_size_of_all_owners_results_together():
    letters = remembered(most=1000, size=lambda result, _count: result.count)(Letters)
    owners = [Owner() for _ in range(50)]
    made = [weakref.ref(letters(owner, 300)) for owner in owners]
    assert 1 <= sum(bool(each()) for each in made) <= 3


def test_equal_tuples_of_two_kinds_are_told_apart():
    class Passed(NamedTuple):
        seat: int

    class Skipped(NamedTuple):
        seat: int

    kind, owner = remembered(most=10, typed=True)(lambda _, event: type(event)), Owner()
    assert [kind(owner, Passed(1)), kind(owner, Skipped(1))] == [Passed, Skipped]


def test_a_function_s_own_error_comes_through_alone():
    with pytest.raises(KeyError, match="silk") as raised:
        remembered(most=10)(lambda _, key: {}[key])(Owner(), "silk")
    assert raised.value.__context__ is None


def test_all_caches_can_be_emptied():
    memo, letters, owner = Memo(range), remembered(most=10)(Letters), Owner()
    made = weakref.ref(letters(owner, len(memo[3])))
    bot_title("Bolt")
    empty_caches()
    assert not bot_title.cache_info().currsize
    assert not memo
    assert not made()


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_of_a_game_or_its_rules_starts_with_no_results(name, duplicate):
    game, letters = meez.new_game(name), remembered(most=10)(Letters)
    for owner in (game, game.rules):
        assert letters(owner, 3) is not letters(twin := duplicate(owner), 3)
        assert len(twin._remembered) == 1
