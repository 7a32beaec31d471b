"""Rules that someone is still editing: every fault, where it stands, and how to undo it."""

from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

from meez.core.errors import RulesError
from meez.core.game import AnyGame
from meez.core.language import Text
from meez.core.rules_file.differences import Difference, differences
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
from meez.core.rules_file.places import Place, value_at, with_value
from meez.core.to_json import Json
from meez.web.workshop.variant import card_notes

# Finding the changes behind a refusal builds the game again for each.
_MOST_SUSPECTS = 24


class Fault(NamedTuple):
    places: tuple[Place, ...]  # none if no change is to blame, as when too many play
    text: Text


class Draft:
    """`rules` has a usable value in place of each wrong one, so the cards can still be drawn."""

    def __init__(self, kind: type[AnyGame], typed: Json, preset: str, players: int) -> None:
        """Raises `RulesError` for what no editor could show, such as an unknown key."""
        self.kind, self.preset, self.players = kind, preset, players
        self.format = kind.rules_format
        self.usual = self.format.preset(preset)
        self.faults: list[Fault] = []
        for place, field, value in list(_figures(self.format.whole_file, typed, ())):
            if place != ("game",) and (text := _complaint(field, value, place)):
                self.faults.append(Fault((place,), text))
                typed = self._usable(typed, place, field)
        self.mended = [fault.places[0] for fault in self.faults]
        self.rules = self.format.check(typed)
        self.names = {**self.format.card_names(self.usual), **self.format.card_names(self.rules)}
        self.changes = differences(self.format, self.rules, preset)
        built, usual = self._built(self.rules, players), self._built(self.usual, players)
        self.game = None if isinstance(built, RulesError) else built
        # The preset's too, for a card that is gone, and for while the rules cannot be played.
        games = [game for game in (usual, built) if not isinstance(game, RulesError)]
        self.notes = {key: note for game in games for key, note in card_notes(game).items()}
        self.titles: Names = self.names | {key: note.name for key, note in self.notes.items()}
        if isinstance(built, RulesError):
            if built.code == "player_count":
                raise built
            blamed = self._blamed(built)
            missing = list(self._missing_cards(blamed.places))
            self.faults += missing or [self._with_its_figure(blamed, built)]

    def undoing(self, place: Place) -> list[tuple[Place, Any]]:
        """The values that put a place back as the preset has it; None takes one out."""
        places = [place]
        for key, field in self.format.by_players.items():
            pair: list[Place] = [("options", key), ("options", field.option)]
            places = pair if place in pair else places
        return [(each, value_at(self.usual, each)) for each in places]

    def unfit_counts(self) -> list[int]:
        """The other numbers of players, where these rules cannot be dealt or played."""
        others = [count for count in self.kind.player_counts if count != self.players]
        return [count for count in others if isinstance(self._built(self.rules, count), RulesError)]

    def _undone(self, rules: Json, place: Place) -> Json:
        return reduce(lambda done, step: with_value(done, *step), self.undoing(place), rules)

    def _usable(self, typed: Json, place: Place, field: Field) -> Json:
        if field.optional or value_at(self.usual, place) is not None:
            return self._undone(typed, place)
        return with_value(typed, place, plainest(field, self.usual))

    def named_by(self, key: Key) -> list[str]:
        """All that the draft's figures of this kind name."""
        return [one for _, field, values in self._keys() if _item(field) is key for one in values]

    def _keys(self) -> Iterator[tuple[Place, Field, list[str]]]:
        for place, field, value in _figures(self.format.whole_file, self.rules, ()):
            if isinstance(_item(field), Key):
                yield place, field, value if isinstance(value, list) else [value]

    def _missing_cards(self, blamed: tuple[Place, ...]) -> Iterator[Fault]:
        """A fault for each figure that names a card which it cannot have."""
        # A card that was taken out has nowhere to show a mark.
        standing = [at for at in blamed if value_at(self.rules, at[:2]) is not None]
        for place, field, values in self._keys():
            key = _item(field)
            offered = key.offered(self.rules) if isinstance(key, Key) else None
            if gone := [one for one in values if offered is not None and one not in offered]:
                card = self.titles.get(place[1]) if len(place) > 2 else None
                text = Text(
                    "“{holder}” names {cards}, which these rules do not allow there.",
                    holder=card or field.label or place[-1],
                    cards=[key.told(one, self.names) for one in gone],
                )
                yield Fault(tuple(dict.fromkeys([place, *standing])), text)

    def _blamed(self, error: RulesError) -> Fault:
        """A change has a part in the refusal if undoing it alone ends or alters that."""

        def has_part(change: Difference) -> bool:
            without = self._built(self._undone(self.rules, change.place), self.players)
            return str(without) != str(error)

        suspects = [change for change in self.changes if not _is_looks(change)][:_MOST_SUSPECTS]
        facts = {key: self._named(fact) for key, fact in error.params.items()}
        places = tuple(change.place for change in suspects if has_part(change))
        return Fault(places, Text(error.text.template, **facts))

    def _with_its_figure(self, fault: Fault, error: RulesError) -> Fault:
        """The figure that a refusal speaks of may be unchanged, and still the one to mend."""
        figure = self._card_figure(error.params.get("key"))
        if figure is None:
            return fault
        return fault._replace(places=tuple(dict.fromkeys([figure[0], *fault.places])))

    def _named(self, fact: object) -> object:
        """A refusal names cards and figures by their keys, which the page shows nowhere."""
        if figure := self._card_figure(fact):
            (_, card, key), field = figure
            return Text("“{label}” ({card})", label=field.label or key, card=self.titles[card])
        return self.titles.get(fact, fact) if isinstance(fact, str) else fact

    def _card_figure(self, fact: object) -> tuple[tuple[str, str, str], Field] | None:
        """What a key such as `goods.silk.value` names."""
        if isinstance(fact, str) and fact.count(".") == 2:
            name, card, key = fact.split(".")
            table = self.format.tables.get(name)
            if isinstance(table, CardTable) and card in self.rules[name] and key in table.figures:
                return (name, card, key), table.figures[key]
        return None

    def _built(self, rules: Json, players: int) -> AnyGame | RulesError:
        try:
            return self.kind(self.format.check(rules), players)
        except RulesError as error:
            return error


def plainest(field: Field, rules: Json) -> Any:
    """A value that the field takes."""
    if isinstance(field, Key):
        return (field.offered(rules) or ["none"])[0]
    if isinstance(field, Number):
        return field.least
    if isinstance(field, Choice | Picture):
        return next(iter(field.choices))
    if isinstance(field, FieldTable):
        return {key: plainest(one, rules) for key, one in field.fields.items() if not one.optional}
    return [] if isinstance(field, ListOf | ByPlayers) else "none"


def _figures(field: Field, value: Any, place: Place) -> Iterator[tuple[Place, Field, Any]]:
    """Each value that is no table. What does not fit the file's shape is left for `check`."""
    if not isinstance(field, FieldTable | CardTable):
        yield place, field, value
    elif isinstance(value, dict) and (isinstance(field, FieldTable) or len(value) <= field.most):
        for key, item in value.items():
            if own := field.card if isinstance(field, CardTable) else field.fields.get(key):
                yield from _figures(own, item, (*place, key))


def _item(field: Field) -> Field:
    return field.item if isinstance(field, ListOf | ByPlayers) else field


def _complaint(field: Field, value: Any, place: Place) -> Text | None:
    """Beside its field, a fault needs no key: only the limits."""
    try:
        field.read(value, ".".join(place))
    except RulesError as error:
        item = _item(field)
        if error.code == "too_many":
            return Text("Give at most {most} of them.", most=error.params["most"])
        if isinstance(item, Number):
            limits = {"least": item.least, "most": item.greatest}
            if item is field:
                return Text("Give a whole number from {least} to {most}.", **limits)
            return Text("Each must be a whole number from {least} to {most}.", **limits)
        if error.code == "wrong_type":
            return Text("This must be {expected}.", expected=error.params["expected"])
        return error.text
    return None


def _is_looks(change: Difference) -> bool:
    return isinstance(change.field, Picture) or change.place[2:3] == ("name",)
