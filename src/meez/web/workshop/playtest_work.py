"""What a worker process does for a test: a short sitting of games."""

import os
import pickle
import sys
from contextlib import suppress
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from meez.bots import bots_of
from meez.core.game import AnyGame
from meez.simulation.batches import Job, Variant
from meez.simulation.results import Results
from meez.simulation.totals import Totals
from meez.simulation.verdict import skill_line_up

SEED = 0
_NICEST = 19
_GAMES_FOR_ONE_OF_SKILL = 4  # a gap in skill is wide, so fewer games show it


class Tally(NamedTuple):
    """The games played under one rule set, by like bots and by `skill_line_up`."""

    alike: Totals
    skill: Totals

    def plus(self, more: "Tally") -> "Tally":
        return Tally(self.alike + more.alike, self.skill + more.skill)

    def results(self, game: AnyGame) -> tuple[Results, Results | None]:
        alike = Results(game, _alike(game), SEED, 0, self.alike)
        unlike = skill_line_up(game)
        return alike, Results(game, unlike, SEED, 0, self.skill) if unlike else None


def no_games() -> Tally:
    return Tally(Totals(), Totals())


def play_sitting(pickled_games: bytes, numbers: range, seconds: float) -> list[Tally]:
    """The first of these games, as many as there is time for, under each rule set."""
    if numbers.start:  # not sooner, so that even a busy server gives first figures
        _take_only_idle_time()
    jobs = _jobs(pickled_games)
    tallies = [no_games() for _ in jobs]
    ends = perf_counter() + seconds
    for number in numbers:
        skill_number, rest = divmod(number + 1, _GAMES_FOR_ONE_OF_SKILL)
        for at, (alike, skill) in enumerate(jobs):
            of_skill = _play(skill, skill_number - 1) if skill and not rest else Totals()
            tallies[at] = tallies[at].plus(Tally(_play(alike, number), of_skill))
        if perf_counter() > ends:
            break
    return tallies


def _take_only_idle_time() -> None:
    if sys.platform != "win32":
        os.nice(_NICEST)
    if sys.platform == "linux":  # where even the nicest finishes its time slice while a table waits
        with suppress(OSError):  # a sandbox may forbid it
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _play(job: Job, number: int) -> Totals:
    return job.play(range(number, number + 1)).results[0].totals


def _alike(game: AnyGame) -> tuple[str, ...]:
    return (bots_of(game.name).stand_in,)


@lru_cache(maxsize=1)  # so that the games' and the bots' caches last from sitting to sitting
def _jobs(pickled_games: bytes) -> list[tuple[Job, Job | None]]:
    jobs = []
    for game in pickle.loads(pickled_games):
        rules, unlike = (Variant("", game),), skill_line_up(game)
        skill = Job(rules, unlike, SEED) if unlike else None
        jobs.append((Job(rules, _alike(game), SEED, statistics=True), skill))
    return jobs
