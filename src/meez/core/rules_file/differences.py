"""Where a rule set differs from the usual one: a preset, by default its game's default one."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from meez.core.language import Name, Text
from meez.core.rules_file.fields import CardTable, Field, FieldTable, Names, Words
from meez.core.rules_file.format import RulesFormat
from meez.core.rules_file.places import Place
from meez.core.to_json import Json

NAME_PARTS = {
    "en": Words(label=Text("English name")),
    "fa": Words(label=Text("Persian name")),
    "plural": Words(label=Text("English plural")),
}


class Difference(NamedTuple):
    """One figure that differs, or one kind of card that only one of the two rule sets has."""

    place: Place  # its keys in the rules file
    field: Field
    value: Any  # None where these rules lack it
    usual: Any  # None where the usual rules lack it
    card: str | None = None

    def told(self, names: Names) -> Text:
        """As it is said beside the rule or on the card."""
        field = self.field
        if isinstance(field, CardTable):
            facts = {"card": names[self.place[-1]], "table": field.label or self.place[-2]}
            if self.usual is None:
                return Text("{table}: {card} is added.", **facts)
            return Text("{table}: {card} is left out.", **facts)
        value, usual = (
            field.told_absent() if one is None else field.told(one, names)
            for one in (self.value, self.usual)
        )
        label = field.label or self.place[-1]
        return Text("{label}: {value} (usual: {usual}).", label=label, value=value, usual=usual)

    def listed(self, told: Text, names: Names) -> Text:
        """Its words as they are said away from its card."""
        if self.card is None or isinstance(self.field, CardTable):
            return told
        return Text("{card} – {change}", card=names[self.card], change=told)


def differences(
    rules_format: RulesFormat, document: Json, preset: str | None = None
) -> list[Difference]:
    """In the order of the rules file."""
    usual = rules_format.preset(preset or rules_format.default_preset)
    names = rules_format.card_names(document), rules_format.card_names(usual)
    own_options, idle = document["options"], idle_options(rules_format, document)
    options = {key: field for key, field in rules_format.options.items() if key not in idle}
    found = list(_in_table(("options",), options, own_options, usual["options"]))
    for key, table in rules_format.tables.items():
        own, theirs = document.get(key, {}), usual.get(key, {})
        if isinstance(table, FieldTable):
            found += _in_table((key,), table.fields, own, theirs)
            continue
        for kind in {**theirs, **own}:
            place = (key, kind)
            if kind in own and kind in theirs:
                found += _in_table(place, table.figures, own[kind], theirs[kind], kind)
                found += _in_name(place, names[0][kind], names[1][kind])
            else:
                found.append(Difference(place, table, own.get(kind), theirs.get(kind), kind))
    return found


def idle_options(rules_format: RulesFormat, document: Json) -> set[str]:
    """Of each option and its list by players, the one that does not hold."""
    lists = rules_format.by_players.items()
    return {field.option if document["options"][key] else key for key, field in lists}


def nearest_preset(rules_format: RulesFormat, document: Json) -> str:
    """The preset that these rules differ from least. A record or a rules file names none."""
    presets = [rules_format.default_preset, *rules_format.presets]
    return min(presets, key=lambda preset: len(differences(rules_format, document, preset)))


def _in_table(
    place: Place, fields: Mapping[str, Field], own: Json, theirs: Json, card: str | None = None
) -> Iterator[Difference]:
    for key, field in fields.items():
        value, usual = own.get(key, field.left_out), theirs.get(key, field.left_out)
        if isinstance(field, FieldTable):
            yield from _in_table((*place, key), field.fields, value or {}, usual or {}, card)
        elif value != usual:
            yield Difference((*place, key), field, value, usual, card)


def _in_name(place: Place, name: Name, usual: Name) -> Iterator[Difference]:
    own, theirs = ({**one._asdict(), "plural": one.plural or one.en} for one in (name, usual))
    if name.en != usual.en:  # it brings a new plural, which is not worth a line
        own["plural"] = theirs["plural"]
    yield from _in_table((*place, "name"), NAME_PARTS, own, theirs, place[-1])
