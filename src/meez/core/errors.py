"""Refusals. Each has a stable code, the facts, and words in either language."""

from typing import Any

from meez.core.language import Language, Text


class MeezError(Exception):
    """Bad input. Whatever raised it has changed nothing."""

    def __init__(self, code: str, template: str, /, **params: object) -> None:
        super().__init__(code, template)
        self.code = code
        self.text = Text(template, **params)

    @property
    def params(self) -> dict[str, Any]:
        return self.text.params

    def tell(self, language: Language = "en") -> str:
        return self.text.tell(language)

    def __str__(self) -> str:
        return self.tell()


class RulesError(MeezError):
    """A rules file, a preset's name or an option cannot be used."""


class RecordError(MeezError):
    """A record or its deal cannot be replayed."""


class UnreadableMoveError(MeezError):
    """What was sent is not shaped like a move of this game."""


class IllegalMoveError(MeezError):
    """The rules do not allow this move now."""
