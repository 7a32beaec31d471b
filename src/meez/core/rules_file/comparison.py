"""A difference in words that name the preset, and say what each side's figure comes to."""

from meez.core.language import Text
from meez.core.rules_file.differences import Difference
from meez.core.rules_file.fields import ByPlayers, CardTable, Names, Number
from meez.core.rules_file.format import RulesFormat
from meez.core.to_json import Json


class Comparison:
    """Words the differences between these rules and this preset."""

    def __init__(self, rules_format: RulesFormat, document: Json, preset: str) -> None:
        self._fields = rules_format.options
        self._title = rules_format.presets[preset].title
        self._options = document["options"], rules_format.preset(preset)["options"]

    def told(self, one: Difference, names: Names) -> Text:
        if isinstance(one.field, CardTable):
            return self._card(one, names)
        label, (value, usual) = self._by_players(one, names) or _figures(one, names)
        return Text(
            "{label}: {value} ({preset}: {usual}).",
            label=label,
            value=value,
            preset=self._title,
            usual=usual,
        )

    def _card(self, one: Difference, names: Names) -> Text:
        table = one.field.label or one.place[-2]
        facts = {"table": table, "card": names[one.place[-1]], "preset": self._title}
        if one.usual is None:
            return Text("{table}: “{card}” is in these rules, but not in “{preset}”.", **facts)
        return Text("{table}: “{card}” is in “{preset}”, but not in these rules.", **facts)

    def _by_players(self, one: Difference, names: Names) -> tuple[object, list[object]] | None:
        """An option and its list by players as one figure, where either side has such a list."""
        for key, field in self._fields.items():
            if (
                isinstance(field, ByPlayers)
                and one.place in (("options", key), ("options", field.option))
                and any(options[key] for options in self._options)
            ):
                label = self._fields[field.option].label or field.option
                return label, [_spread(field, key, options, names) for options in self._options]
        return None


def _spread(field: ByPlayers, key: str, options: Json, names: Names) -> Text:
    if not options[key]:
        return Text("always {value}", value=field.item.told(options[field.option], names))
    return Text(
        "{values} for {least} to {most} players",
        values=field.told(options[key], names),
        least=field.counts[0],
        most=field.counts[-1],
    )


def _figures(one: Difference, names: Names) -> tuple[object, list[object]]:
    field, values = one.field, (one.value, one.usual)
    told = [field.told_absent() if value is None else field.told(value, names) for value in values]
    if isinstance(field, Number) and field.zero:
        return field.zero.label, [field.zero.meaning if value == 0 else value for value in told]
    return field.label or one.place[-1], told
