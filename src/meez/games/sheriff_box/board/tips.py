"""The rules that surprise a newcomer, each in one line with the table's own figures."""

from collections.abc import Iterator

from meez.core.board import Tip, when
from meez.core.language import Text, plural
from meez.games.sheriff_box import SheriffBox, events
from meez.games.sheriff_box.card_notes import royal_goods
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.view import View


def tips(game: SheriffBox) -> tuple[Tip, ...]:
    """The rarer rule comes first, since a common one gets another chance."""
    rules = game.rules
    return (*_inspections(rules), *_deals(rules), *_races(rules), *_rounds(rules))


def _inspections(rules: Rules) -> Iterator[Tip]:
    yield Tip(
        "forgiven",
        Text("A penalty that empties both purse and stall ends there: the rest is forgiven."),
        when(events.PenaltyPaid, lambda event: event.forgiven),
    )
    yield Tip(
        "paid_in_goods",
        Text("When coins run out, a penalty is paid in cards from the stall, with no change."),
        when(events.PenaltyPaid, lambda event: event.cards),
    )
    yield Tip(
        "misnamed",
        Text("A misnamed card is seized, even a legal one."),
        when(events.Inspected, lambda event: set(event.seized) & set(rules.legal)),
    )
    yield Tip(
        "lie",
        Text("A caught liar keeps the true cards, and pays the penalty of each of the others."),
        when(events.Inspected, lambda event: event.seized),
    )
    yield Tip(
        "truth",
        Text("A sheriff who inspects a true suitcase pays the merchant every card's penalty."),
        when(events.Inspected, lambda event: event.penalty and not event.seized),
    )


def _deals(rules: Rules) -> Iterator[Tip]:
    yield Tip(
        "empty_promise",
        Text("A promised card is owed only if the stall has one. An empty promise costs nothing."),
        when(events.PromiseEmpty),
    )
    if rules.max_bribe:
        yield Tip(
            "bounty",
            Text("A bounty is paid only if that suitcase is inspected, whatever is found in it."),
            when(events.BountyPut),
            ruling=True,
        )
    if rules.haggles:
        yield Tip(
            "accept",
            Text(
                "Accept a demand, and you pass unopened. Offer again, and you risk an inspection."
            ),
            when(events.Demanded),
            own=True,
            ruling=True,
        )
        yield Tip(
            "demands",
            plural(
                "The sheriff may make {count} demand on each suitcase.",
                "The sheriff may make {count} demands on each suitcase.",
                rules.haggles,
            ),
            when(events.Countered),
            ruling=True,
        )
    yield Tip(
        "promise",
        Text("A promised card may be on the stall, in the suitcase, or a bluff."),
        when(events.Offered, lambda event: event.card),
        ruling=True,
    )
    yield Tip(
        "bribe",
        Text("A bribe is paid only if the sheriff lets the suitcase pass."),
        when(events.Offered, lambda event: event.coins or event.card),
    )


def _races(rules: Rules) -> Iterator[Tip]:
    yield Tip(
        "tied_kings",
        Text("Players who tie for king share the king's and the queen's bonus. No one is queen."),
        when(events.Crowned, lambda event: len(event.kings) > 1),
    )
    if royal := set(royal_goods(rules)):
        yield Tip(
            "royal",
            Text("A royal good counts towards king and queen, but at the gate it is contraband."),
            holds=lambda view: _holds_any(view, royal),
        )
    yield Tip(
        "smuggled",
        Text("Smuggled contraband lies face down on your stall, and scores its value at the end."),
        when(events.Passed, lambda event: event.smuggled),
        own=True,
    )
    yield Tip(
        "kings",
        Text("At the end, the most of each legal good wins a king's bonus; the next, a queen's."),
        when(events.Passed, lambda event: event.arrived),
    )


def _holds_any(view: View, kinds: set[str]) -> bool:
    return view.seat is not None and not kinds.isdisjoint(view.players[view.seat].hand or ())


def _rounds(rules: Rules) -> Iterator[Tip]:
    yield Tip(
        "sat_out",
        Text("A merchant with no card to load misses the round."),
        when(events.SatOut),
        ruling=True,
    )
    yield Tip(
        "last_round",
        Text("This is the last round: cards left in your hand will score nothing."),
        when(events.RoundBegan, lambda event: event.round == rules.rounds),
    )
    yield Tip(
        "sealed",
        Text("Offers stay sealed until the last is in. Then everyone sees them all."),
        when(events.OffersCalled),
        ruling=True,
    )
    if rules.max_exchange:
        yield Tip(
            "market",
            Text("Everyone sees what a merchant set aside at the market, but not what they drew."),
            when(events.Exchanged, lambda event: event.set_aside),
        )
    yield Tip(
        "one_good",
        Text("A merchant names one legal good, and claims that the suitcase holds nothing else."),
        when(events.RoundBegan),
    )
