"""Whether any place in the turn order is favoured."""

from meez.core.language import Text
from meez.simulation.results import Results, Share
from meez.simulation.verdict.finding import (
    TOO_EARLY,
    Finding,
    paragraph,
    percent,
    points_at_most,
    with_range,
)
from meez.simulation.verdict.intervals import lasting_share

_WIDEST_EVEN = 0.08  # "even to within" more than this would say nothing
_SLIGHT = 1 / 3  # of an even share, and no more than the widest even


def place_shares(results: Results) -> list[Share]:
    """Each place's share of the wins, with the interval that the verdict goes by."""
    games, players = results.games, results.game.players
    figures = 1 if players == 2 else players  # of two shares, each gives the other
    return [lasting_share(own.value * games, games, figures) for own in results.win_share_by_place]


def distance_from_even(results: Results) -> Share:
    """The largest gap between a place's share and an even share. Luck alone leaves some."""
    even, shares = 1 / results.game.players, place_shares(results)
    return Share(
        max(abs(share.value - even) for share in shares) if results.games else 0.0,
        max(max(0.0, share.low - even, even - share.high) for share in shares),
        max(max(share.high - even, even - share.low) for share in shares),
    )


def places_finding(results: Results) -> Finding | None:
    if results.game.players == 1:
        return None
    distance, even = distance_from_even(results), 1 / results.game.players
    points = points_at_most(distance.high)
    if distance.low > 0:
        uneven = _uneven(place_shares(results))
        if distance.high > min(_WIDEST_EVEN, _SLIGHT * even):
            return Finding("places", "uneven", uneven)
        near = Text(
            "The places are nearly even, to within {points} percentage points.", points=points
        )
        return Finding("places", "nearly_even", paragraph([near, uneven]))
    if distance.high <= _WIDEST_EVEN:
        text = Text(
            "The places are even to within {points} percentage points: "
            "none is shown to be favoured.",
            points=points,
        )
        return Finding("places", "even", text)
    early = [Text("It is too early to tell whether any place is favoured.")]
    if distance.high < even:  # a test may end here, and should say what it has shown
        early.append(
            Text("None is more than {points} percentage points from an even share.", points=points)
        )
    return Finding("places", TOO_EARLY, paragraph(early))


def _uneven(shares: list[Share]) -> Text:
    even, by_place = 1 / len(shares), dict(enumerate(shares, 1))
    above = {place: share for place, share in by_place.items() if share.low > even}
    below = {place: share for place, share in by_place.items() if share.high < even}
    sentences = [
        Text(
            "Place {place} has an edge: it wins {share} of games.",
            place=place,
            share=with_range(share),
        )
        for place, share in above.items()
    ]
    if len(below) > 1:
        sentences.append(
            Text(
                "Places {places} are at a disadvantage: none won more than {most} of these games.",
                places=list(below),
                most=percent(max(share.value for share in below.values())),
            )
        )
    elif below:
        [(place, share)] = below.items()
        sentences.append(
            Text(
                "Place {place} is at a disadvantage: it wins {share} of games.",
                place=place,
                share=with_range(share),
            )
        )
    return paragraph([*sentences, Text("An even share is {even}.", even=percent(even))])
