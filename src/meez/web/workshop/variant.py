"""The rules that a request to the workshop is about. The server keeps no draft."""

from typing import Any

from pydantic import Field

from meez.core.game import AnyGame
from meez.core.rulebook import CardNote
from meez.core.rules_file.differences import nearest_preset
from meez.core.user_input import fold
from meez.games.registry import game_class, installed
from meez.web.http.bodies import Body, Count, Word
from meez.web.http.limits import Rate

EDITS = Rate("edits", 300, 60)  # of a draft or a score pad


class Variant(Body):
    preset: Word | None = Field(
        None, description="What the rules were made from; if left out, the nearest preset."
    )
    rules: dict[str, Any] | None = Field(
        None, description="Complete rules, as in a record; if left out, the preset's."
    )
    players: Count | None = None

    def game(self, name: str) -> AnyGame:
        """Raises `RulesError`. Not by `game_of`, where drafts would push out tables' games."""
        kind = game_class(name)
        rules_format = kind.rules_format
        if self.rules is None:
            document = rules_format.preset(self.preset or rules_format.default_preset)
        else:
            document = rules_format.check(self.rules)
        return kind(document, kind.usual_players() if self.players is None else self.players)

    def made_from(self, game: AnyGame) -> str:
        """The preset's name."""
        if self.preset is None:
            return nearest_preset(game.rules_format, game.document)
        game.rules_format.preset(self.preset)  # refuses an unknown one
        return fold(self.preset)


def card_notes(game: AnyGame) -> dict[str, CardNote]:
    """From the rulebook, if there is one. A note has a title even for a card that has no name."""
    sections = installed(game.name).rulebook.attempt(lambda rulebook: rulebook(game))
    return {card.key: card for section in sections or () for card in section.cards}
