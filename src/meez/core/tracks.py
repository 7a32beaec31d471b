"""The score track, for any range of scores, and the round track, with their markers."""

from meez.core.components import MOST_SPACES, Piece, Pile, Track
from meez.core.counters import counter_values, unlucky
from meez.core.language import Text

_ROW = 10
_RED = "#a92525"


def score_track(lowest: int, highest: int, text: Text, goal: int | None = None) -> Track:
    """A score that the track cannot hold takes `lap_tokens`."""
    if lowest >= 0 and highest < MOST_SPACES:
        return Track(Text("Score track"), range(highest // _ROW * _ROW + _ROW), text, goal, "star")
    laps = Text("Past 99, take a +100 token and go on from 0.")
    if lowest < 0:
        laps = Text("{more} Below 0, take a −100 token and go on down from 99.", more=laps)
    whole = Text("{text} {more}", text=text, more=laps)
    return Track(Text("Score track"), range(MOST_SPACES), whole, goal, "star")


def score_markers(players: int) -> Pile:
    markers = [Piece(Text("{value}", value=seat + 1), seat=seat) for seat in range(players)]
    return Pile(Text("Score markers"), markers, "token", two_sided=True)


def lap_tokens(lowest: int, highest: int, players: int) -> Pile:
    pieces = [
        Piece(Text("+{value}", value=laps * MOST_SPACES), count * players)
        for laps, count in counter_values(highest // MOST_SPACES).items()
    ]
    pieces += [
        Piece(Text("−{value}", value=laps * MOST_SPACES), count * unlucky(players), colour=_RED)
        for laps, count in counter_values(-(lowest // MOST_SPACES)).items()
    ]
    return Pile(Text("Hundreds for the score track"), pieces, "token", "star", two_sided=True)


def round_track(rounds: int, text: Text, picture: str) -> Track:
    return Track(Text("Round track"), range(1, rounds + 1), text, rounds, picture)


def round_marker(picture: str) -> Pile:
    return Pile(Text("Round marker"), [Piece(Text("Round"))], "token", picture, two_sided=True)
