import pytest

from meez.core.move_list import LazyMoves, Memo


def test_a_lazy_list_behaves_as_its_tuple():
    moves = LazyMoves(3, str.__getitem__, "abcdef")
    assert moves == ("a", "b", "c")
    assert (moves[-1], moves[1:], "c" in moves, "d" in moves) == ("c", ("b", "c"), True, False)
    with pytest.raises(IndexError):
        moves[3]


def test_a_memo_never_holds_much_more_than_its_limit():
    memo = Memo(range, most_items=1000)
    assert [len(memo[size]) for size in range(100, 200)] == list(range(100, 200))
    assert sum(map(len, memo.values())) < 1200
