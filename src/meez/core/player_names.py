"""Words about a player, written where the table's names are not known: in a hint, or of a move."""

from collections.abc import Sequence

from meez.core.language import Text


class PlayerName(Text):
    """A fact for a `Text`. It reads "Player 2" until `with_names` puts the name in its place."""

    __slots__ = ("seat",)

    def __init__(self, seat: int) -> None:
        super().__init__("Player {number}", number=seat + 1)
        self.seat = seat


def with_names(text: Text, names: Sequence[str | Text]) -> Text:
    def named(fact: object) -> object:
        if isinstance(fact, PlayerName):
            return names[fact.seat] if fact.seat < len(names) else fact
        if isinstance(fact, Text):
            return with_names(fact, names)
        return list(map(named, fact)) if isinstance(fact, list) else fact

    return Text(text.template, **{key: named(fact) for key, fact in text.params.items()})
