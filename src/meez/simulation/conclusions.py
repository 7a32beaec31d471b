"""What a run says of each rule set, and of all together. Every output shows these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from meez.core.language import Language, Text, plural
from meez.core.to_json import Json
from meez.simulation.batches import Job
from meez.simulation.observations import counted_cards
from meez.simulation.ranking import Ranking, rank
from meez.simulation.results import Results
from meez.simulation.summaries import Compared
from meez.simulation.verdict import Verdict, distance_from_even, skill_line_up, verdict


def with_skill_games(job: Job) -> Job:
    """With the further games that show whether skill pays, so that they keep pace with the rest."""
    further = tuple(
        variant._replace(bots=bots, for_skill=True)
        for variant, names in zip(job.variants, job.names, strict=True)
        if (bots := skill_line_up(variant.game)) and bots != names
    )
    return replace(job, variants=job.variants + further)


def conclude(job: Job, results: Sequence[Results]) -> "Conclusions":
    compared, skill, labels = dict[str, Results](), dict[str, Results](), {}
    for variant, own in zip(job.variants, results, strict=True):
        title = variant.title or variant.label
        (skill if variant.for_skill else compared)[title] = own
        labels[title] = variant.label
    return Conclusions(compared, skill, labels)


@dataclass(frozen=True)
class Conclusions:
    compared: Compared
    skill: Compared = field(default_factory=dict)  # the further games of `with_skill_games`
    # What the JSON, the CSV and the records call each rule set, if not what a reader is shown.
    labels: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def ranking(self) -> Ranking | None:
        distances = {
            label: distance_from_even(results)
            for label, results in self.compared.items()
            if results.game.players > 1
        }
        if len(distances) < 2:
            return None
        first, *others = (self.compared[label].game for label in distances)
        same = all(
            (own.players, own.as_played) == (first.players, first.as_played) for own in others
        )
        return rank(distances, same)

    @cached_property
    def verdicts(self) -> dict[str, Verdict]:
        """In the ranking's order."""
        labels = dict.fromkeys([*(self.ranking.distances if self.ranking else ()), *self.compared])
        return {label: verdict(self.compared[label], self._skill_of(label)) for label in labels}

    @property
    def notes(self) -> list[Text]:
        """Whose play the verdicts are about, and how to get the findings that they lack."""
        first = next(iter(self.verdicts))
        notes = [
            self.verdicts[first].note,
            self._skill_note(),
            next(filter(None, map(self._left_out, self.verdicts)), None),
        ]
        return [note for note in notes if note]

    def to_json(self, language: Language) -> Json:
        each = [self._one_as_json(label, language) for label in self.compared]
        if len(each) == 1:
            return each[0]
        ranking = self.ranking.to_json(language, self._label) if self.ranking else {}
        return {**each[0], "variants": each, **ranking}

    def _one_as_json(self, label: str, language: Language) -> Json:
        results, left_out = self.compared[label], self._left_out(label)
        distance = distance_from_even(results)
        return {
            "rules": self._label(label),
            **results.to_json(),
            "distance_from_even": distance.value,
            "distance_interval": distance[1:],
            "verdict": self.verdicts[label].to_json(language),
            **({"left_out": left_out.tell(language)} if left_out else {}),
            **({"skill": self.skill[label].to_json()} if label in self.skill else {}),
        }

    def _label(self, shown: str) -> str:
        return self.labels.get(shown, shown)

    def _skill_note(self) -> Text | None:
        further = min((results.games for results in self.skill.values()), default=0)
        if not further:
            return None
        games = plural("{count} further game", "{count} further games", further)
        if len(self.compared) == 1:
            return Text("Skill is judged from {games}.", games=games)
        return Text("Skill is judged from {games} under each rule set.", games=games)

    def _skill_of(self, label: str) -> Results | None:
        results = self.compared[label]
        return results if results.bots == skill_line_up(results.game) else self.skill.get(label)

    def _left_out(self, label: str) -> Text | None:
        results, questions = self.compared[label], []
        if skill_line_up(results.game) and self._skill_of(label) is None:
            questions.append(Text("whether skill pays"))
        if results.games and counted_cards(results.game) and not results.has_statistics:
            questions.append(Text("whether any card is never worth taking"))
        if not questions:
            return None
        return Text("Add --verdict to learn {questions}.", questions=questions)
