"""What a client is told of a test so far."""

from collections.abc import Sequence

from meez.core.game import AnyGame
from meez.core.language import LANGUAGES, Language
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
    found, differences = verdict(own, own_skill), changes(own, usual, skills) if changed else []
    # In every language, since a page keeps its last result through a change of language.
    words = {
        each: {
            "verdict": found.to_json(each),
            "changes": [one.to_json(each) for one in differences],
        }
        for each in LANGUAGES
    }
    return {
        "progress": so_far.progress,
        "games": own.games,
        **words.pop(language),
        "translations": words,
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
