"""The rules that surprise a newcomer, each in one line with the table's own figures."""

from collections.abc import Iterator

from meez.core.amounts import coins_text, points_text
from meez.core.board import Tip, when
from meez.core.language import Text
from meez.games.sheriff import Sheriff
from meez.games.sheriff.card_notes import every_coins
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.events import BonusWon, Declared, Inspected, Passed, RoundBegan, Sold


def tips(game: Sheriff) -> tuple[Tip, ...]:
    """The rarer rule comes first, since a common one gets another chance."""
    return (*_inspections(game.rules), *_arrivals(game.rules), *_rounds(game.rules))


def _inspections(rules: Rules) -> Iterator[Tip]:
    yield Tip(
        "debt",
        Text("An unpaid fine is a debt for good. Each coin of it costs 1 point."),
        when(Inspected, lambda event: event.debt),
        ruling=True,
    )
    yield Tip(
        "misnamed",
        Text("A misnamed card is seized, even a legal one."),
        when(Inspected, lambda event: rules.legal.intersection(event.seized)),
        ruling=True,
    )
    yield Tip(
        f"seized_{rules.seized_contraband}",
        _seizure(rules),
        when(Inspected, lambda event: rules.contraband.intersection(event.seized)),
        ruling=True,
    )
    if rules.liar_fine:
        yield Tip(
            "liar_fine",
            Text(
                "A caught liar pays the sheriff {coins} for each seized card.",
                coins=coins_text(rules.liar_fine),
            ),
            when(Inspected, lambda event: event.seized),
        )
    if rules.fine_per_card:
        yield Tip(
            "fine",
            Text(
                "A sheriff who inspects a true suitcase pays the merchant {coins} for each card.",
                coins=coins_text(rules.fine_per_card),
            ),
            when(Inspected, lambda event: not event.seized),
        )


def _seizure(rules: Rules) -> Text:
    if rules.seized_contraband == "penalty":
        return Text("Seized contraband goes into the sheriff's own bag, to be sold or paid for.")
    if rules.seized_contraband == "discard":
        return Text("Seized contraband leaves the game.")
    if rules.flat_seizure:
        return Text(
            "Each seized contraband card scores {points} for the sheriff.",
            points=points_text(rules.flat_seizure),
        )
    return Text("Each seized card scores its value for the sheriff.")


def _arrivals(rules: Rules) -> Iterator[Tip]:
    yield Tip(
        "bonus",
        Text("A bonus card goes to the first warehouse with its goods. The goods stay there."),
        when(BonusWon),
    )
    yield Tip(
        "bag",
        Text("Sell your contraband in time: at the end, it costs its value in points."),
        when(Passed, lambda event: event.bagged),
        own=True,
    )
    yield Tip(
        "coins",
        Text(
            "At the end, you score 1 point for {every}.", every=every_coins(rules.coins_per_point)
        ),
        when(Sold, lambda event: event.coins),
        own=True,
    )
    if rules.max_bribe:
        yield Tip(
            "bribe",
            Text("A bribe is paid only if the sheriff lets the suitcase pass."),
            when(Declared, lambda event: event.bribe),
        )


def _rounds(rules: Rules) -> Iterator[Tip]:
    yield Tip(
        "last_round",
        Text("This is the last round: what is smuggled in now can never be sold."),
        when(RoundBegan, lambda event: event.round == rules.rounds),
    )
    yield Tip(
        "income",
        Text(
            "Every round begins with income: {merchant} for each merchant, {sheriff} for the "
            "sheriff.",
            merchant=coins_text(rules.merchant_income),
            sheriff=coins_text(rules.sheriff_income),
        ),
        when(RoundBegan),
    )
    yield Tip(
        "market",
        Text("Merchants can sell contraband at the start of each round. The sheriff cannot."),
        when(RoundBegan, lambda event: event.round > 1),
    )
