"""Events and moves in words."""

from collections.abc import Sequence

from meez.core.amounts import coins_phrase, coins_text, points_text
from meez.core.caches import remembered
from meez.core.language import Phrase, Text, sentences
from meez.core.piles import without
from meez.games.sheriff import events
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.moves import Declare, Move, Pass, Sell
from meez.games.sheriff.rules import unscored
from meez.games.sheriff.scoring import seized_worth
from meez.games.sheriff_common.goods import Cards, cards_text, goods
from meez.games.sheriff_common.suitcase import Load

Names = Sequence[str | Text]


@remembered(most=20_000, size=lambda _, cards: 5 + len(cards))
def _goods(rules: Rules, cards: Cards) -> Phrase:
    return Phrase(goods(rules, cards))


def narrate(rules: Rules, event: events.Event, names: Names) -> Text | None:
    match event:
        case events.RoundBegan(number, sheriff):
            return Text(
                "Round {round} of {rounds}. {name} is sheriff and takes {income}; "
                "each merchant takes {merchant_income}.",
                round=number,
                rounds=rules.rounds,
                name=names[sheriff],
                income=coins_phrase(rules.sheriff_income),
                merchant_income=rules.merchant_income,
            )
        case events.Drew(seat, _, cards) if cards is not None:
            return Text("{name} draws {cards}.", name=names[seat], cards=_goods(rules, cards))
        case events.Sold(seat, 0):
            return Text("{name} sells nothing.", name=names[seat])
        case events.Sold(seat, size, _, coins, cards):
            return Text(
                "{name} sells {cards} on the black market for {coins}.",
                name=names[seat],
                cards=_shown(rules, size, cards),
                coins=coins_phrase(coins),
            )
        case events.Skipped(seat):
            return Text("{name} has no cards and is skipped.", name=names[seat])
        case events.BonusWon(seat, key):
            good, needs, points = rules.bonuses[key]
            return Text(
                "{name} is first to {goods}, and wins a bonus card worth {points}.",
                name=names[seat],
                goods=_goods(rules, (good,) * needs),
                points=points,
            )
    return _at_the_gate(rules, event, names)


def _at_the_gate(rules: Rules, event: events.Event, names: Names) -> Text | None:
    match event:
        case events.Loaded(seat, size, cards):
            return Text(
                "{name} puts {cards} in the suitcase.",
                name=names[seat],
                cards=_shown(rules, size, cards),
            )
        case events.Declared(seat, cards, 0):
            return Text("{name} declares {goods}.", name=names[seat], goods=_goods(rules, cards))
        case events.Declared(seat, cards, bribe):
            return Text(
                "{name} declares {goods}, and offers a bribe of {coins}.",
                name=names[seat],
                goods=_goods(rules, cards),
                coins=coins_phrase(bribe),
            )
        case events.Passed():
            return sentences(_passed(rules, event, names))
        case events.Inspected():
            return sentences(_inspected(rules, event, names))
    return None


def _passed(rules: Rules, event: events.Passed, names: Names) -> list[Text]:
    who = {"sheriff": names[event.sheriff], "name": names[event.seat]}
    told = [Text("{sheriff} lets {name} pass.", **who)]
    if event.bribe:
        told.append(Text("The bribe of {coins} is paid.", coins=coins_phrase(event.bribe)))
    if event.arrived:
        told.append(Text("To the warehouse: {goods}.", goods=_goods(rules, event.arrived)))
    if event.bagged:
        bagged = _shown(rules, event.bagged, event.contraband)
        told.append(Text("Smuggled into the bag: {cards}.", cards=bagged))
    return told


def _inspected(rules: Rules, event: events.Inspected, names: Names) -> list[Text]:
    sheriff, merchant = names[event.sheriff], names[event.seat]
    if event.seized:
        told = [
            Text("{sheriff} opens the suitcase: {name} lied!", sheriff=sheriff, name=merchant),
            *_seized(rules, event.seized, sheriff),
        ]
    else:
        told = [
            Text(
                "{sheriff} opens the suitcase: {name} told the truth.",
                sheriff=sheriff,
                name=merchant,
            )
        ]
    if event.arrived:
        told.append(Text("To the warehouse: {goods}.", goods=_goods(rules, event.arrived)))
    if event.fine:
        payer = merchant if event.seized else sheriff
        told.append(Text("{name} is fined {coins}.", name=payer, coins=coins_phrase(event.fine)))
    if event.debt:
        told.append(Text("That leaves a new debt of {coins}.", coins=coins_phrase(event.debt)))
    return told


def _seized(rules: Rules, cards: Cards, sheriff: str | Text) -> list[Text]:
    contraband = unscored(rules, cards)
    told = []
    if pile := without(cards, contraband):
        facts = {"sheriff": sheriff, "goods": _goods(rules, pile)}
        points = points_text(seized_worth(rules, pile))
        told.append(
            Text("Seized, to score {points} for {sheriff}: {goods}.", points=points, **facts)
            if rules.flat_seizure
            else Text("Seized, to score for {sheriff}: {goods}.", **facts)
        )
    if contraband:
        rest = _goods(rules, contraband)
        told.append(
            Text("Seized, into {sheriff}'s own bag: {goods}.", sheriff=sheriff, goods=rest)
            if rules.seized_contraband == "penalty"
            else Text("Seized, and out of the game: {goods}.", goods=rest)
        )
    return told


def describe_move(rules: Rules, move: Move) -> Text:
    match move:
        case Sell(()):
            return Text("Sell nothing")
        case Sell(cards):
            return Text("Sell {goods}", goods=goods(rules, cards))
        case Load(cards):
            return Text("Load {goods}", goods=goods(rules, cards))
        case Declare(cards, 0):
            return Text("Declare {goods}", goods=goods(rules, cards))
        case Declare(cards, bribe):
            return Text(
                "Declare {goods} with a bribe of {coins}",
                goods=goods(rules, cards),
                coins=coins_text(bribe),
            )
    return Text("Let the suitcase pass") if isinstance(move, Pass) else Text("Inspect the suitcase")


def _shown(rules: Rules, size: int, cards: Cards | None) -> Text | Phrase:
    return cards_text(size) if cards is None else _goods(rules, cards)
