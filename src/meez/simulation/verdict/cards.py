"""Whether any card looks never worth taking."""

from collections.abc import Mapping
from typing import Literal, get_args

from meez.core.language import Text
from meez.core.statistics import CardFault
from meez.simulation.observations import statistics_of
from meez.simulation.results import CardCounts, Results
from meez.simulation.verdict.finding import TOO_EARLY, Finding, paragraph, shortened
from meez.simulation.verdict.intervals import lasting_share

_RARELY = 0.1  # of the games in which the card came up
_LOSING = 0.75  # of an even share of the wins
_MOST_OPEN = 3  # undecided cards that are named; with more, nothing is said of the rest
_FEWEST_GAMES = 100  # before a card that has not come up is worth a word

Standing = CardFault | Literal["taken", "open", "unseen", "absent"]
SUSPECT: tuple[Standing, ...] = get_args(CardFault)
_WORDS: dict[Standing, Text] = {
    "never": Text("Often came up, but was never taken"),
    "rarely": Text("Taken in under a tenth of the games that offer it"),
    "fails": Text("Tried for, but taken in under a tenth of the games that offer it"),
    "worthless": Text("Taken, but never earned anything"),
    "loses": Text("Taken by players who win well under their share"),
    "open": Text("Too early to judge"),
    "unseen": Text("Seldom or never taken, but perhaps not on offer"),
    "absent": Text("Never came up, so not judged"),
}


def standings(results: Results) -> dict[str, Standing]:
    """For each kind of card. Empty if the run has no figures for cards."""
    cards = results.card_counts if results.has_statistics else {}
    return {card: _standing(results, counts, 2 * len(cards)) for card, counts in cards.items()}


def _standing(results: Results, counts: CardCounts, figures: int) -> Standing:
    offered, taken, takers, wins, tried, paid = counts
    if offered == 0:
        return "absent"
    taking = lasting_share(taken, offered or results.games, figures)
    if taking.high < _RARELY:
        return _of_seldom_taken(offered, taken if tried is None else tried, figures)
    if paid == 0:
        return "worthless" if lasting_share(0, taken, figures).high < _RARELY else "open"
    # Among unlike bots, a card's takers may lose only because the weaker bots like it.
    alike = len(set(results.bots)) == 1
    if alike and lasting_share(wins, takers, figures).high < _LOSING / results.game.players:
        return "loses"
    return "taken" if taking.low > _RARELY else "open"


def _of_seldom_taken(offered: int | None, tried: int, figures: int) -> Standing:
    """A card that no one wants and one that no one gets need opposite cures."""
    if offered is None:
        return "unseen"
    trying = lasting_share(tried, offered, figures)
    if trying.high < _RARELY:
        return "rarely" if tried else "never"
    return "fails" if trying.low > _RARELY else "open"


def cards_finding(results: Results) -> Finding | None:
    judged = standings(results)
    if not judged:
        return None
    if suspects := card_sentences(results, judged, *SUSPECT):
        caution = Text("That is evidence, not proof: a person may find a use that the bots miss.")
        undecided = (
            card_sentences(results, judged, "open") if results.games >= _FEWEST_GAMES else []
        )
        return Finding("cards", "suspect", paragraph([*suspects, caution, *undecided]))
    found = list(judged.values())
    if results.games < _FEWEST_GAMES or found.count("open") > _MOST_OPEN or "taken" not in found:
        text = Text("It is too early to tell whether any card is never worth taking.")
        return Finding("cards", TOO_EARLY, text)
    if unjudged := card_sentences(results, judged, "open", "unseen", "absent"):
        if "open" in found:
            so_far = Text("No card looks useless so far.")
            return Finding("cards", TOO_EARLY, paragraph([so_far, *unjudged]))
        return Finding("cards", "none", paragraph([Text("No card looks useless."), *unjudged]))
    return Finding("cards", "none", Text("No card looks useless: the bots use every one."))


def card_sentences(
    results: Results, judged: Mapping[str, Standing], *wanted: Standing
) -> list[Text]:
    """What is so of the cards with these standings, in the game's own words where it has any."""
    game, statistics = results.game, statistics_of(results.game)
    labels = statistics.card_labels(game)
    groups: dict[str, tuple[Text, list[object]]] = {}
    for standing in wanted:
        for card in (card for card in judged if judged[card] == standing):
            own = {str(fault): words for fault, words in statistics.faults(game, card).items()}
            words = own.get(standing, _WORDS[standing])
            groups.setdefault(str(words), (words, []))[1].append(labels[card])
    return [
        Text("{finding}: {cards}.", finding=words, cards=shortened(cards))
        for words, cards in groups.values()
    ]
