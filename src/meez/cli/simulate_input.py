"""From the flags of `meez simulate` to the rule sets that it plays."""

from collections.abc import Sequence

from meez.cli.common import settings, warn
from meez.cli.repeats import overridden, warn_of_overridden
from meez.core.language import Language
from meez.core.rules_file.keys import same_figure
from meez.games.registry import game_class
from meez.simulation.batches import Variant
from meez.simulation.sweeps import read_sweeps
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
    sources = [(first, figures), *((other, {}) for other in against)]
    return rule_sets(kind, players, bots, sources, swept)
