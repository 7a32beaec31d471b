"""From the flags of `meez simulate` to the rule sets that it plays."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from meez.cli.common import settings, warn
from meez.cli.repeats import overridden, warn_of_overridden
from meez.cli.simulate_hints import hinted
from meez.core.errors import MeezError
from meez.core.language import Language
from meez.core.rules_file.keys import same_figure
from meez.games.registry import game_class
from meez.games.rules_files import naming_other_games
from meez.simulation.batches import Variant
from meez.simulation.sweeps import read_sweeps, split_list
from meez.simulation.variants import rule_sets, sweeps_players


def chosen_variants(
    game: str,
    *,
    players: int | None,
    bots: Sequence[str],
    rules: str | None,
    changes: Sequence[str],
    sweeps: Sequence[str],
    against: Sequence[str],
    language: Language,
) -> tuple[Variant, ...]:
    """`changes` apply to `rules` alone, and a sweep to every side."""
    kind = game_class(game)
    rules_format = kind.rules_format
    figures, swept = settings(changes), read_sweeps(sweeps, rules_format)
    warn_of_overridden(changes, rules_format, language)
    for sweep in swept:
        dropped = [
            f"--set {key}={value}"
            for key, value in figures.items()
            if same_figure(key, sweep.key, rules_format)
        ]
        if players is not None and sweeps_players(sweep, kind):
            dropped.append(f"--players {players}")
        for flag in dropped:
            warn(overridden(flag, f"--sweep {sweep.typed}"), language)
    first = rules_format.default_preset if rules is None else rules
    sources = [(first, figures), *((other, {}) for flag in against for other in _sources(flag))]
    try:
        with naming_other_games(kind):
            return rule_sets(kind, players, bots, sources, swept)
    except MeezError as error:
        error.text = hinted(error, first, figures, swept)
        raise


def _sources(typed: str) -> list[str]:
    """A comma parts several, unless it is in a file's name."""
    with suppress(OSError):
        if Path(typed).exists():
            return [typed]
    return [own for own in split_list(typed) if own] or [typed]
