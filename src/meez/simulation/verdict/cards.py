"""Whether any card looks never worth taking."""

from collections import defaultdict
from typing import Literal

from meez.core.language import Text
from meez.simulation.observations import statistics_of
from meez.simulation.results import CardCounts, Results
from meez.simulation.verdict.finding import TOO_EARLY, Finding, paragraph, shortened
from meez.simulation.verdict.intervals import lasting_share

_RARELY = 0.1  # of the games in which the card came up
_LOSING = 0.75  # of an even share of the wins
_MOST_OPEN = 3  # cards that may be undecided while the rest are called fine
_FEWEST_GAMES = 100  # before a card that has not come up is worth a word

Standing = Literal["never", "rarely", "loses", "taken", "open", "absent", "unseen"]
SUSPECT: tuple[Standing, ...] = ("never", "rarely", "loses")


def standings(results: Results) -> dict[str, Standing]:
    """For each kind of card. Empty if the run has no figures for cards."""
    cards = results.card_counts if results.has_statistics else {}
    return {card: _standing(results, counts, 2 * len(cards)) for card, counts in cards.items()}


def _standing(results: Results, counts: CardCounts, figures: int) -> Standing:
    offered, taken, takers, wins = counts
    if offered == 0:
        return "absent"
    taking = lasting_share(taken, offered or results.games, figures)
    if taking.high < _RARELY:
        return "unseen" if offered is None else "rarely" if taken else "never"
    # Among unlike bots, a card's takers may lose only because the weaker bots like it.
    alike = len(set(results.bots)) == 1
    if alike and lasting_share(wins, takers, figures).high < _LOSING / results.game.players:
        return "loses"
    return "taken" if taking.low > _RARELY else "open"


def cards_finding(results: Results) -> Finding | None:
    judged = standings(results)
    if not judged:
        return None
    labels = statistics_of(results.game).card_labels(results.game)
    cards = defaultdict[Standing, list[object]](list)
    for card, standing in judged.items():
        cards[standing].append(labels[card])

    def about(*wanted: Standing) -> list[Text]:
        return [_sentence(own, shortened(cards[own])) for own in wanted if cards[own]]

    unjudged = about("open", "unseen", "absent")
    if suspects := about(*SUSPECT):
        caution = Text("That is evidence, not proof: a person may find a use that the bots miss.")
        return Finding("cards", "suspect", paragraph([*suspects, caution]))
    if results.games < _FEWEST_GAMES or len(cards["open"]) > _MOST_OPEN or not cards["taken"]:
        text = Text("It is too early to tell whether any card is never worth taking.")
        return Finding("cards", TOO_EARLY, text)
    opening = (
        Text("No card is shown to be never worth taking.")
        if unjudged
        else Text("No card is shown to be never worth taking: the bots take every one.")
    )
    return Finding("cards", "none", paragraph([opening, *unjudged]))


def _sentence(standing: Standing, cards: list[object]) -> Text:
    return {
        "never": Text("Never taken, despite many chances: {cards}.", cards=cards),
        "rarely": Text("Taken in under a tenth of the games that offer it: {cards}.", cards=cards),
        "loses": Text("Its takers win well under their share: {cards}.", cards=cards),
        "open": Text("Taken too seldom to judge yet: {cards}.", cards=cards),
        "unseen": Text("Seldom or never taken, but perhaps not on offer: {cards}.", cards=cards),
        "absent": Text("Never came up, so not judged: {cards}.", cards=cards),
    }[standing]
