"""The shape of a game's rules in words, as the command line and the rules page show them."""

from typing import NamedTuple

from meez.core.language import Name, Text


class Paragraph(NamedTuple):
    text: Text
    ruling: bool = False  # settles what the game's own rules leave open


class CardNote(NamedTuple):
    """What one kind of card does. A board shows it with `explain(key)`."""

    key: str  # the card's key in the rules file
    name: Name | Text
    text: Text


class Section(NamedTuple):
    """One titled part of the rules."""

    key: str  # a page finds the section's picture by it
    title: Text
    paragraphs: tuple[Paragraph, ...]
    cards: tuple[CardNote, ...] = ()


def section(
    key: str, title: Text, *told: Text | Paragraph | None, cards: tuple[CardNote, ...] = ()
) -> Section:
    """None stands for a paragraph that these rules have no use for."""
    paragraphs = [Paragraph(part) if isinstance(part, Text) else part for part in told if part]
    return Section(key, title, tuple(paragraphs), cards)


def ruling(text: Text) -> Paragraph:
    """A paragraph that the rules page marks as a ruling."""
    return Paragraph(text, ruling=True)
