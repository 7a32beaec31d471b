"""What the simulator counts: goods brought in, lies and inspections, and what they earned."""

from collections import Counter
from collections.abc import Mapping, Sequence

from meez.core.language import Name, Text
from meez.core.record import Record
from meez.core.statistics import CardFault, MeasureGroup, Observation, Statistics
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.events import BonusWon, Inspected, Loaded, Passed, Sold
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.scoring import score_parts
from meez.games.sheriff.state import Player, State
from meez.games.sheriff_common.statistics import GOOD_FAULTS, LIES, count_verdict, earnings

_TAKING = Text("A player takes a good by getting it into the city, and a bonus card by winning it.")

_GOOD_FAULTS: dict[CardFault, Text] = {
    **GOOD_FAULTS,
    "worthless": Text("Gets into the city, but never brought a point, a sale or a bonus"),
}
_BONUS_FAULTS: dict[CardFault, Text] = {
    "never": Text("Often in play, but never won"),
    "rarely": Text("Won in under a tenth of the games in which it is in play"),
    "worthless": Text("Won, but worth no points"),
    "loses": Text("Goes to players who win well under their share"),
}

_MEASURES = (
    LIES,
    MeasureGroup(
        Text("Points that each choice earned"),
        Text("The mean gain from goods, seized cards and bonus cards, caught or not."),
        earnings("points"),
    ),
    MeasureGroup(
        Text("Coins that each choice earned"),
        Text("The mean of fines, bribes, and smuggled goods at their black-market price."),
        earnings("coins"),
    ),
)


def card_labels(game: Sheriff) -> Mapping[str, Name | Text]:
    """A bonus card with no name of its own is known by what it asks for."""
    rules = game.rules
    unnamed = {
        key: Text(
            "bonus for {goods}", goods=rules.goods[bonus["good"]].name.counted(bonus["needs"])
        )
        for key, bonus in game.document["bonuses"].items()
        if "name" not in bonus and bonus["good"] in rules.goods
    }
    return {**game.card_names, **unnamed}


def observe(record: Record) -> Observation:
    rules: Rules = record.game.rules  # type: ignore[attr-defined]
    cards = tuple(Counter[str]() for _ in range(rules.players))
    counts = tuple(Counter[str]() for _ in range(rules.players))
    for number, step in enumerate(record.steps):
        for event in step.events:
            if isinstance(event, BonusWon):
                cards[event.seat][event.bonus] += 1
            elif isinstance(event, Passed | Inspected):
                smuggled = event.contraband if isinstance(event, Passed) else None
                cards[event.seat].update(event.arrived + (smuggled or ()))
                before, after = record.states[number : number + 2]
                _count_verdict(rules, event, before, after, counts)
    return Observation(record.states[-1].centre.round, cards, counts)


def _offered(record: Record) -> set[str]:
    """The bonus cards that were dealt, and the goods that a merchant could load."""
    states: Sequence[State] = record.states
    kinds = set(states[0].centre.bonuses)
    for state in states:
        if state.turn.step == "load":
            kinds.update(*[state.players[seat].hand for seat in state.turn.to_move])
    return kinds


def _loaded(record: Record) -> set[str]:
    events = (event for step in record.steps for event in step.events)
    return {card for event in events if isinstance(event, Loaded) for card in event.cards or ()}


def _paid(record: Record) -> set[str]:
    """What scored in a warehouse, was sold, or won points as or with a bonus card.

    A fine is the same for any card, so it is to no good's credit.
    """
    rules: Rules = record.game.rules  # type: ignore[attr-defined]
    kinds = set[str]()
    for step in record.steps:
        for event in step.events:
            if isinstance(event, Passed | Inspected):
                kinds.update(card for card in event.arrived if rules.goods[card].value)
            elif isinstance(event, Sold):
                kinds.update(event.cards or ())
            elif isinstance(event, BonusWon) and rules.bonuses[event.bonus].points:
                kinds.update((event.bonus, rules.bonuses[event.bonus].good))
    return kinds


def _faults(game: Sheriff, card: str) -> Mapping[CardFault, Text]:
    return _GOOD_FAULTS if card in game.rules.goods else _BONUS_FAULTS


def _count_verdict(
    rules: Rules,
    verdict: Passed | Inspected,
    before: State,
    after: State,
    counts: tuple[Counter[str], ...],
) -> None:
    merchant, sheriff = verdict.seat, verdict.sheriff
    lied = before.turn.suitcase != before.turn.declared
    if isinstance(verdict, Inspected):
        paid_to_sheriff = verdict.fine if lied else -verdict.fine
    else:
        paid_to_sheriff = verdict.bribe
    inspected = isinstance(verdict, Inspected)
    deeds = count_verdict(counts, merchant, sheriff, lied=lied, inspected=inspected)
    for seat, deed in deeds.items():
        was, now = before.players[seat], after.players[seat]
        coins = paid_to_sheriff if seat == sheriff else -paid_to_sheriff
        counts[seat][f"points_from_{deed}"] += _card_points(rules, now) - _card_points(rules, was)
        counts[seat][f"coins_from_{deed}"] += coins + _price(rules, now) - _price(rules, was)


def _card_points(rules: Rules, player: Player) -> int:
    parts = score_parts(rules, player.holdings, ())
    return parts["warehouse"] + parts["seized"] + parts["bonuses"]


def _price(rules: Rules, player: Player) -> int:
    return sum(rules.goods[card].price for card in player.bag)


STATISTICS = Statistics(
    observe=observe,
    measures=_MEASURES,
    taking=_TAKING,
    card_labels=card_labels,
    offered=_offered,
    tried=_loaded,
    paid=_paid,
    faults=_faults,
)
