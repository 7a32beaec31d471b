"""A test with bots: what it says, its limits, and that it leaves nothing running."""

import multiprocessing
import os
import pickle
import sys
from contextlib import ExitStack
from functools import partial, reduce

import pytest

import meez
from meez.core.processes import ProcessPool
from meez.games.registry import BUILT_IN
from meez.tables.live.workers import WorkerPools
from meez.web.http.limits import PLAYTESTS
from meez.web.workshop import playtests
from meez.web.workshop.playtest_work import Tally, play_sitting
from tests.support.playtests import first_figures, playtest, rules_of
from tests.support.server import refusal, serving, until

ROUTE = "api/games/sheriff/playtest"


@pytest.fixture(autouse=True)
def _nothing_is_left_running(site):
    yield
    until(lambda: not site.services.playtests.running.total())


def whole(site, monkeypatch, games, game="sheriff", **variant):
    monkeypatch.setattr(playtests, "MOST_GAMES", games)
    if games < 100:  # later sittings take only idle time, which other tests may not leave
        monkeypatch.setattr(playtests, "SITTING_SECONDS", playtests.LONGEST_SITTING)
    with playtest(site.http, game, **variant) as lines:
        return list(lines)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_figures_are_those_of_the_simulator(site, monkeypatch, name):
    first, *_, last = whole(site, monkeypatch, 12, name, preset="quick", players=3)
    assert (first["games"], first["progress"], last["games"], last["progress"]) == (0, 0, 12, 1)
    assert {finding["answer"] for finding in first["verdict"]["findings"]} == {"too_early"}
    assert (last["variant"], last["changes"]) == (None, [])
    game = meez.new_game(name, 3, "quick")
    alike = meez.simulate(game, games=12)
    skill = meez.simulate(game, ["normal", "easy", "easy"], games=3)
    assert [share["value"] for share in last["preset"]["places"]] == pytest.approx(
        [share.value for share in alike.win_share_by_place]
    )
    assert last["preset"]["score"] == alike.mean_score[0]
    assert last["preset"]["skill"]["value"] == pytest.approx(skill.win_share[0].value)


def test_a_variant_is_compared_with_its_preset(site, monkeypatch):
    rules = rules_of("sheriff", "classic", options={"rounds": 2})
    last = whole(site, monkeypatch, 30, preset="classic", rules=rules, players=2)[-1]
    assert (last["variant"]["rounds"], last["preset"]["rounds"]) == (2, 6)
    text = "The mean number of rounds is 2 instead of 6."
    assert last["changes"] == [{"topic": "length", "answer": "shorter", "text": text}]


def test_a_change_of_name_alone_meets_the_same_luck(site, monkeypatch):
    rules = rules_of("sheriff", "quick", goods={"apple": {"name": {"en": "pear", "fa": "گلابی"}}})
    last = whole(site, monkeypatch, 30, preset="quick", rules=rules)[-1]
    assert last["variant"] == last["preset"]


def test_complete_rules_with_no_change_are_played_once(site):
    with playtest(site.http, rules=rules_of("sheriff", "bluff")) as lines:
        assert next(lines)["variant"] is None


def test_the_time_limit_ends_a_test_with_its_figures(site, monkeypatch):
    monkeypatch.setattr(playtests, "MOST_SECONDS", 0.001)
    last = whole(site, monkeypatch, 10**6)[-1]
    assert last["progress"] == 1
    assert 0 < last["games"] < 10**6


def test_rules_that_are_too_slow_are_said_to_be(site, monkeypatch):
    monkeypatch.setattr(playtests, "LONGEST_SITTING", 0.01)
    last = whole(site, monkeypatch, 10, "taverns")[-1]
    assert last["error"] == "too_slow"


def test_the_process_has_the_lowest_priority_and_ends_on_hanging_up(site):
    before = set(multiprocessing.active_children())
    with playtest(site.http, "taverns") as lines:
        next(lines)
        [worker] = until(lambda: set(multiprocessing.active_children()) - before)
        if sys.platform != "win32":
            until(lambda: os.getpriority(os.PRIO_PROCESS, worker.pid) == 19)
    until(lambda: worker not in multiprocessing.active_children())


def test_a_test_waits_while_tables_need_the_cores(site, monkeypatch):
    monkeypatch.setattr(playtests, "_LONGEST_GIVING_WAY", 3600)
    monkeypatch.setattr(playtests, "_LONGEST_SILENCE", 0.1)
    before = set(multiprocessing.active_children())
    monkeypatch.setattr(site.services.registry.workers.hints, "backlog", 99)
    with playtest(site.http) as lines:
        assert [next(lines)["games"] for _ in range(4)] == [0] * 4
        assert set(multiprocessing.active_children()) <= before
        site.services.registry.workers.hints.backlog = 0
        assert first_figures(lines)


def test_a_server_that_is_always_busy_still_gives_figures(site, monkeypatch):
    monkeypatch.setattr(WorkerPools, "tables_need_the_cores", True)
    with playtest(site.http) as lines:
        assert first_figures(lines)


def test_designers_share_the_server_up_to_a_limit_for_each_game(site):
    with ExitStack() as stack:
        running = [stack.enter_context(playtest(site.http)) for _ in range(playtests.MOST_AT_ONCE)]
        assert refusal(site.http.post(ROUTE)) == (429, "busy")
        running.append(stack.enter_context(playtest(site.http, "taverns")))
        assert all(first_figures(lines)["progress"] < 1 for lines in running)


def test_an_address_has_two_tests_at_once_and_so_many_in_all(sqlite_url):
    with serving(sqlite_url, rate_limits=True) as site:
        with playtest(site.http), playtest(site.http, "taverns"):
            assert refusal(site.http.post(ROUTE)) == (429, "rate_limited")
            with playtest(site.http, headers={"X-Forwarded-For": "192.0.2.1"}) as lines:
                assert next(lines)["progress"] == 0
        until(lambda: not site.services.playtests.running.total())
        with playtest(site.http) as lines:
            assert next(lines)["progress"] == 0
        refused = [
            refusal(site.http.post(ROUTE, json={"players": 9})) for _ in range(PLAYTESTS.most)
        ]
        assert (refused[0], refused[-1]) == ((422, "player_count"), (429, "rate_limited"))


def test_a_server_that_stops_says_so(sqlite_url):
    with serving(sqlite_url) as site, playtest(site.http, "taverns") as lines:
        next(lines)
        site.services.registry.closing = True
        assert list(lines)[-1]["error"] == "stopping"


def test_the_operator_can_turn_tests_off(sqlite_url):
    with serving(sqlite_url, playtests=False) as site:
        assert refusal(site.http.post(ROUTE)) == (403, "playtests_off")


@pytest.mark.parametrize(
    "variant",
    [
        {"preset": "none"},
        {"players": 9},
        {"rules": {"game": "taverns"}},
        {"rules": rules_of("sheriff", "classic", options={"rounds": 101})},
        {"games": 10**9},
    ],
)
def test_bad_input_is_refused_before_any_work(site, variant):
    assert refusal(site.http.post(ROUTE, json=variant))[0] == 422


def test_the_verdict_is_in_the_readers_language(site):
    with playtest(site.http, headers={"Accept-Language": "fa"}) as lines:
        assert "هنوز زود است" in next(lines)["verdict"]["findings"][0]["text"]


def test_sittings_add_up_to_the_games_of_one_long_sitting():
    games = pickle.dumps([meez.new_game("sheriff", 3, "quick")])
    pool = ProcessPool(1, start_method="spawn")  # a sitting lowers its process's priority
    sittings = [(range(8), 3600), (range(3), 3600), (range(3, 4), 3600), (range(4, 8), 3600)]
    jobs = [pool.submit(partial(play_sitting, games, *sitting)) for sitting in sittings]
    [whole], *parts = [job.result() for job in jobs]
    pool.close(wait=True)
    added = reduce(Tally.plus, [tally for [tally] in parts])
    assert [vars(totals) for totals in added] == [vars(totals) for totals in whole]
    assert (added.alike.games, added.skill.games) == (8, 2)
