"""The rule sets of a comparison, by how even their places are."""

from collections.abc import Mapping
from typing import NamedTuple

from meez.core.language import Language, Text
from meez.core.to_json import Json
from meez.simulation.figures import Series, Summary
from meez.simulation.results import Share


class Ranking(NamedTuple):
    distances: dict[str, Share]  # from even, by the rule set's label, the smallest first

    @property
    def first(self) -> str:
        return next(iter(self.distances))

    @property
    def rivals(self) -> list[str]:
        """Those whose intervals overlap the first one's."""
        (_, best), *others = self.distances.items()
        return [label for label, distance in others if distance.low <= best.high]

    @property
    def text(self) -> Text:
        if not self.rivals:
            return Text("The fairest rule set is “{rules}”.", rules=self.first)
        if len(self.rivals) == len(self.distances) - 1:
            return Text(
                "These games do not show which rule set is fairest. “{rules}” came closest to "
                "even, but cannot be told apart from any other. More games may settle it.",
                rules=self.first,
            )
        return Text(
            "“{rules}” came closest to even, but these games cannot tell it apart from {rivals}. "
            "It is fairer than the rest.",
            rules=self.first,
            rivals=[Text("“{rules}”", rules=label) for label in self.rivals],
        )

    @property
    def summary(self) -> Summary:
        note = Text(
            "The largest gap between a place's share of the wins and an even share, with its "
            "range. Luck alone leaves some."
        )
        series = [Series("", list(self.distances.values()))]
        return Summary(Text("Distance from even"), note, list(self.distances), series, shares=True)

    def to_json(self, language: Language) -> Json:
        return {
            "ranking": list(self.distances),
            "fairest": {
                "rules": self.first,
                "cannot_be_told_from": self.rivals,
                "text": self.text.tell(language),
            },
        }


def rank(distances: Mapping[str, Share]) -> Ranking:
    return Ranking(dict(sorted(distances.items(), key=lambda pair: pair[1].value)))
