"""The score, its parts, and why the game ends."""

from collections.abc import Callable
from operator import attrgetter

from meez.core.game import Outcome, decide_outcome
from meez.core.language import Text
from meez.games.taverns.cards import Rules
from meez.games.taverns.state import Tavern

SCORE_LABELS = {
    "guests": Text("Guests served"),
    "cards": Text("Cards, during play"),
    "end_points": Text("Cards, at the end"),
    "per_guests": Text("Cards, for the number of guests"),
}
TIE_BREAK_LABEL = Text("coins")
ENDING_LABELS = {
    "points": Text("A tavern has reached the target."),
    "rounds": Text("The last round has been played."),
    "guests": Text("The pile of guests has run out."),
}

_points: Callable[[Tavern], int] = attrgetter("points")


def score_parts(rules: Rules, tavern: Tavern) -> dict[str, int]:
    in_play = at_the_end = per_guests = 0
    for key in tavern.fittings.cards:
        card = rules.cards[key]
        in_play += card.points
        at_the_end += card.end_points
        if card.point_per_guests:
            per_guests += len(tavern.served) // card.point_per_guests
    return {
        "guests": tavern.points - in_play,
        "cards": in_play,
        "end_points": at_the_end,
        "per_guests": per_guests,
    }


def is_last_round(rules: Rules, taverns: tuple[Tavern, ...], number: int) -> bool:
    return number >= rules.max_rounds or _target_reached(rules, taverns)


def tie_break_figures(taverns: tuple[Tavern, ...]) -> list[int]:
    return [tavern.coins for tavern in taverns]


def final_outcome(rules: Rules, taverns: tuple[Tavern, ...], number: int) -> Outcome:
    if _target_reached(rules, taverns):
        ending = "points"
    else:
        ending = "rounds" if number >= rules.max_rounds else "guests"
    parts = tuple([score_parts(rules, tavern) for tavern in taverns])
    return decide_outcome(parts, tie_break_figures(taverns), ending)


def _target_reached(rules: Rules, taverns: tuple[Tavern, ...]) -> bool:
    return max(map(_points, taverns)) >= rules.target_points
