"""What a client is told of a test so far."""

from collections.abc import Sequence

from meez.core.game import AnyGame
from meez.core.language import Language
from meez.core.to_json import Json
from meez.simulation.results import Results
from meez.simulation.verdict import verdict
from meez.simulation.verdict.changes import changes
from meez.simulation.verdict.length import mean_of, rounds_of
from meez.simulation.verdict.places import place_shares
from meez.simulation.verdict.skill import stronger_share
from meez.web.workshop.playtests import SoFar


def told(games: Sequence[AnyGame], so_far: SoFar, language: Language) -> Json:
    """`games` are the variant and its preset, or the preset alone."""
    runs = [tally.results(game) for game, tally in zip(games, so_far.tallies, strict=True)]
    (own, own_skill), (usual, usual_skill) = runs[0], runs[-1]
    skills = (own_skill, usual_skill) if own_skill and usual_skill else None
    changed = len(games) > 1
    return {
        "progress": so_far.progress,
        "games": own.games,
        "verdict": verdict(own, own_skill).to_json(language),
        "changes": [one.to_json(language) for one in changes(own, usual, skills)]
        if changed
        else [],
        "variant": _figures(own, own_skill) if changed else None,
        "preset": _figures(usual, usual_skill),
    }


def _figures(results: Results, skill: Results | None) -> Json:
    games, rounds = results.games, rounds_of(results)
    return {
        "places": place_shares(results),
        "rounds": mean_of(rounds) if rounds else None,
        "decisions": results.decisions / games / results.game.players if games else None,
        "score": results.mean_score[0] if games else None,
        "skill": stronger_share(skill) if skill and skill.games else None,
    }
