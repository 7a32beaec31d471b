"""What a run says of its rules, in plain words. `docs/verdict.md` gives the method."""

from typing import NamedTuple

from meez.core.language import Language, Text
from meez.core.to_json import Json
from meez.simulation.results import Results
from meez.simulation.verdict.cards import cards_finding
from meez.simulation.verdict.finding import Finding, bot_label
from meez.simulation.verdict.length import length_finding
from meez.simulation.verdict.places import distance_from_even, places_finding
from meez.simulation.verdict.skill import skill_finding, skill_line_up

__all__ = ["Finding", "Verdict", "distance_from_even", "skill_line_up", "verdict"]


class Verdict(NamedTuple):
    findings: tuple[Finding, ...]
    note: Text  # whose play it is about

    def to_json(self, language: Language = "en") -> Json:
        findings = [finding.to_json(language) for finding in self.findings]
        return {"findings": findings, "note": self.note.tell(language)}


def verdict(results: Results, skill: Results | None = None) -> Verdict:
    """`skill` is a run of `skill_line_up`. A topic that these runs cannot speak of is left out."""
    findings = (
        places_finding(results),
        length_finding(results),
        None if skill is None else skill_finding(skill),
        cards_finding(results),
    )
    note = Text(
        "These findings come from games between bots ({bots}). People may play differently.",
        bots=[bot_label(bot) for bot in dict.fromkeys(results.bots)],
    )
    return Verdict(tuple(finding for finding in findings if finding), note)
