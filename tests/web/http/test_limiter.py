import pytest

from meez.tables.errors import LimitError
from meez.web.http import limits
from meez.web.http.limits import Limiter, Rate

TWO_A_MINUTE = Rate("test", 2, 60)


class Clock:
    now = 0

    def __call__(self):
        return self.now


def allowed(limiter, host):
    try:
        limiter.spend(TWO_A_MINUTE, {"client": (host, 1)})
    except LimitError:
        return False
    return True


def test_each_address_has_a_window_of_its_own_which_refusals_do_not_lengthen():
    clock = Clock()
    limiter = Limiter(True, clock)
    got = []
    for now, host in [(0, "a"), (30, "a"), (30, "b"), (30, "b"), (59, "a"), (60, "a")]:
        clock.now = now
        got.append(allowed(limiter, host))
    assert got == [True, True, True, True, False, True]
    assert not allowed(limiter, "b")


@pytest.mark.parametrize(
    ("one", "other"), [("192.0.2.1", "::ffff:192.0.2.1"), ("2001:db8::1", "2001:db8::2:1")]
)
def test_one_household_s_addresses_share_an_allowance(one, other):
    limiter = Limiter(True)
    assert [allowed(limiter, host) for host in (one, other, one)] == [True, True, False]


def test_it_remembers_only_so_many_addresses(monkeypatch):
    monkeypatch.setattr(limits, "_MOST_ADDRESSES", 3)
    limiter = Limiter(True)
    assert [allowed(limiter, "a") for _ in range(3)] == [True, True, False]
    assert all(allowed(limiter, host) for host in "bcda")


def test_a_long_wait_is_given_in_minutes():
    clock, rate, scope = Clock(), Rate("slow", 1, 600), {"client": ("a", 1)}
    limiter = Limiter(True, clock)
    limiter.spend(rate, scope)
    for clock.now, words in ((70, "in 9 minutes"), (550, "Wait a little")):
        with pytest.raises(LimitError, match=words):
            limiter.spend(rate, scope)
