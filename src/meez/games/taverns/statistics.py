"""What the simulator counts: guests hired, cards bought, and how a tavern was run."""

from collections import Counter

from meez.core.language import Text
from meez.core.record import Record
from meez.core.statistics import CardFault, Measure, MeasureGroup, Observation, Statistics
from meez.games.taverns.cards import Rules
from meez.games.taverns.events import Bought, Hired, PickLapsed
from meez.games.taverns.game import Taverns
from meez.games.taverns.state import State

_TAKING = Text("A player takes a card by hiring or buying it. Free guests do not count.")

_FAULTS: dict[CardFault, Text] = {
    "never": Text("Often on offer, but never hired or bought"),
    "rarely": Text("Hired or bought in under a tenth of the games that offer it"),
    "loses": Text("Hired or bought by players who win well under their share"),
}

_MEASURES = (
    MeasureGroup(
        Text("Running a tavern"),
        Text("The mean for one player in one game."),
        {
            "guests_hired": Measure(Text("Guests hired"), "hired", "games"),
            "guests_served": Measure(Text("Guests served"), "served", "games"),
            "cards_bought": Measure(Text("Tavern cards bought"), "bought", "games"),
            "picks_lapsed": Measure(Text("Picks that lapsed"), "lapsed", "games"),
            "coins_left": Measure(Text("Coins left at the end"), "coins", "games"),
        },
    ),
)


def observe(record: Record) -> Observation:
    rules: Rules = record.game.rules  # type: ignore[attr-defined]
    end: State = record.states[-1]
    cards = tuple(Counter[str]() for _ in end.taverns)
    counts = tuple(Counter(served=len(own.served), coins=own.coins) for own in end.taverns)
    for step in record.steps:
        for event in step.events:
            if isinstance(event, Hired):
                cards[event.seat][rules.guests[event.card].kind] += 1
                counts[event.seat]["hired"] += 1
            elif isinstance(event, Bought):
                cards[event.seat][event.card] += 1
                counts[event.seat]["bought"] += 1
            elif isinstance(event, PickLapsed):
                counts[event.seat]["lapsed"] += 1
    return Observation(end.stock.round, cards, counts)


def _offered(record: Record) -> set[str]:
    rules: Rules = record.game.rules  # type: ignore[attr-defined]
    offers = {state.offer for state in record.states if state.phase != "over"}
    face_up = {card for offer in offers for row in offer for card in row}
    return {rules.guests[card].kind if card in rules.guests else card for card in face_up}


STATISTICS = Statistics[Taverns](
    observe=observe,
    measures=_MEASURES,
    taking=_TAKING,
    offered=_offered,
    faults=lambda game, card: _FAULTS,
)
