"""Rules as a TOML file that is pleasant to edit."""

from collections.abc import Mapping
from typing import Any

import tomlkit

from meez.core.rules_file.differences import idle_options
from meez.core.rules_file.fields import ByPlayers, Choice, Field, Number
from meez.core.rules_file.format import RulesFormat
from meez.core.to_json import Json


def write_rules(document: Json, options: Mapping[str, Field]) -> str:
    file = tomlkit.document()
    for key, value in document.items():
        if isinstance(value, dict):
            table = tomlkit.table()
            for name, given in value.items():
                item = tomlkit.item(_on_one_line(given))
                if key == "options":
                    item.comment(f"{options[name].label or name}{_limits(options[name])}")
                table.add(name, item)
            value = table
        file.add(key, value)
    return tomlkit.dumps(file)


def write_changes(rules_format: RulesFormat, document: Json, preset: str) -> str:
    """The short file: the preset's name, and only what differs from it."""
    usual, idle = rules_format.preset(preset), idle_options(rules_format, document)
    own, theirs = (
        {**rules, "options": {key: one for key, one in rules["options"].items() if key not in idle}}
        for rules in (document, usual)
    )
    head = {"game": rules_format.game, "extends": preset}
    return write_rules(head | _changed(own, theirs), rules_format.options)


def _changed(own: Json, usual: Json) -> Json:
    changed: Json = {key: False for key in usual if key not in own}
    for key, value in own.items():
        if value != usual.get(key):
            both_tables = isinstance(value, dict) and isinstance(usual.get(key), dict)
            changed[key] = _changed(value, usual[key]) if both_tables else value
    return changed


def _on_one_line(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({name: _on_one_line(item) for name, item in value.items()})
    return table


def _limits(field: Field) -> str:
    if isinstance(field, ByPlayers):
        return f" (used only if `{field.option}` is left out)"
    if isinstance(field, Number):
        return f" ({field.least} to {field.greatest})"
    return f" ({', '.join(field.choices)})" if isinstance(field, Choice) else ""
