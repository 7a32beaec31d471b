"""The cards of a game that says nothing of its components, from its rules file alone."""

from collections.abc import Mapping, Sequence

from meez.core.components import Figure, Piece, Pile
from meez.core.game import AnyGame
from meez.core.language import Text
from meez.core.rulebook import CardNote, Section
from meez.core.rules_file.fields import CardTable, Field, Picture
from meez.core.to_json import Json

_COLOURS = ("#256b40", "#a8381b", "#1f6485", "#6b3a96", "#8f6a00", "#566270")


def described_piles(game: AnyGame, rulebook: Sequence[Section]) -> list[Pile]:
    """A pile for each `CardTable`. A card has its `count`, its figures and the rulebook's note."""
    notes = {note.key: note for section in rulebook for note in section.cards}
    tables = {
        key: one for key, one in game.rules_format.tables.items() if isinstance(one, CardTable)
    }
    return [
        Pile(
            _label(key, table),
            [_piece(game, table, kind, card, notes) for kind, card in game.document[key].items()],
            colour=_COLOURS[place % len(_COLOURS)],
        )
        for place, (key, table) in enumerate(tables.items())
    ]


def _label(key: str, field: Field) -> Text:
    return field.label or Text("{value}", value=key.replace("_", " "))


def _piece(
    game: AnyGame, table: CardTable, kind: str, card: Json, notes: Mapping[str, CardNote]
) -> Piece:
    figures = [
        Figure(_label(key, field), field.told(card[key], game.card_names))
        for key, field in table.figures.items()
        if key != "count"
        and not isinstance(field, Picture)
        and card.get(key, field.left_out) != field.left_out
    ]
    counted = table.figures.get("count")
    copies = card.get("count", counted and counted.left_out)
    note = notes.get(kind)
    return Piece(
        note.name if note else game.card_names[kind],
        copies if isinstance(copies, int) else 1,
        note.text if note else None,
        card=kind,
        figures=figures,
    )
