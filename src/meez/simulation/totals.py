"""Running totals. They are whole numbers, so they add up alike however a run is split."""

from collections import Counter, defaultdict
from math import lcm
from typing import Any

from meez.core.game import Outcome
from meez.simulation.observations import Observed
from meez.simulation.seating import Seating


def whole_win(players: int) -> int:
    """The units in one win: any number of winners can share it exactly."""
    return lcm(*range(1, players + 1))


class Totals:
    """`by_topic[topic][key]`, where an `entry` is a bot's position in the line-up."""

    def __init__(self) -> None:
        self.games = 0
        self.decisions = 0
        self.by_topic: defaultdict[str, Counter[Any]] = defaultdict(Counter)

    def __add__(self, other: "Totals") -> "Totals":
        both = Totals()
        for totals in (self, other):
            both.games += totals.games
            both.decisions += totals.decisions
            for topic, counts in totals.by_topic.items():
                both.by_topic[topic].update(counts)
        return both

    def add_result(self, seating: Seating, outcome: Outcome, decisions: int) -> None:
        first, entries = seating
        by_topic, players = self.by_topic, len(entries)
        self.games += 1
        self.decisions += decisions
        by_topic["decisions"][decisions] += 1
        by_topic["endings"][outcome.ending] += 1
        share = whole_win(players) // len(outcome.winners)
        for seat in outcome.winners:
            by_topic["wins_by_entry"][entries[seat]] += share
            by_topic["wins_by_place"][(seat - first) % players] += share
        points = by_topic["points_by_entry"]
        for entry, score in zip(entries, outcome.scores, strict=True):
            points[entry] += score

    def add_details(self, seating: Seating, outcome: Outcome, seen: Observed) -> None:
        by_topic = self.by_topic
        if seen.rounds is not None:
            by_topic["rounds"][seen.rounds] += 1
        taken = set[str]().union(*seen.cards, seen.paid or ())
        tried = taken.union(seen.tried or ())
        by_topic["games_taken"].update(taken)
        if seen.offered is not None:
            by_topic["games_offered"].update(tried.union(seen.offered))
        if seen.tried is not None:
            by_topic["games_tried"].update(tried)
        if seen.paid is not None:
            by_topic["games_paid"].update(set(seen.paid))
        share = whole_win(len(seating.entries)) // len(outcome.winners)
        for seat, entry in enumerate(seating.entries):
            score = outcome.scores[seat]
            by_topic["scores"][score] += 1
            for part, points in outcome.parts[seat].items():
                by_topic["parts"][entry, part] += points
            for name, count in {**seen.counts[seat], "games": 1}.items():
                by_topic["counts"][entry, name] += count
            for card, copies in seen.cards[seat].items():
                by_topic["copies"][card] += copies
                by_topic["takers"][card] += 1
                by_topic["takers_points"][card] += score
                by_topic["takers_wins"][card] += share if seat in outcome.winners else 0
