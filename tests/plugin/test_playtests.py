"""The workshop's test with bots, for other packages' games."""

from contextlib import ExitStack

import psutil
import pytest

from meez.web.workshop.playtests import MOST_AT_ONCE
from tests.support.playtests import first_figures, playtest
from tests.support.server import until


@pytest.mark.parametrize(
    ("game", "topics"),
    [
        ("pig", ["places", "length", "skill"]),
        ("counted", ["places", "length", "skill"]),
        ("bare", ["places", "length"]),
        ("bad_parts", ["places", "length"]),
    ],
)
def test_a_game_gets_the_findings_that_its_parts_allow(server, game, topics):
    with playtest(server.api, game) as lines:
        report = first_figures(lines)
    assert [finding["topic"] for finding in report["verdict"]["findings"]] == topics
    assert report["preset"]["rounds"] is None


def test_a_game_that_crashes_is_refused_without_its_inner_workings(server):
    with playtest(server.api, "bad_rules") as lines:
        *_, last = lines
    message = "The bots could not finish a game under these rules."
    assert last == {"error": "playtest_failed", "message": message}
    assert "Traceback" not in server.process.log


def test_a_bot_that_hangs_holds_up_no_other_test_and_ends_with_its_own(server, odd_packages):
    def testing():
        children = psutil.Process(server.process.child.pid).children()
        return [child for child in children if (nice_while_alive(child) or 0) >= 10]

    (odd_packages / "hanging").unlink(missing_ok=True)
    with ExitStack() as stack:
        for _ in range(MOST_AT_ONCE):
            stack.enter_context(playtest(server.api, "hanging"))
        until((odd_packages / "hanging").exists)
        until(lambda: len(testing()) == MOST_AT_ONCE)
        with playtest(server.api, "sheriff") as lines:
            assert first_figures(lines)
    until(lambda: not testing())


def nice_while_alive(process):
    try:
        return process.nice() if process.status() != psutil.STATUS_ZOMBIE else None
    except psutil.NoSuchProcess:
        return None
