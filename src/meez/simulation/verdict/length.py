"""How long a game is."""

from collections.abc import Mapping
from itertools import accumulate
from statistics import fmean

from meez.core.language import Text, plural
from meez.simulation.results import Results
from meez.simulation.verdict.finding import TOO_EARLY, Finding, paragraph, percent

FEWEST_GAMES = 20
_TAIL = 0.05


def rounds_of(results: Results) -> dict[int, int]:
    return results.rounds if results.has_statistics else {}


def mean_of(counts: Mapping[int, int]) -> float:
    return fmean(counts.keys(), counts.values())


def length_finding(results: Results) -> Finding:
    if results.games < FEWEST_GAMES:
        return Finding("length", TOO_EARLY, Text("It is too early to tell how long a game is."))
    each = results.decisions / results.games / results.game.players
    decisions = plural(
        "A player makes about {count} decision in a game.",
        "A player makes about {count} decisions in a game.",
        round(each),
    )
    rounds = rounds_of(results)
    sentences = [_in_rounds(rounds), decisions] if rounds else [decisions]
    if rounds and each < mean_of(rounds) / 2:
        sentences.append(Text("In most rounds a player has nothing to decide."))
    if len(endings := results.endings) > 1:  # rules may keep a game from ending as it should
        usual = max(endings, key=endings.__getitem__)
        sentences.append(
            Text(
                "{share} of these games ended the same way: {ending}",
                share=percent(endings[usual] / results.games),
                ending=results.game.ending_labels[usual],
            )
        )
    return Finding("length", "measured", paragraph(sentences))


def _in_rounds(rounds: Mapping[int, int]) -> Text:
    usual = round(mean_of(rounds))
    if len(rounds) == 1:
        return plural(
            "Every game lasted {count} round.", "Every game lasted {count} rounds.", usual
        )
    games = sum(rounds.values())
    up_to = dict(zip(rounds, accumulate(rounds.values()), strict=True))
    least = min(length for length in rounds if up_to[length] > _TAIL * games)
    most = min(length for length in rounds if up_to[length] >= (1 - _TAIL) * games)
    if least == most:
        return plural(
            "Nearly every game lasted {count} round.",
            "Nearly every game lasted {count} rounds.",
            least,
        )
    return plural(
        "A game lasts about {count} round, and nine in ten lasted {least} to {most}.",
        "A game lasts about {count} rounds, and nine in ten lasted {least} to {most}.",
        usual,
        least=least,
        most=most,
    )
