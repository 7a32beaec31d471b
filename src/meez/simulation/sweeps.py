"""Reading `--sweep KEY=A,B,C`, whose values may be ranges."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, product
from math import prod
from typing import NamedTuple

from meez.core.rules_file.format import RulesFormat
from meez.core.rules_file.keys import same_figure
from meez.core.user_input import brief, fold, whole_number
from meez.simulation.errors import SimulationError

MOST_SWEEP_VALUES = 20
_DOTS = re.compile(r"\.{2,3}")  # a phone's keyboard makes three


class Sweep(NamedTuple):
    typed: str
    key: str
    values: tuple[str, ...]


def split_list(typed: str) -> list[str]:
    """The items of "A,B,C", with a Latin or a Persian comma."""
    return [item.strip().strip("\"'") for item in re.split("[,،]", typed)]


def read_sweeps(flags: Sequence[str], rules_format: RulesFormat) -> list[Sweep]:
    sweeps: list[Sweep] = []
    for typed in flags:
        sweep = _read(typed)
        if any(same_figure(sweep.key, earlier.key, rules_format) for earlier in sweeps):
            raise SimulationError(
                "bad_sweep", "“{key}” is given twice. Keep one.", key=brief(sweep.key)
            )
        sweeps.append(sweep)
        if prod(len(own.values) for own in sweeps) > MOST_SWEEP_VALUES:
            raise _too_many()
    return sweeps


def combinations(sweeps: Sequence[Sweep]) -> list[dict[str, str]]:
    keys = [sweep.key for sweep in sweeps]
    each = product(*(sweep.values for sweep in sweeps))
    return [dict(zip(keys, values, strict=True)) for values in each]


def _read(typed: str) -> Sweep:
    key, equals, listed = typed.partition("=")
    items = [fold(item) for item in split_list(listed)]
    if not (equals and fold(key) and any(items)):
        raise SimulationError("bad_sweep", "“{given}” is not KEY=A,B,C.", given=brief(typed))
    if "" in items:
        raise SimulationError(
            "bad_sweep",
            "“{given}” has a comma too many. Take it out, or add the missing value.",
            given=brief(typed),
        )
    values: dict[int | str, str] = {}
    for value in chain.from_iterable(map(_values, items)):
        number = whole_number(value)
        values.setdefault(value if number is None else number, value)
        if len(values) > MOST_SWEEP_VALUES:
            raise _too_many()
    return Sweep(typed, fold(key), tuple(values.values()))


def _values(item: str) -> Iterable[str]:
    """One value, or those of FIRST..LAST or FIRST..LAST..STEP. A range is listed lazily."""
    parts = _DOTS.split(item)
    if len(parts) == 1:
        return parts
    match [whole_number(part) for part in parts]:
        case [int(first), int(last)]:
            step = 1
        case [int(first), int(last), int(step)] if step > 0:
            pass
        case _:
            raise SimulationError(
                "bad_sweep",
                "“{given}” is not a range of whole numbers. Write {plain}, or {stepped} for "
                "every second one.",
                given=brief(item),
                plain="0..4",
                stepped="0..10..2",
            )
    if first > last:
        raise SimulationError(
            "bad_sweep",
            "The range “{given}” runs backwards. Put the lower number first.",
            given=brief(item),
        )
    return map(str, range(first, last + 1, step))


def _too_many() -> SimulationError:
    return SimulationError(
        "bad_sweep", "A sweep compares at most {most} rule sets.", most=MOST_SWEEP_VALUES
    )
