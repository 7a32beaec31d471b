"""A draft as the editor gets it. All of it comes from the rules file's own fields."""

import re
from collections import Counter
from collections.abc import Mapping

from meez.core.language import LANGUAGES, Language, Name, Text, tell
from meez.core.rules_file.comparison import Comparison
from meez.core.rules_file.differences import NAME_PARTS, Difference
from meez.core.rules_file.fields import (
    ByPlayers,
    CardTable,
    Choice,
    Field,
    FieldTable,
    Key,
    ListOf,
    Names,
    Number,
    Picture,
)
from meez.core.rules_file.writer import write_changes
from meez.core.to_json import Json
from meez.core.user_input import fold
from meez.web.workshop.drafts import Draft, plainest


def told_draft(draft: Draft, language: Language) -> Json:
    notes, titles, fields = draft.notes, draft.titles, _Fields(draft, language)
    compared = Comparison(draft.format, draft.rules, draft.preset)
    sound = draft.game is not None and not draft.faults

    twins, usual_names = _twins(draft), draft.format.card_names(draft.usual)

    def told_change(one: Difference) -> Json:
        # A card that is renamed goes by its old name, or the line would say the new one twice.
        known = {**titles, **usual_names} if one.place[2:3] == ("name",) else titles
        text = one.listed(compared.told(one, titles), known).tell(language)
        return {"place": one.place, "text": text, "undo": draft.undoing(one.place)}

    return {
        "preset": draft.preset,
        "rules": draft.rules,
        "usual": draft.usual,
        "tables": [
            fields.told(key, table)
            for key, table in draft.format.whole_file.fields.items()
            if isinstance(table, CardTable) or (isinstance(table, FieldTable) and table.fields)
        ],
        "new_name": {each: Text("Card").tell(each) for each in LANGUAGES},
        "card_names": {key: name.tell(language) for key, name in draft.names.items()},
        "cards": {
            key: {
                "title": titles[key].tell(language),
                "name": name._asdict(),
                "note": notes[key].text.tell(language) if key in notes and draft.game else None,
                "warning": twins[key].tell(language) if key in twins else None,
            }
            for key, name in draft.names.items()
        },
        "changes": [*map(told_change, draft.changes)],
        "faults": [
            {"places": places, "text": _with_labels(text, draft.format.options, language)}
            for places, text in draft.faults
        ],
        "notes": [
            *dict.fromkeys(note.tell(language) for note in (*twins.values(), *_warnings(draft)))
        ]
        if sound
        else [],
        "file": write_changes(draft.format, draft.rules, draft.preset) if sound else None,
    }


def _twins(draft: Draft) -> dict[str, Text]:
    """A warning for each card whose name another has too, in either language."""
    names = draft.format.card_names(draft.rules)
    twins = {}
    for language in LANGUAGES:
        counts = Counter(fold(name.tell(language)) for name in names.values())
        for key, name in names.items():
            if counts[fold(told := name.tell(language))] > 1:
                twins[key] = Text("More than one card is called “{name}”.", name=told)
    return twins


def _warnings(draft: Draft) -> list[Text]:
    warnings = [draft.game and draft.game.caveat()]
    if unfit := draft.unfit_counts():
        warnings.append(Text("These rules do not work for {counts} players.", counts=unfit))
    return [warning for warning in warnings if warning]


def _with_labels(text: Text, options: Mapping[str, Field], language: Language) -> str:
    """A game's refusal names an option by its key, which this page shows nowhere."""

    def label(word: re.Match[str]) -> str:
        option = options.get(word[0])
        is_english = language == "en" and "_" not in word[0]
        if option is None or option.label is None or is_english:
            return word[0]
        return Text("“{label}”", label=option.label).tell(language)

    return re.sub("[a-z0-9_]+", label, text.tell(language))


class _Fields:
    def __init__(self, draft: Draft, language: Language) -> None:
        self._draft, self._language = draft, language
        default = draft.format.preset(draft.format.default_preset)
        self._names: Names = {**draft.format.card_names(default), **draft.names}

    def told(self, key: str, field: Field) -> Json:
        label = Text("Options") if field.label is None and key == "options" else field.label
        return {
            "key": key,
            "label": label.tell(self._language) if label else key.replace("_", " "),
            "optional": field.optional,
            "left_out": field.left_out if field.default is None else field.default,
            **self._own(key, field),
        }

    def _own(self, key: str, field: Field) -> Json:
        if isinstance(field, Number):
            return {"kind": "number", "least": field.least, "most": field.greatest}
        if isinstance(field, Choice | Picture):
            kind = "picture" if isinstance(field, Picture) else "choice"
            return {"kind": kind, "choices": self._choices(field, list(field.choices))}
        if isinstance(field, Key) and (offered := field.offered(self._draft.rules)) is not None:
            gone = sorted({*self._draft.named_by(field)} - {*offered})
            choices = self._choices(field, list(offered))
            choices += [one | {"gone": True} for one in self._choices(field, gone)]
            return {"kind": "choice", "choices": choices}
        if isinstance(field, ListOf):
            return {"kind": "list", "item": self.told(key, field.item), "most": field.most}
        if isinstance(field, ByPlayers):
            item = self.told(key, field.item)
            return {
                "kind": "by_players",
                "item": item,
                "of": field.option,
                "counts": [*field.counts],
            }
        if isinstance(field, FieldTable):
            return {"kind": "table", "fields": self._each(field.fields)}
        if isinstance(field, CardTable):
            return {
                "kind": "cards",
                "fields": self._each(field.figures),
                "name_fields": self._each(NAME_PARTS) if self._has_names(key) else [],
                "most": field.most,
                "blank": plainest(field.card, self._draft.rules),
            }
        return {"kind": "text"}

    def _each(self, fields: Mapping[str, Field]) -> list[Json]:
        return [self.told(key, field) for key, field in fields.items()]

    def _choices(self, field: Field, values: list[str]) -> list[Json]:
        labels = [tell(field.told(value, self._names), self._language) for value in values]
        return [{"value": v, "label": label} for v, label in zip(values, labels, strict=True)]

    def _has_names(self, table: str) -> bool:
        """Cards that have no name, but a title in the rulebook, would show a new one nowhere."""
        usual = self._draft.usual.get(table, {})
        names = self._draft.format.card_names(self._draft.usual)
        return not usual or any(
            names[key].fa != key.replace("_", " ") or isinstance(self._draft.titles[key], Name)
            for key in usual
        )
