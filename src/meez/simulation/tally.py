"""Running totals. They are whole numbers, so they add up alike however a run is split."""

from collections import Counter, defaultdict
from math import lcm
from typing import Any

from meez.core.game import Outcome
from meez.core.measures import Observation
from meez.simulation.seating import Seating


def whole_win(players: int) -> int:
    """The units in one win: any number of winners can share it exactly."""
    return lcm(*range(1, players + 1))


class Tally:
    """`totals[topic][key]`, where an `entry` is a bot's position in the line-up."""

    def __init__(self) -> None:
        self.games = 0
        self.decisions = 0
        self.totals: defaultdict[str, Counter[Any]] = defaultdict(Counter)

    def __add__(self, other: "Tally") -> "Tally":
        both = Tally()
        for tally in (self, other):
            both.games += tally.games
            both.decisions += tally.decisions
            for topic, counts in tally.totals.items():
                both.totals[topic].update(counts)
        return both

    def add_result(self, seating: Seating, outcome: Outcome, decisions: int) -> None:
        first, entries = seating
        totals, players = self.totals, len(entries)
        self.games += 1
        self.decisions += decisions
        totals["endings"][outcome.ending] += 1
        share = whole_win(players) // len(outcome.winners)
        for seat in outcome.winners:
            totals["wins_by_entry"][entries[seat]] += share
            totals["wins_by_place"][(seat - first) % players] += share
        points = totals["points_by_entry"]
        for entry, score in zip(entries, outcome.scores, strict=True):
            points[entry] += score

    def add_details(self, seating: Seating, outcome: Outcome, seen: Observation) -> None:
        totals = self.totals
        totals["rounds"][seen.rounds] += 1
        share = whole_win(len(seating.entries)) // len(outcome.winners)
        for seat, entry in enumerate(seating.entries):
            score = outcome.scores[seat]
            totals["scores"][score] += 1
            for part, points in outcome.parts[seat].items():
                totals["parts"][entry, part] += points
            for name, count in {**seen.counts[seat], "games": 1}.items():
                totals["counts"][entry, name] += count
            for card, copies in seen.cards[seat].items():
                totals["copies"][card] += copies
                totals["takers"][card] += 1
                totals["takers_points"][card] += score
                totals["takers_wins"][card] += share if seat in outcome.winners else 0
