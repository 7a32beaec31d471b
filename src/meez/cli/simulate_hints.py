"""What was likely meant by a flag of `meez simulate` that the rules refuse."""

import re
from collections.abc import Mapping, Sequence

from meez.core.errors import MeezError
from meez.core.language import Text
from meez.core.rules_file.keys import is_slip_for
from meez.core.user_input import brief, fold, nearest
from meez.simulation.sweeps import Sweep, split_list

_RANGE = re.compile(r"(\d+) *(?:[-–—:~]+|to|تا|الی) *(\d+)")
_LIST = re.compile(r"\d+(?:[ ;؛/|]+\d+)+")
_SEVERAL = re.compile(r"[,،]|\.\.")
_RULES_KEYS = ("rules", "preset", "against")
_FLAG_KEYS = ("players", "bots", "games", "seed", "jobs")


def hinted(
    error: MeezError, rules: str, figures: Mapping[str, str], sweeps: Sequence[Sweep]
) -> Text:
    """The error's words, with a better hint if there is one."""
    text, facts = error.text, error.params
    if error.code == "unknown_key":
        key, swept = facts["key"], {sweep.key: ",".join(sweep.values) for sweep in sweeps}
        if (value := swept.get(key, figures.get(key))) is None:  # the key is in a file
            return text
        return _about_key(key, value, facts["nearest"], key in swept) or text
    if error.code == "unknown_preset" and facts["name"] == rules and len(split_list(rules)) > 1:
        return Text("{warning} To compare rules, use --against.", warning=text)
    refused = facts.get("value", facts.get("given"))
    for sweep in sweeps:
        if refused in sweep.values and (values := _as_values(refused)):
            return _write(text, f"--sweep {sweep.key}={values}")
    for key, value in figures.items():
        if refused == value and _SEVERAL.search(value):
            return _write(text, f"--sweep {key}={fold(value).replace(' ', '')}")
    return text


def _about_key(key: str, value: str, nearest_figure: str, swept: bool) -> Text | None:
    meant = nearest(key, [nearest_figure, *_RULES_KEYS, *_FLAG_KEYS])
    if meant == nearest_figure or not is_slip_for(key, meant):
        return None
    text = Text("The rules have no key “{key}”.", key=key)
    if meant in _RULES_KEYS:
        return Text("{warning} To compare rules, use --against.", warning=text)
    if swept and meant == "players":
        return _write(text, f"--sweep players={value}")
    if swept and meant == "bots":
        return Text("{warning} To compare bots, seat them together with --bots.", warning=text)
    return text if swept else _write(text, f"--{meant} {value}")


def _as_values(typed: str) -> str | None:
    if ends := _RANGE.fullmatch(typed):
        return "..".join(ends.groups())
    return ",".join(re.findall(r"\d+", typed)) if _LIST.fullmatch(typed) else None


def _write(warning: Text, flag: str) -> Text:
    return Text("{warning} Did you mean “{flag}”?", warning=warning, flag=brief(flag))
