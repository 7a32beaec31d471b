"""The rule sets of a comparison, by how even their places are."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from meez.core.language import Language, Text
from meez.core.to_json import Json
from meez.simulation.figures import Series, Summary
from meez.simulation.results import Share
from meez.simulation.verdict.finding import paragraph, shortened


class Ranking(NamedTuple):
    distances: dict[str, Share]  # from even, by the rule set's label, the smallest first
    same_rules: bool = False  # whether they are all one rule set under several labels

    @property
    def first(self) -> str:
        return next(iter(self.distances))

    @property
    def tied(self) -> list[str]:
        """The first, and those whose distance is written the same, unless it is shown to differ."""
        best = self.distances[self.first]
        return [
            label
            for label, own in self.distances.items()
            if f"{own.value:.1%}" == f"{best.value:.1%}" and own.low <= best.high
        ]

    @property
    def rivals(self) -> list[str]:
        """The others whose intervals overlap that of one tied for first."""
        reach = max(self.distances[label].high for label in self.tied)
        _, *others = self.distances.items()
        return [label for label, distance in others if distance.low <= reach]

    @property
    def text(self) -> Text:
        if self.same_rules:
            return Text("These rule sets are the same, so none is fairer than another.")
        tied, rivals = self.tied, self.rivals
        if not rivals:
            return Text("The fairest rule set is “{rules}”.", rules=self.first)
        beaten = [label for label in self.distances if label not in (self.first, *rivals)]
        if not beaten:
            return paragraph(
                [
                    Text("These games do not show which rule set is fairest."),
                    self._closest(),
                    Text("More games may settle it."),
                ]
            )
        facts = {"rules": _quoted(tied), "others": _quoted(beaten)}
        sentences = [
            Text("{rules} came closest to even, and is fairer than {others}.", **facts)
            if len(tied) == 1
            else Text("{rules} tied for closest to even, and are fairer than {others}.", **facts)
        ]
        if close := [label for label in rivals if label not in tied]:
            sentences.append(
                Text(
                    "These games cannot tell {rules} apart from {rivals}.",
                    rules=_quoted(tied) if len(tied) == 1 else Text("those that tied"),
                    rivals=_quoted(close),
                )
            )
        return paragraph(sentences)

    def _closest(self) -> Text:
        tied = self.tied
        if len(tied) == len(self.distances):
            return Text("They came equally close to even.")
        if len(tied) > 1:
            return Text("{rules} tied for closest to even, perhaps by luck.", rules=_quoted(tied))
        return Text("{rules} came closest to even, perhaps by luck.", rules=_quoted(tied))

    @property
    def summary(self) -> Summary:
        note = Text(
            "The largest gap between a place's share of the wins and an even share, with its "
            "range. Even fair rules show some gap, by luck."
        )
        series = [Series("", list(self.distances.values()))]
        return Summary(Text("Distance from even"), note, list(self.distances), series, shares=True)

    def to_json(self, language: Language, label: Callable[[str], str]) -> Json:
        return {
            "ranking": list(map(label, self.distances)),
            "fairest": {
                "rules": label(self.first),
                "tied_with": list(map(label, self.tied[1:])),
                "cannot_be_told_from": list(map(label, self.rivals)),
                "text": self.text.tell(language),
            },
        }


def rank(distances: Mapping[str, Share], same_rules: bool = False) -> Ranking:
    # Rounded, or the last bits of a float would order those that tie.
    ordered = sorted(distances.items(), key=lambda pair: round(pair[1].value, 12))
    return Ranking(dict(ordered), same_rules)


def _quoted(labels: Sequence[str]) -> list[object]:
    return shortened([Text("“{rules}”", rules=label) for label in labels])
