"""Whether any place in the turn order is favoured."""

from meez.core.language import Text, plural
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
    distance = distance_from_even(results)
    if distance.low > 0:
        return Finding("places", "uneven", _uneven(place_shares(results)))
    if distance.high > _WIDEST_EVEN:
        return Finding(
            "places", TOO_EARLY, Text("It is too early to tell whether any place is favoured.")
        )
    text = Text(
        "The places are even to within {points} percentage points: none is shown to be favoured.",
        points=points_at_most(distance.high),
    )
    return Finding("places", "even", text)


def _uneven(shares: list[Share]) -> Text:
    even, by_place = 1 / len(shares), dict(enumerate(shares, 1))
    above = {place: share for place, share in by_place.items() if share.low > even}
    below = {place: share for place, share in by_place.items() if share.high < even}
    sentences = []
    if above:
        sentences.append(
            plural(
                "Place {places} is favoured: it wins {shares} of games.",
                "Places {places} are favoured: they win {shares} of games.",
                len(above),
                places=list(above),
                shares=[with_range(share) for share in above.values()],
            )
        )
    if below:
        sentences.append(
            plural(
                "Place {places} is at a disadvantage: it wins {shares} of games.",
                "Places {places} are at a disadvantage: they win {shares} of games.",
                len(below),
                places=list(below),
                shares=[with_range(share) for share in below.values()],
            )
        )
    return paragraph([*sentences, Text("An even share is {even}.", even=percent(even))])
