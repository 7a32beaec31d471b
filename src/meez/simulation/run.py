"""A whole run: handing out batches, and adding up what comes back."""

import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from os import PathLike
from pathlib import Path
from threading import current_thread, main_thread
from time import perf_counter

from meez.bots import bots_of
from meez.core.game import AnyGame
from meez.core.record import Record
from meez.core.user_input import brief
from meez.simulation.batches import Batch, Job, Variant
from meez.simulation.entrants import BotSource, line_up
from meez.simulation.errors import SimulationError
from meez.simulation.files import CsvFile, RecordFolder
from meez.simulation.one_game import as_record, play_game
from meez.simulation.results import Results
from meez.simulation.seating import MOST_GAMES
from meez.simulation.totals import Totals
from meez.simulation.workers import BatchRunner, process_pool, this_process

MOST_JOBS = 256
LARGEST_SEED = 2**64 - 1
# Long enough that handing a batch over costs nothing, short enough for the bar and for Ctrl-C.
_BATCH_SECONDS = 0.2

Entries = BotSource | Sequence[BotSource]
OptionalPath = str | PathLike[str] | None


def play(
    game: AnyGame, bots: Entries | None = None, *, seed: int = 0, first: int | None = None
) -> Record:
    """Play one game, with the bots in the seats in the order given. One bot fills every seat."""
    seated = line_up(game, _listed(game, bots))
    deal, moves, _ = play_game(game, seated, seed, first)
    return as_record(game, seated, deal, moves)


def simulate(
    game: AnyGame,
    bots: Entries | None = None,
    *,
    games: int = 1000,
    seed: int = 0,
    jobs: int = 1,
    statistics: bool = False,
    records: OptionalPath = None,
    csv: OptionalPath = None,
    cluster: str | None = None,
) -> Results:
    """Play many games, with the bots rotating through the seats, as `meez simulate` does.

    A bot is a built-in one's name, "module:Class", a class, or an object with `decide`.
    Raises `BotFailedError` if one crashes or plays an illegal move.
    """
    job = Job((Variant("", game),), _listed(game, bots), seed, statistics, bool(csv), bool(records))
    return deque(run(job, games, jobs, records, csv, cluster), maxlen=1)[0][0]


def run(
    job: Job,
    games: int,
    jobs: int = 1,
    records: OptionalPath = None,
    csv: OptionalPath = None,
    cluster: str | None = None,
) -> Generator[tuple[Results, ...], None, None]:
    """The results so far for each rule set: before the first batch, and after each."""
    _check_range("games", games, 1, MOST_GAMES)
    _check_range("jobs", jobs, 1, MOST_JOBS)
    _check_range("seed", job.seed, 0, LARGEST_SEED)
    names = job.names  # a bot that cannot be made is refused first
    files: list[RecordFolder | CsvFile] = []
    if records:
        files.append(RecordFolder(Path(records), job.variants, games))
    if csv:
        files.append(CsvFile(Path(csv), job.variants))
    began = perf_counter()
    sums = [Totals() for _ in job.variants]

    def so_far() -> tuple[Results, ...]:
        return tuple(
            Results(variant.game, bots, job.seed, perf_counter() - began, totals)
            for variant, bots, totals in zip(job.variants, names, sums, strict=True)
        )

    yield so_far()
    with _workers(job, min(jobs, games), cluster) as workers:
        for batch in _batches(workers, games):
            with _ctrl_c_deferred():  # or the files could hold games that the results lack
                for file in files:
                    file.add(batch)
                sums = [old + new.totals for old, new in zip(sums, batch.results, strict=True)]
                yield so_far()


@contextmanager
def _ctrl_c_deferred() -> Iterator[None]:
    if current_thread() is not main_thread() or signal.getsignal(signal.SIGINT) is None:
        yield  # no handler could be set, or put back
        return
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _workers(job: Job, jobs: int, cluster: str | None) -> AbstractContextManager[BatchRunner]:
    if cluster is not None:
        from meez.simulation.cluster import dask_cluster  # it brings in `logging`

        return dask_cluster(job, cluster)
    return this_process(job) if jobs == 1 else process_pool(job, jobs)


def _batches(workers: BatchRunner, games: int) -> Iterator[Batch]:
    """Every game's batch, in order. Only a few are under way at once, so memory stays flat."""
    under_way: deque[tuple[int, Callable[[], Batch]]] = deque()
    handed_out, size = 0, 1
    while under_way or handed_out < games:
        capacity = workers.capacity()
        while handed_out < games and len(under_way) < capacity:
            # The last batches shrink, so that the workers finish together.
            count = max(1, min(size, (games - handed_out) // capacity))
            under_way.append((count, workers.start(range(handed_out, handed_out + count))))
            handed_out += count
        count, finish = under_way.popleft()
        batch = finish()
        size = min(4 * size, int(count * _BATCH_SECONDS / max(batch.seconds, 1e-6)) + 1)
        yield batch


def _listed(game: AnyGame, bots: Entries | None) -> tuple[BotSource, ...]:
    if bots is None:
        return (bots_of(game.name).stand_in,)
    return tuple(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else (bots,)


def _check_range(name: str, value: int, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise SimulationError(
            "out_of_range",
            "“{name}” must be a whole number from {least} to {most}, not {value}.",
            name=name,
            least=least,
            most=most,
            value=brief(value),
        )
