"""What a run says of each rule set, and of all together. Every output shows these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from meez.core.language import Language, Text
from meez.core.to_json import Json
from meez.simulation.batches import Job
from meez.simulation.observations import counted_cards
from meez.simulation.ranking import Ranking, rank
from meez.simulation.results import Results
from meez.simulation.summaries import Compared
from meez.simulation.verdict import Verdict, distance_from_even, skill_line_up, verdict


def by_label(job: Job, results: Sequence[Results]) -> Compared:
    return {variant.label: own for variant, own in zip(job.variants, results, strict=True)}


def skill_job(job: Job) -> Job | None:
    """The further games that show whether skill pays, or None if there are none to play."""
    variants = tuple(
        variant._replace(bots=bots)
        for variant, names in zip(job.variants, job.names, strict=True)
        if (bots := skill_line_up(variant.game)) and bots != names
    )
    return Job(variants, (), job.seed) if variants else None


@dataclass(frozen=True)
class Conclusions:
    compared: Compared
    skill: Compared = field(default_factory=dict)  # the results of `skill_job`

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
        further = min((results.games for results in self.skill.values()), default=0)
        notes = [
            self.verdicts[first].note,
            Text("Skill is judged from further games: {count}.", count=further)
            if further
            else None,
            next(filter(None, map(self._left_out, self.verdicts)), None),
        ]
        return [note for note in notes if note]

    def to_json(self, language: Language) -> Json:
        each = [self._one_as_json(label, language) for label in self.compared]
        if len(each) == 1:
            return each[0]
        ranking = self.ranking.to_json(language) if self.ranking else {}
        return {**each[0], "variants": each, **ranking}

    def _one_as_json(self, label: str, language: Language) -> Json:
        results, left_out = self.compared[label], self._left_out(label)
        distance = distance_from_even(results)
        return {
            "rules": label,
            **results.to_json(),
            "distance_from_even": distance.value,
            "distance_interval": distance[1:],
            "verdict": self.verdicts[label].to_json(language),
            **({"left_out": left_out.tell(language)} if left_out else {}),
            **({"skill": self.skill[label].to_json()} if label in self.skill else {}),
        }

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
