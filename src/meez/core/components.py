"""What a game needs on a real table, for the page that prints it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from meez.core.language import Name, Text
from meez.core.rulebook import Section

MOST_SPACES = 100  # on a track
BOARD_WIDTH, BOARD_ROWS = 4, 2  # in cards


class Figure(NamedTuple):
    """A labelled value on a card."""

    label: Text
    value: object  # a fact, as `Text` takes them
    picture: str | None = None


class Area(NamedTuple):
    """A place for cards on a board. The areas fill its rows in their order."""

    name: Text
    text: Text | None = None
    picture: str | None = None
    width: int = 1  # in cards


class Piece(NamedTuple):
    """One face, and how many of it there are. The board's `Illustration` draws every picture."""

    name: Name | Text
    copies: int = 1
    text: Text | None = None  # all that it does; a token has no room for it
    card: str | None = None  # the key, in the rules file, of the card whose picture it shows
    picture: str | None = None  # else, the board's own name for a picture
    seat: int | None = None  # whose it is, which gives it that seat's colour
    colour: str | None = None  # "#rrggbb" and dark enough for white text, if not its pile's
    label: Text | None = None  # at a card's foot, if not its pile's title
    corner: Figure | None = None
    figures: Sequence[Figure] = ()  # under a card's name
    cost: Sequence[Figure] = ()  # on a tag below
    areas: Sequence[Area] = ()  # a board's


class Pile(NamedTuple):
    """Pieces that share a back, which shows the pile's title, picture and colour."""

    title: Text
    pieces: Sequence[Piece]
    # A card is 63 by 88 mm, a token is 21 mm wide, and a board takes a sheet.
    shape: Literal["card", "token", "board"] = "card"
    picture: str | None = None
    colour: str | None = None
    note: Text | None = None  # in the list of contents
    two_sided: bool = False  # each back repeats its face instead, as on a coin


class Track(NamedTuple):
    """Numbered spaces for markers."""

    title: Text
    spaces: range
    text: Text | None = None
    goal: int | None = None  # a space that stands out
    picture: str | None = None
    colour: str | None = None


class Components(NamedTuple):
    """All that one rule set needs for its number of players."""

    piles: Sequence[Pile] | None = None  # None: a pile for each `CardTable` of the rules file
    tracks: Sequence[Track] = ()
    bring: Sequence[Text] = ()  # what cannot be printed, such as dice
    rulebook: Sequence[Section] | None = None  # if the game's own needs other words at a table
