"""What the simulator counts: goods brought in, lies, the haggle at the gate, and the crowns."""

from collections import Counter
from collections.abc import Iterator, Sequence

from meez.core.language import Text
from meez.core.record import Record
from meez.core.statistics import Measure, MeasureGroup, Observation, Statistics
from meez.games.sheriff_box import events
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.events import Event, Inspected, Passed
from meez.games.sheriff_box.game import SheriffBox
from meez.games.sheriff_box.moves import Accept, Exchange, Inspect, Pass
from meez.games.sheriff_box.scoring import worth
from meez.games.sheriff_box.state import Player, State
from meez.games.sheriff_common.statistics import GOOD_FAULTS, LIES, Counts, count_verdict, earnings
from meez.games.sheriff_common.suitcase import Load

_BRIBES = MeasureGroup(
    Text("Bribes and bounties"),
    Text("As a merchant. A bribe is a first offer of coins or a card. With no lie it is a bait."),
    {
        "bribe_rate": Measure(Text("Lies with a bribe"), "lies_with_bribes", "lies"),
        "bait_rate": Measure(Text("True declarations with a bait"), "baits", "truths"),
        "bait_taken_rate": Measure(Text("Baits that are inspected"), "baits_taken", "baits"),
        "empty_promise_rate": Measure(
            Text("Cards owed that are empty promises"), "empty_promises", "cards_owed"
        ),
        "bounty_rate": Measure(Text("Offers with a bounty"), "bounties", "suitcases"),
        "bounty_paid_rate": Measure(Text("Bounties collected"), "bounties_paid", "bounties"),
    },
    shares=True,
)
_HAGGLES = MeasureGroup(
    Text("Haggles, and how they end"),
    Text("As the sheriff. A haggle is one or more demands on a suitcase."),
    {
        "haggle_rate": Measure(Text("Suitcases haggled over"), "haggles", "verdicts"),
        "accepted_rate": Measure(Text("The merchant accepts"), "haggles_accepted", "haggles"),
        "countered_rate": Measure(Text("The sheriff takes an offer"), "haggles_passed", "haggles"),
        "broken_off_rate": Measure(Text("The sheriff inspects"), "haggles_inspected", "haggles"),
    },
    shares=True,
)
_SIZES = MeasureGroup(
    Text("Coins named and paid"),
    Text("The mean for each. A card in the terms adds nothing."),
    {
        "coins_per_bribe": Measure(Text("A bribe offered"), "coins_offered", "bribes"),
        "coins_per_demand": Measure(Text("A demand"), "coins_demanded", "demands"),
        "coins_per_pass": Measure(Text("Taken for a pass"), "coins_from_passes", "passes"),
        "coins_per_bounty": Measure(Text("A bounty put"), "coins_in_bounties", "bounties"),
    },
)
_EARNINGS = MeasureGroup(
    Text("Points that each choice earned"),
    Text("The mean gain in coins and goods, caught or not. Kings and queens are left out."),
    earnings("points"),
)
_EACH_GAME = MeasureGroup(
    Text("Crowns and penalties"),
    Text("The mean for one player in one game."),
    {
        count: Measure(label, count, "games")
        for count, label in {
            "kings": Text("Times crowned king"),
            "queens": Text("Times crowned queen"),
            "penalties": Text("Penalties owed"),
            "penalties_in_goods": Text("Penalties paid in goods"),
        }.items()
    },
)


def observe(record: Record) -> Observation:
    rules = _rules(record)
    cards = tuple(Counter[str]() for _ in range(rules.players))
    counts = tuple(Counter[str]() for _ in range(rules.players))
    baiting: dict[int, bool] = {}
    for number, (seat, move, happened) in enumerate(record.steps):
        before, after = record.states[number : number + 2]
        for event in happened:
            if isinstance(event, events.Offered):
                baiting[event.seat] = _count_offer(event, after, counts[event.seat])
            elif isinstance(event, Passed | Inspected):
                smuggled = event.contraband if isinstance(event, Passed) else None
                cards[event.seat].update(event.arrived + (smuggled or ()))
                if isinstance(event, Inspected) and baiting[event.seat]:
                    counts[event.seat]["baits_taken"] += 1
            _count_event(event, counts)
        if isinstance(move, Accept | Pass | Inspect):
            merchant = seat if isinstance(move, Accept) else move.seat
            _count_settling(rules, merchant, move, before, after, counts)
    return Observation(record.states[-1].turn.round, cards, counts)


def _count_offer(offer: events.Offered, state: State, counts: Counter[str]) -> bool:
    """Whether it is a bait."""
    if not (offer.coins or offer.card):
        return False
    lied = _is_a_lie(state, offer.seat)
    counts.update({"bribes": 1, "coins_offered": offer.coins})
    counts["lies_with_bribes" if lied else "baits"] += 1
    return not lied


def _count_event(event: Event, counts: Counts) -> None:
    match event:
        case Passed():
            counts[event.sheriff]["coins_from_passes"] += event.paid
        case events.Demanded():
            counts[event.sheriff].update(demands=1, coins_demanded=event.coins)
        case events.BountyPut():
            counts[event.seat].update(bounties=1, coins_in_bounties=event.coins)
        case events.BountyPaid():
            counts[event.seat].update(bounties_paid=1)
        case events.PromiseKept():
            counts[event.seat].update(cards_owed=1)
        case events.PromiseEmpty():
            counts[event.seat].update(cards_owed=1, empty_promises=1)
        case events.PenaltyPaid():
            counts[event.seat].update(penalties=1, penalties_in_goods=int(bool(event.cards)))
        case events.Crowned():
            for seat in event.kings + event.queens:
                counts[seat]["kings" if seat in event.kings else "queens"] += 1


def _count_settling(
    rules: Rules,
    merchant: int,
    move: Accept | Pass | Inspect,
    before: State,
    after: State,
    counts: Counts,
) -> None:
    sheriff, lied = before.turn.sheriff, _is_a_lie(before, merchant)
    deeds = count_verdict(counts, merchant, sheriff, lied=lied, inspected=isinstance(move, Inspect))
    for seat, deed in deeds.items():
        gain = _points(rules, after.players[seat]) - _points(rules, before.players[seat])
        counts[seat][f"points_from_{deed}"] += gain
    if before.trip(merchant).demands:
        end = {Accept: "accepted", Pass: "passed", Inspect: "inspected"}[type(move)]
        counts[sheriff].update(("haggles", f"haggles_{end}"))


def _is_a_lie(state: State, seat: int) -> bool:
    trip = state.trip(seat)
    return {*trip.suitcase} != {trip.good}


def _points(rules: Rules, player: Player) -> int:
    return player.coins + worth(rules, player.stall + player.contraband)


def _held(record: Record) -> set[str]:
    """The goods that a merchant could have kept and loaded."""
    states: Sequence[State] = record.states
    return {
        card
        for state, (seat, move, _) in zip(states, record.steps, strict=False)
        if isinstance(move, Exchange | Load)
        for card in state.players[seat].hand
    }


def _loaded(record: Record) -> set[str]:
    return {card for _, move, _ in record.steps if isinstance(move, Load) for card in move.cards}


def _paid(record: Record) -> set[str]:
    """What scored on a stall, counted towards a crown's bonus, or made the sheriff pay."""
    goods, players = _rules(record).goods, record.states[-1].players
    kinds = {card for own in players for card in own.stall + own.contraband if goods[card].value}
    for event in _events(record):
        if isinstance(event, Inspected) and event.penalty and not event.seized:
            kinds.add(event.good)
        elif isinstance(event, events.Crowned):
            paid = event.kings * bool(event.king_points) + event.queens * bool(event.queen_points)
            held = {
                card for seat in paid for card in players[seat].stall + players[seat].contraband
            }
            kinds.update(card for card in held if event.good in (card, goods[card].counts_as))
    return kinds


def _events(record: Record) -> Iterator[Event]:
    return (event for step in record.steps for event in step.events)


def _rules(record: Record) -> Rules:
    rules: Rules = record.game.rules  # type: ignore[attr-defined]
    return rules


STATISTICS = Statistics[SheriffBox](
    observe=observe,
    measures=(LIES, _BRIBES, _HAGGLES, _SIZES, _EARNINGS, _EACH_GAME),
    taking=Text("A player takes a good by getting it into the city."),
    offered=_held,
    tried=_loaded,
    paid=_paid,
    faults=lambda game, card: GOOD_FAULTS,
)
