"""What belongs to a set of rules leaves memory with its last table."""

import gc
import importlib
import inspect
import pkgutil
import re
import weakref
from functools import lru_cache
from itertools import count
from random import Random

import pytest

import meez
from meez.core.game import AnyGame
from meez.core.move_list import Memo
from meez.games.registry import BUILT_IN, game_class
from meez.games.sheriff.moves import Declare
from meez.tables.live import bot_jobs
from meez.tables.live.policy import Policy
from meez.tables.model.rule_sets import drop_unused_games
from meez.web.server.garbage_collection import give_memory_back
from meez.web.views.lessons import lesson_frames
from tests.support.games import LEVELS
from tests.support.server import serving, until

SHORT = {"sheriff": {"rounds": 2}, "sheriff_box": {"least_rounds": 1}, "taverns": {"max_rounds": 2}}
COINS = count(700)  # so that no other table has these rules
HOLDS_RULES = re.compile(r"\b(AnyGame|Game|Sheriff|Taverns|Rules|Table|Match|Record)\b")
MAY_HOLD_RULES = {
    "meez.tables.model.rule_sets.game_of",  # emptied whenever a table leaves memory
    "meez.web.record_work._reviewer",  # in a worker, which ends when it is idle
}


@pytest.fixture
def site(sqlite_url, clock, monkeypatch):
    monkeypatch.setattr(Policy, "sweep_every", 0.02)
    with serving(sqlite_url) as site:
        yield site


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


def own_rules(game):
    return SHORT[game] | {"starting_coins": next(COINS)}


def game_at(site, party):
    return site.services.registry.tables[party.id].table.game


def leave(site, clock):
    def all_have_left():
        clock.now += 61
        return not site.services.registry.tables

    until(all_have_left)


@pytest.mark.slow
@pytest.mark.usefixtures("no_collector")
@pytest.mark.parametrize("game", BUILT_IN)
def test_a_game_and_its_rules_go_with_their_table_without_a_collection(site, clock, game):
    party = site.open(game, 3, options=own_rules(game), bots=["easy"], first=0, timer=86_400)
    held = [weakref.ref(game_at(site, party)), weakref.ref(game_at(site, party).rules)]
    party.sit("Ava", party.host)
    party.snapshot(0)
    party.sit("Bo")
    with party.page(1, lang="fa") as page:
        page.next()
        party.post("/hint", 1).raise_for_status()
        assert party.post("/moves", 1, decision=999, move={"type": "pass"}).is_client_error
        assert party.post("/moves", 1, decision=party.read(1)["decision"], move={}).is_client_error
        party.play_out()
        page.next(where=lambda snapshot: snapshot["status"] == "over")
    for path in ("/snapshot", "/rulebook", "/record", "/games", "/replay"):
        party.get(path, 0).raise_for_status()
    party.act(0, "again")
    leave(site, clock)
    until(lambda: not any(each() for each in held))


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_lesson_and_a_rules_page_leave_no_game_behind(site, clock, game, monkeypatch):
    site.http.get(f"api/games/{game}/lesson")  # its script may make one game, when it is imported
    made, kind = weakref.WeakSet(), type(meez.new_game(game))
    build = kind.__init__
    monkeypatch.setattr(kind, "__init__", lambda *args: made.add(args[0]) or build(*args))
    lesson_frames.cache_clear()
    drop_unused_games()
    for path in ("lesson", "rulebook?rules=quick&players=3"):
        site.http.get(f"api/games/{game}/{path}").raise_for_status()
    assert made
    site.open()
    leave(site, clock)
    until(lambda: not made)


@pytest.mark.slow
@pytest.mark.parametrize("game", BUILT_IN)
def test_no_bot_or_coach_keeps_a_game(site, clock, game):
    party = site.start(game, game_class(game).player_counts[0], options=own_rules(game))
    live = site.services.registry.tables[party.id]
    held = [weakref.ref(live.table.game), weakref.ref(live.table.game.rules)]
    while seats := party.read()["to_move"]:
        decision = bot_jobs.OpenDecision.at(live.table, seats[0])
        bot_jobs.advise(decision)
        moves = [bot_jobs.choose_move(decision, level) for level in LEVELS]
        party.move(seats[0], lambda _, move=moves[-1]: move)
    del live, decision
    leave(site, clock)
    give_memory_back()
    until(lambda: not any(each() for each in held))


def test_shared_caches_are_emptied_as_tables_come_and_go(site, clock, monkeypatch):
    monkeypatch.setattr("meez.tables.live.registry.EMPTY_CACHES_EVERY", 2)
    # It would empty them too, should it happen to look between two tables.
    monkeypatch.setattr("meez.web.server.garbage_collection.give_memory_back", lambda: None)
    memo = Memo(range)
    assert memo[3]
    site.open()
    leave(site, clock)
    assert memo
    site.open()
    leave(site, clock)
    until(lambda: not memo)


def test_tables_with_equal_rules_share_a_game_however_many_others_come(site):
    first = site.open(options={"starting_coins": 600})
    for coins in range(40):
        site.open(options={"starting_coins": coins})
    assert game_at(site, site.open(options={"starting_coins": 600})) is game_at(site, first)


def test_the_move_lists_of_all_games_together_are_bounded():
    huge = {"hand_size": 15, "max_load": 11, "max_bribe": 100, "opening_hand": "random"}
    games = [
        meez.new_game("sheriff", 2, options=huge | {"starting_coins": 90 + n}) for n in range(4)
    ]
    before = sum(type(each) is Declare for each in gc.get_objects())
    for game in games:
        state = game.start(game.deal(Random(1), first=0))
        load = max(game.legal_moves(state, 1), key=lambda move: len(move.cards))
        assert len(game.legal_moves(game.apply(state, 1, load)[0], 1)) > 30_000
    assert sum(type(each) is Declare for each in gc.get_objects()) - before < 80_000


def holds_rules(function):
    """By the annotations of what `functools` has cached."""
    return hasattr(function, "cache_info") and bool(
        HOLDS_RULES.search(str(inspect.signature(function)))
    )


def test_no_cache_of_a_module_holds_a_game():
    """Such a function is to be `remembered` instead."""

    def told(game: AnyGame) -> str:
        return game.name

    assert holds_rules(lru_cache(told))
    found = set()
    for package in ("core", "games", "bots", "tables", "web"):
        path = importlib.import_module(f"meez.{package}").__path__
        for module in pkgutil.walk_packages(path, f"meez.{package}."):
            for value in vars(importlib.import_module(module.name)).values():
                members = vars(value).values() if inspect.isclass(value) else [value]
                cached = filter(holds_rules, members)
                found |= {f"{each.__module__}.{each.__qualname__}" for each in cached}
    assert {name for name in found if name.startswith("meez.")} == MAY_HOLD_RULES
