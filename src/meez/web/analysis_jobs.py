"""Hints, replays and reviews: slow work for worker processes, done once for all who ask."""

import asyncio
import gzip
import hashlib
import logging
from collections import OrderedDict, defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from meez.bots.review import Mistake, review
from meez.core.errors import MeezError
from meez.core.language import LANGUAGES, Language
from meez.core.record import Record
from meez.core.to_json import Json
from meez.games import parse_record
from meez.tables.errors import InputError, LimitError, UnavailableError
from meez.tables.live.bot_jobs import Advice, OpenDecision, advise
from meez.tables.live.workers import WorkerPool, WorkerPools
from meez.tables.model.table import Table
from meez.web.http.json_io import encode
from meez.web.views.lesson_and_replay import replay_frames

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_MOVES = 5000  # in a replay or a review
MOST_BACKLOG = 32
_KEPT_RESULTS = 64


class AnalysisJobs:
    """Replays and reviews come back as gzipped JSON, which is also how they are kept."""

    def __init__(self, workers: WorkerPools) -> None:
        self._workers = workers
        # By pool, so that many cheap hints do not push out one costly review.
        self._results: dict[WorkerPool, OrderedDict[object, asyncio.Task[Any]]] = defaultdict(
            OrderedDict
        )

    async def hint(self, table: Table, seat: int) -> Advice:
        key = (table.id, table.current_match().decisions[seat].number)
        pool = self._workers.for_bots(table.game.name, slow=True)
        return await self._once(key, pool, advise, OpenDecision.at(table, seat))

    async def replay(self, record: bytes, language: Language) -> bytes:
        key = (hashlib.sha256(record).digest(), language)
        return await self._once(key, self._workers.replays, _replay, record, language)

    async def review(self, record: bytes, language: Language) -> bytes:
        key = (hashlib.sha256(record).digest(), "review")
        return (await self._once(key, self._workers.reviews, _review, record))[language]

    async def _once(
        self, key: object, pool: WorkerPool, work: Callable[..., T], *args: object
    ) -> T:
        results = self._results[pool]
        task = results.get(key)
        if task is None:
            if pool.backlog >= MOST_BACKLOG:
                raise LimitError("busy", "The server is too busy just now. Try again in a moment.")
            task = results[key] = asyncio.create_task(pool.run(work, *args))
            if len(results) > _KEPT_RESULTS:
                results.popitem(last=False)
        try:
            result: T = await asyncio.shield(task)
        except Exception as error:  # a bot's code can fail in any way
            results.pop(key, None)
            if isinstance(error, MeezError) and work is not advise:
                raise
            # Only the kind is logged: the error's own words could name a secret card.
            log.error("A worker failed in %s (%s)", work.__name__, type(error).__name__)
            raise UnavailableError("no_answer", "The server could not work that out.") from None
        return result


def _read(content: bytes) -> Record:
    try:
        record = parse_record(content)
    except MeezError as error:  # sent back without the half-played game that it may hold
        raise InputError(error.code, error.text.template, **error.params) from None
    if len(record.steps) > MOST_MOVES:
        raise InputError(
            "long_record", "A game of more than {most} moves is too long to show.", most=MOST_MOVES
        )
    return record


def _replay(content: bytes, language: Language) -> bytes:
    return gzip.compress(encode(replay_frames(_read(content), language)), 6)


def _review(content: bytes) -> dict[Language, bytes]:
    record = _read(content)
    if record.outcome is None:
        raise InputError("not_over", "The game is not over yet.")
    game = record.game
    found = review(game, record.deal, [(step.seat, step.move) for step in record.steps])
    chances = [{"index": index, "chances": each} for index, each in found.chances]

    def told(mistake: Mistake, language: Language) -> Json:
        index, move, better, cost, margin = mistake
        return {
            "index": index,
            "move": game.write_move(move),
            "better": game.write_move(better),
            "move_text": game.describe_move(move).tell(language),
            "better_text": game.describe_move(better).tell(language),
            "cost": cost,
            "margin": margin,
        }

    def packed(language: Language) -> bytes:
        mistakes = [[told(mistake, language) for mistake in own] for own in found.mistakes]
        return gzip.compress(encode({"chances": chances, "mistakes": mistakes}))

    return {language: packed(language) for language in LANGUAGES}
