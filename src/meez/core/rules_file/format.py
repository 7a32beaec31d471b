"""Presets, users' rules files and single changed figures, each made into complete rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from meez.core.errors import RulesError
from meez.core.files import fold_keys, parse_toml, read_file
from meez.core.language import Name, Text
from meez.core.rules_file.fields import (
    CARD_NAME,
    ByPlayers,
    CardTable,
    Field,
    FieldTable,
    Key,
    missing_key,
    unknown_key,
)
from meez.core.rules_file.keys import is_slip_for
from meez.core.to_json import Json
from meez.core.user_input import brief, fold, nearest

MOST_RULES_BYTES = 64_000


class Preset(NamedTuple):
    """How a shipped rule set is offered."""

    title: Text
    blurb: Text  # what it is good for, in a line
    quick: str | None = None  # the preset that is this way to play, but shorter


@dataclass(frozen=True, kw_only=True)
class RulesFormat:
    """One game's rules file. Its methods give complete, checked documents, but for `filled_in`.

    `folder` holds `presets/NAME.toml` and, if there are cards, their names in `names.toml`.
    """

    game: str
    folder: Path
    presets: Mapping[str, Preset]
    default_preset: str  # played where none is named, and it fills what a user's file leaves out
    suggested_preset: str | None = None  # what the pages preselect, if not the default one
    options: Mapping[str, Field] = field(default_factory=dict)
    tables: Mapping[str, FieldTable | CardTable] = field(default_factory=dict)

    def __post_init__(self) -> None:
        quick = [preset.quick for preset in self.presets.values() if preset.quick]
        for name in filter(None, (self.suggested_preset, *quick)):
            if name not in self.presets:
                raise ValueError(f"{name!r} is not one of the presets")
        for name in quick:
            if self.presets[name].quick or quick.count(name) > 1:
                raise ValueError(f"{name!r} must be the quick length of just one way to play")

    @property
    def preselected(self) -> str:
        return self.suggested_preset or self.default_preset

    @property
    def ways(self) -> list[str]:
        """The ways to play, each by its full-length preset. The preselected one comes first."""
        quick = {preset.quick for preset in self.presets.values()}
        return sorted(
            (name for name in self.presets if name not in quick),
            key=lambda name: self.preselected not in (name, self.presets[name].quick),
        )

    def load(self, source: str | PathLike[str] | Mapping[str, object]) -> Json:
        """Rules from a preset's name, a file's path, or a file's contents as a mapping."""
        if isinstance(source, Mapping):
            return self.check(self.filled_in(fold_keys(dict(source))))
        if isinstance(source, str) and (fold(source) in self.presets or not _is_path(source)):
            return self.preset(source)
        return self.parse(read_file(source, MOST_RULES_BYTES))

    def preset(self, name: object) -> Json:
        """A shipped rule set. It never opens a file that the name chooses."""
        if not isinstance(name, str) or fold(name) not in self.presets:
            raise RulesError(
                "unknown_preset",
                "There is no preset “{name}”. The presets are {presets}.",
                name=brief(name),
                presets=list(self.presets),
            )
        return self.check(self._preset_documents[fold(name)])

    def parse(self, content: bytes | str) -> Json:
        """Rules from the bytes or text of a user's file."""
        return self.check(self.filled_in(parse_toml(content, MOST_RULES_BYTES)))

    def filled_in(self, given: Json) -> Json:
        """A user's file with all that it leaves out. Its figures are not yet checked."""
        valid = [*self.whole_file.fields, "extends"]
        unknown = [key for key in given if key not in valid]
        if "game" not in given and (slips := [key for key in unknown if is_slip_for(key, "game")]):
            raise unknown_key(slips[0], "game")
        self._check_game(given)  # before its other keys, which may be another game's
        if unknown:
            key = unknown[0]
            raise unknown_key(key, f"options.{key}" if key in self.options else nearest(key, valid))
        own = {key: value for key, value in given.items() if key != "extends"}
        if "extends" in given:
            base = self.preset(given["extends"])
        else:
            replaced = {key for key in given if isinstance(self.tables.get(key), CardTable)}
            default = self.preset(self.default_preset)
            base = {key: table for key, table in default.items() if key not in replaced}
        filled: Json = _without_false(self.whole_file, self._extended(base, own), base, "")
        return filled

    def check(self, document: object) -> Json:
        """A clean copy of stored rules. They must be complete: today's presets play no part."""
        if isinstance(document, dict):  # first, since another game's keys are all unknown here
            self._check_game(document, required=False)
        clean = self.whole_file.read(document, "")
        options = clean["options"]
        for key, by_players in self.by_players.items():
            if by_players.option in options:
                options[key] = []  # a value that is set holds for any number of players
            elif not options[key]:
                raise missing_key(f"options.{by_players.option}")
        return clean

    def as_played(self, document: Json, players: int) -> Json:
        """The rules with each option that follows the number of players filled in."""
        options = document["options"]
        filled = {
            by_players.option: options[key][by_players.counts.index(players)]
            for key, by_players in self.by_players.items()
            if by_players.option not in options
        }
        return {**document, "options": {**filled, **options}} if filled else document

    def change(self, document: Json, changes: Mapping[str, object]) -> Json:
        """The rules with some figures changed: `rounds`, `goods.silk.value` or `silk.value`."""
        paths = dict(self._paths(document))
        given: Json = {}
        for key, value in fold_keys(dict(changes)).items():
            if key not in paths:
                raise unknown_key(key, nearest(key, paths))
            for part in reversed(paths[key]):
                value = {part: value}
            given = _merged(given, value)
        return self.check(self._extended(document, given))

    def has_key(self, key: str) -> bool:
        """Whether a preset has this table, or a figure that `change` knows by this key."""
        documents = self._preset_documents.values()
        return key in self.tables or any(key in dict(self._paths(own)) for own in documents)

    def card_names(self, document: Json) -> dict[str, Name]:
        """Each kind of card's name: its own, else the shipped one, else its key."""
        names = {}
        for _, kind, card in self._cards(document):
            own = card.get("name", {})
            shipped = self._shipped_names.get(kind, {})
            known = {**shipped, **own}
            plural = (own if "en" in own else known).get("plural", "")
            spare = next(iter(known.values()), kind.replace("_", " "))
            names[kind] = Name(known.get("en", spare), known.get("fa", spare), plural)
        return names

    def to_toml(self, document: Json) -> str:
        """The complete file, to edit, with each option's meaning and limits beside it."""
        from meez.core.rules_file.writer import write_rules  # only this needs the TOML writer

        return write_rules(document, self.options)

    @cached_property
    def whole_file(self) -> FieldTable:
        options = FieldTable(self.options, default=None if self.options else {})
        return FieldTable({"game": Key(), "options": options, **self.tables})

    @cached_property
    def by_players(self) -> dict[str, ByPlayers]:
        return {key: one for key, one in self.options.items() if isinstance(one, ByPlayers)}

    def _extended(self, base: Json, given: Json) -> Json:
        """Values given for each number of players replace the single one of `base`."""
        options = given.get("options")
        for key, by_players in self.by_players.items():
            if isinstance(options, dict) and by_players.read(
                options.get(key, []), f"options.{key}"
            ):
                base = {**base, "options": dict(base["options"])}
                base["options"].pop(by_players.option, None)
        return _merged(base, given)

    @cached_property
    def _preset_documents(self) -> dict[str, Json]:
        def extended(name: str) -> Json:
            given = self._shipped(f"presets/{name}.toml")
            base = given.pop("extends", None)
            return self._extended(extended(base), given) if base else given

        return {name: extended(name) for name in self.presets}

    @cached_property
    def _shipped_names(self) -> Json:
        names = self._shipped("names.toml") if (self.folder / "names.toml").exists() else {}
        return {kind: CARD_NAME.read(name, f"{kind} (names.toml)") for kind, name in names.items()}

    def _shipped(self, file: str) -> Json:
        return parse_toml((self.folder / file).read_bytes(), MOST_RULES_BYTES)

    def _check_game(self, document: Json, required: bool = True) -> None:
        if required and "game" not in document:
            raise RulesError(
                "missing_key", 'The rules must name their game: game = "{game}".', game=self.game
            )
        if "game" in document and fold(brief(document["game"])) != self.game:
            raise wrong_game(brief(document["game"]), self.game)

    def _cards(self, document: Json) -> Iterator[tuple[str, str, Json]]:
        for key, table in self.tables.items():
            if isinstance(table, CardTable):
                yield from ((key, kind, card) for kind, card in document[key].items())

    def _paths(self, document: Json) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each way to name a figure, with its place in the document."""
        places: list[tuple[str, ...]] = [("options", option) for option in self.options]
        for key, table in self.tables.items():
            if isinstance(table, CardTable):
                places += [(key, kind, name) for kind in document[key] for name in table.figures]
            else:
                places += [(key, name) for name in table.fields]
        for place in places:
            yield ".".join(place), place
            yield ".".join(place[1:]), place


def wrong_game(given: object, game: object) -> RulesError:
    return RulesError(
        "wrong_game", "These rules are for “{given}”, not for “{game}”.", given=given, game=game
    )


def _without_false(field: Field, value: Any, base: Any, prefix: str) -> Any:
    """`false` takes out one of the base's cards, or an optional figure."""
    if not isinstance(field, FieldTable | CardTable) or not isinstance(value, dict):
        return value
    base = base if isinstance(base, dict) else {}
    kept = {}
    for key, item in value.items():
        own = field.card if isinstance(field, CardTable) else field.fields.get(key)
        if item is False and isinstance(field, CardTable):
            if key not in base:
                raise unknown_key(prefix + key, prefix + nearest(key, base))
        elif own is None:
            kept[key] = item
        elif not (item is False and own.optional):
            kept[key] = _without_false(own, item, base.get(key), f"{prefix}{key}.")
    return kept


def _is_path(source: str) -> bool:
    try:
        return any(mark in source for mark in "./\\") or Path(source).is_file()
    except OSError:
        return False


def _merged(base: Json, given: Json) -> Json:
    merged = dict(base)
    for key, value in given.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merged(base[key], value) if both_tables else value
    return merged
