"""The rule sets that `--sweep` and `--against` compare."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from meez.bots import BotError
from meez.core.game import AnyGame
from meez.core.user_input import brief, fold, whole_number
from meez.simulation.batches import Variant
from meez.simulation.errors import SimulationError
from meez.simulation.sweeps import MOST_SWEEP_VALUES, Sweep, combinations

MOST_RULE_SETS = 2 * MOST_SWEEP_VALUES
_PLAYERS = "players"


def sweeps_players(sweep: Sweep, kind: type[AnyGame]) -> bool:
    """An added game's own option of that name comes first."""
    return sweep.key == _PLAYERS and _PLAYERS not in kind.rules_format.options


def rule_sets(
    kind: type[AnyGame],
    players: int | None,
    bots: Sequence[str],
    sources: Sequence[tuple[str, Mapping[str, str]]],
    sweeps: Sequence[Sweep],
) -> tuple[Variant, ...]:
    """Each source, a preset or a file with its changes, under each combination of the sweeps."""
    steps = combinations(sweeps)
    if len(sources) * len(steps) > MOST_RULE_SETS:
        raise SimulationError(
            "bad_sweep",
            "That makes {count} rule sets, and a run compares at most {most}.",
            count=len(sources) * len(steps),
            most=MOST_RULE_SETS,
        )
    if players is None:
        players = len(bots) if len(bots) > 1 else kind.usual_players()
    by_players = any(sweeps_players(sweep, kind) for sweep in sweeps)
    rules_format, variants = kind.rules_format, []
    paths = [source for source, _ in sources]
    labels = _labels([_name(path, 1) for path in paths], sources)
    titles = _labels([_name_among(path, paths) for path in paths], sources)
    for label, title, (source, changes) in zip(labels, titles, sources, strict=True):
        document = rules_format.change(rules_format.load(source), changes)
        for step in steps:
            named = len(sources) > 1 or not step
            words = [" ".join([own] * named + _settings(step)) for own in (label, title)]
            figures = dict(step)
            count = _count(figures.pop(_PLAYERS)) if by_players else players
            game = kind(rules_format.change(document, figures), count)
            seated = _seated(bots, count) if by_players else ()
            variants.append(Variant(words[0], game, seated, title=words[1]))
    return tuple(variants)


def _count(typed: str) -> int:
    count = whole_number(typed)
    if count is None:
        raise SimulationError("bad_sweep", "“{given}” is no number of players.", given=brief(typed))
    return count


def _seated(bots: Sequence[str], players: int) -> tuple[str, ...]:
    """The last bot named fills the seats that are left. No other may go without one."""
    if len(bots) == 1:
        return tuple(bots)
    seated = (*bots, *[bots[-1]] * players)[:players]
    if any(fold(bot) != fold(seated[-1]) for bot in bots[players:]):
        raise BotError(
            "bot_count",
            "The {count} bots named do not fit a game of {players} players. Name fewer: "
            "the last one fills the seats that are left.",
            count=len(bots),
            players=players,
        )
    return seated


def _name(source: str, parts: int) -> str:
    """A preset's name, or the last parts of a file's path."""
    name = str(PurePath(*PurePath(source).parts[-parts:]))
    return name if "." in name or parts > 1 else fold(name)


def _name_among(source: str, sources: Sequence[str]) -> str:
    """With as many of its folders as tell it from the other files."""
    path, parts = PurePath(source), 1
    others = [other for other in sources if PurePath(other) != path]
    while parts < len(path.parts) and _name(source, parts) in (_name(own, parts) for own in others):
        parts += 1
    return _name(source, parts)


def _labels(names: Sequence[str], sources: Sequence[tuple[str, Mapping[str, str]]]) -> list[str]:
    labels = [
        " ".join([name, *_settings(changes)])
        for name, (_, changes) in zip(names, sources, strict=True)
    ]
    if len(set(labels)) < len(labels):
        return [f"{number}: {label}" for number, label in enumerate(labels, 1)]
    return labels


def _settings(changes: Mapping[str, str]) -> list[str]:
    return [f"{key}={fold(value)}" for key, value in changes.items()]
