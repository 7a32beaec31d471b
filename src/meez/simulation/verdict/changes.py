"""Where a variant plays differently from its preset, as far as the intervals bear it out."""

from collections.abc import Iterator, Mapping
from math import hypot, sqrt

from meez.core.language import Text
from meez.simulation.observations import statistics_of
from meez.simulation.results import Results, Share
from meez.simulation.verdict.cards import Standing, card_sentences, standings
from meez.simulation.verdict.finding import Finding, figure, paragraph, percent, shortened
from meez.simulation.verdict.intervals import standard_errors
from meez.simulation.verdict.length import FEWEST_GAMES, mean_of, rounds_of
from meez.simulation.verdict.places import distance_from_even, place_shares
from meez.simulation.verdict.skill import stronger_share

_LEAST_CHANGE = 0.03  # in length: no player would notice less
# Not "loses": a card whose takers lose may be about to be shown so under the other rules too.
_CARD_CHANGES: tuple[tuple[tuple[Standing, ...], str, str], ...] = (
    (("never", "rarely", "fails"), "taken_less", "taken_more"),
    (("worthless",), "worth_less", "worth_more"),
)


def changes(
    variant: Results, preset: Results, skills: tuple[Results, Results] | None = None
) -> list[Finding]:
    """Both runs have the same bots and players. `skills` are the two runs of `skill_line_up`."""
    return [
        *_places(variant, preset),
        *_length(variant, preset),
        *(_skill(*skills) if skills else ()),
        *_cards(variant, preset),
    ]


def _differ(one: Share, other: Share) -> bool:
    """By Newcombe's interval. Playing the same seeds only makes it err on the wide side."""
    lower, higher = sorted((one, other))
    return higher.value - lower.value > hypot(higher.value - higher.low, lower.high - lower.value)


def _places(variant: Results, preset: Results) -> Iterator[Finding]:
    pairs = enumerate(zip(place_shares(variant), place_shares(preset), strict=True), 1)
    moved = [
        Text(
            "Place {place} wins {now} of games instead of {before}.",
            place=place,
            now=percent(now.value),
            before=percent(before.value),
        )
        for place, (now, before) in pairs
        if _differ(now, before)
    ]
    now, before = distance_from_even(variant), distance_from_even(preset)
    if now.high < before.low:
        yield Finding("places", "more_even", paragraph([Text("The places are more even."), *moved]))
    elif now.low > before.high:
        yield Finding("places", "less_even", paragraph([Text("The places are less even."), *moved]))
    elif moved:
        yield Finding("places", "shifted", paragraph(moved))


def _length(variant: Results, preset: Results) -> Iterator[Finding]:
    if min(variant.games, preset.games) < FEWEST_GAMES:
        return
    rounds = rounds_of(variant), rounds_of(preset)
    decisions = variant.games_by_decisions, preset.games_by_decisions
    for counts, unit in ((rounds, 1), (decisions, variant.game.players)):
        if not all(counts) or not _means_differ(*counts):
            continue
        now, before = (round(mean_of(own) / unit, 1) for own in counts)
        if abs(now - before) > _LEAST_CHANGE * before:
            facts = {"now": figure(now), "before": figure(before)}
            text = (
                Text("The mean number of rounds is {now} instead of {before}.", **facts)
                if counts is rounds
                else Text("A player makes {now} decisions instead of {before}.", **facts)
            )
            yield Finding("length", "longer" if now > before else "shorter", text)
            return


def _means_differ(one: Mapping[int, int], other: Mapping[int, int]) -> bool:
    return abs(mean_of(one) - mean_of(other)) > hypot(_margin(one), _margin(other))


def _margin(counts: Mapping[int, int]) -> float:
    games, mean = sum(counts.values()), mean_of(counts)
    variance = sum(count * (length - mean) ** 2 for length, count in counts.items()) / (games - 1)
    return standard_errors(games, figures=2) * sqrt(variance / games)


def _skill(variant: Results, preset: Results) -> Iterator[Finding]:
    now, before = stronger_share(variant), stronger_share(preset)
    if _differ(now, before):
        text = Text(
            "The stronger bot wins {now} of games instead of {before}.",
            now=percent(now.value),
            before=percent(before.value),
        )
        yield Finding("skill", "pays_more" if now > before else "pays_less", text)


def _cards(variant: Results, preset: Results) -> Iterator[Finding]:
    now, before = standings(variant), standings(preset)
    labels = statistics_of(variant.game).card_labels(variant.game)
    were_fine = {card: now[card] for card in now if before.get(card) == "taken"}
    for faults, worse, better in _CARD_CHANGES:
        if sentences := card_sentences(variant, were_fine, *faults):
            closing = Text("That is not so under the original rules.")
            yield Finding("cards", worse, paragraph([*sentences, closing]))
        mended = [card for card in now if now[card] == "taken" and before.get(card) in faults]
        if mended:
            cards = shortened([labels[card] for card in mended])
            yield Finding("cards", better, Text("No longer looks useless: {cards}.", cards=cards))
