"""The shape of a game's rules in words, as the command line and the rules page show them."""

from typing import NamedTuple

from meez.core.language import Name, Text


class Change(NamedTuple):
    """How a rule differs from the usual one. `marked_rules` finds these; a game writes none."""

    key: str  # its dotted path in the rules file
    text: Text


class Paragraph(NamedTuple):
    text: Text
    ruling: bool = False  # settles what the game's own rules leave open
    first_role: Text | None = None  # see `first_seat`
    changes: tuple[Change, ...] = ()


class CardNote(NamedTuple):
    """What one kind of card does. A board shows it with `explain(key)`."""

    key: str  # the card's key in the rules file
    name: Name | Text
    text: Text
    changes: tuple[Change, ...] = ()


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


def first_seat(text: Text, role: Text) -> Paragraph:
    """How the game picks its `role`, such as "first player". A table puts its own way instead."""
    return Paragraph(text, first_role=role)
