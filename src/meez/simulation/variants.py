"""The rule sets that `--sweep` and `--against` compare."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath

from meez.core.user_input import brief, fold
from meez.games import new_game
from meez.simulation.batches import Variant
from meez.simulation.errors import SimulationError

MOST_SWEEP_VALUES = 20


def split_list(typed: str) -> list[str]:
    """The items of "A,B,C", with a Latin or a Persian comma."""
    return [item.strip().strip("\"'") for item in re.split("[,،]", typed)]


def rule_sets(
    name: str,
    players: int | None,
    rules: str,
    changes: Mapping[str, str],
    sweeps: Sequence[str] = (),
    against: str | None = None,
) -> tuple[Variant, ...]:
    """`changes` apply to `rules` alone, and a sweep to both `rules` and `against`."""
    sources = [(rules, changes), *([(against, {})] if against is not None else [])]
    labels = [_label(source, own) for source, own in sources]
    if len(set(labels)) < len(labels):
        labels = [f"{number}: {label}" for number, label in enumerate(labels, 1)]
    variants = []
    for label, (source, own) in zip(labels, sources, strict=True):
        for step in _steps(sweeps):
            words = [label] if against is not None or not step else []
            game = new_game(name, players, source, own)
            game = type(game)(game.rules_format.change(game.document, step), game.players)
            variants.append(Variant(" ".join(words + _settings(step)), game))
    return tuple(variants)


def _label(source: str, changes: Mapping[str, str]) -> str:
    name = PurePath(source).name
    return " ".join([name if "." in name else fold(name), *_settings(changes)])


def _settings(changes: Mapping[str, str]) -> list[str]:
    return [f"{key}={fold(value)}" for key, value in changes.items()]


def _steps(sweeps: Sequence[str]) -> list[dict[str, str]]:
    """Every combination of the swept values."""
    steps: list[dict[str, str]] = [{}]
    for sweep in sweeps:
        key, equals, listed = sweep.partition("=")
        values = dict.fromkeys(map(fold, split_list(listed)))
        if not equals or "" in values:
            raise SimulationError("bad_sweep", "“{given}” is not KEY=A,B,C.", given=brief(sweep))
        if fold(key) in steps[0]:
            raise SimulationError("bad_sweep", "“{key}” is given twice. Keep one.", key=brief(key))
        if len(steps) * len(values) > MOST_SWEEP_VALUES:
            raise SimulationError(
                "bad_sweep", "A sweep compares at most {most} rule sets.", most=MOST_SWEEP_VALUES
            )
        steps = [{**step, fold(key): value} for step in steps for value in values]
    return steps
