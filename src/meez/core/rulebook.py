"""The shape of a game's rules in words, as the command line and the rules page show them."""

from typing import NamedTuple

from meez.core.language import Name, Text


class Paragraph(NamedTuple):
    text: Text
    ruling: bool = False  # settles what the tutorial leaves open


class CardNote(NamedTuple):
    key: str  # the card's key in the rules file
    name: Name | Text
    text: Text


class Section(NamedTuple):
    key: str  # a page finds the section's picture by it
    title: Text
    paragraphs: tuple[Paragraph, ...]
    cards: tuple[CardNote, ...] = ()
