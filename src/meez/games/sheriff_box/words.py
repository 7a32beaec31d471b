"""Events and moves in words."""

from collections.abc import Sequence

from meez.core.amounts import coins_text, points_text
from meez.core.language import Text, sentences
from meez.core.player_names import PlayerName
from meez.games.sheriff_box import events
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.moves import (
    Bounty,
    Declare,
    Demand,
    Exchange,
    Inspect,
    Move,
    Offer,
    Pass,
)
from meez.games.sheriff_common.goods import cards_text, goods
from meez.games.sheriff_common.suitcase import Load

Names = Sequence[str | Text]


def terms(rules: Rules, coins: int, card: str | None) -> list[Text]:
    """Such as "4 coins and 1 silk". Empty for no bribe."""
    return ([coins_text(coins)] if coins else []) + goods(rules, (card,) if card else ())


def narrate(rules: Rules, event: events.Event, names: Names) -> Text | None:
    for tell in (_before_the_gate, _haggling, _settling, _crowning):
        if line := tell(rules, event, names):
            return line
    return None


def _before_the_gate(rules: Rules, event: events.Event, names: Names) -> Text | None:
    match event:
        case events.RoundBegan(number, sheriff):
            return Text(
                "Round {round} of {rounds}. {name} is sheriff.",
                round=number,
                rounds=rules.rounds,
                name=names[sheriff],
            )
        case events.Drew(seat, _, cards) if cards is not None:
            return Text("{name} draws {cards}.", name=names[seat], cards=goods(rules, cards))
        case events.Reshuffled():
            return Text("The deck has run out, so the discards become the deck.")
        case events.Exchanged(seat, set_aside, size, cards) if set_aside or size:
            drawn = goods(rules, cards) if cards else cards_text(size)
            if not set_aside:
                return Text("{name} draws {cards}.", name=names[seat], cards=drawn)
            return Text(
                "At the market, {name} sets aside {goods} and draws {cards}.",
                name=names[seat],
                goods=goods(rules, set_aside),
                cards=drawn,
            )
        case events.SatOut(seat):
            return Text("{name} has no cards, and sits this round out.", name=names[seat])
        case events.Declared(seat, good, size, cards):
            claim = (good,) * size
            told = [Text("{name} declares {goods}.", name=names[seat], goods=goods(rules, claim))]
            if cards and cards != claim:
                told.append(Text("The suitcase really holds {goods}.", goods=goods(rules, cards)))
            return sentences(told)
    return None


def _haggling(rules: Rules, event: events.Event, names: Names) -> Text | None:
    match event:
        case events.Offered(seat, coins, card) | events.Countered(seat, coins, card):
            if offered := terms(rules, coins, card):
                return Text("{name} offers {terms}.", name=names[seat], terms=offered)
            return Text("{name} offers no bribe.", name=names[seat])
        case events.BountyPut(seat, merchant, coins):
            return Text(
                "{name} puts a bounty of {coins} on the suitcase of {merchant}.",
                name=names[seat],
                coins=coins_text(coins),
                merchant=names[merchant],
            )
        case events.Demanded(seat, sheriff, coins, card):
            who = {"sheriff": names[sheriff], "name": names[seat]}
            if demanded := terms(rules, coins, card):
                return Text("{sheriff} demands {terms} from {name}.", terms=demanded, **who)
            return Text("{sheriff} asks no bribe of {name}.", **who)
        case events.Accepted(seat):
            return Text("{name} accepts.", name=names[seat])
    return None


def _settling(rules: Rules, event: events.Event, names: Names) -> Text | None:
    match event:
        case events.Passed():
            return sentences(_passed(rules, event, names))
        case events.PromiseKept(seat, sheriff, card):
            return Text(
                "{name} hands {goods} to {sheriff}, as promised.",
                name=names[seat],
                goods=goods(rules, (card,)),
                sheriff=names[sheriff],
            )
        case events.PromiseEmpty(seat, _, card):
            return Text(
                "An empty promise! {name} has no {good} to give.",
                name=names[seat],
                good=rules.goods[card].name,
            )
        case events.BountyPaid(seat, sheriff, _, promised, paid):
            line = Text(
                "{sheriff} collects a bounty of {coins} from {name}.",
                sheriff=names[sheriff],
                coins=coins_text(paid),
                name=names[seat],
            )
            return sentences([line, *_shortfall(promised, paid)])
        case events.Inspected():
            return sentences(_inspected(rules, event, names))
        case events.PenaltyPaid():
            return sentences(_penalty_paid(rules, event, names))
    return None


def _passed(rules: Rules, event: events.Passed, names: Names) -> list[Text]:
    told = [
        Text("{sheriff} lets {name} pass.", sheriff=names[event.sheriff], name=names[event.seat])
    ]
    if event.arrived:
        told.append(Text("To the stall: {goods}.", goods=goods(rules, event.arrived)))
    if event.smuggled:
        cards = goods(rules, event.contraband) if event.contraband else cards_text(event.smuggled)
        told.append(Text("Smuggled in, face down: {cards}.", cards=cards))
    if event.promised:
        told.append(Text("The bribe of {coins} is paid.", coins=coins_text(event.paid)))
    return told + _shortfall(event.promised, event.paid)


def _shortfall(promised: int, paid: int) -> list[Text]:
    line = Text("That is all that was left of the {coins} promised.", coins=coins_text(promised))
    return [line] if paid < promised else []


def _inspected(rules: Rules, event: events.Inspected, names: Names) -> list[Text]:
    who = {"sheriff": names[event.sheriff], "name": names[event.seat]}
    if event.seized:
        told = [
            Text("{sheriff} opens the suitcase: {name} lied!", **who),
            Text("Seized and discarded: {goods}.", goods=goods(rules, event.seized)),
        ]
    else:
        told = [Text("{sheriff} opens the suitcase: {name} told the truth.", **who)]
    if event.arrived:
        told.append(Text("To the stall: {goods}.", goods=goods(rules, event.arrived)))
    return told


def _penalty_paid(rules: Rules, event: events.PenaltyPaid, names: Names) -> list[Text]:
    paid = terms(rules, event.coins, None) + goods(rules, event.cards)
    who = {"name": names[event.seat], "payee": names[event.payee]}
    if not paid:
        return [Text("{name} has nothing to pay {payee} with, so the penalty is forgiven.", **who)]
    told = [Text("{name} pays {payee} a penalty of {paid}.", paid=paid, **who)]
    if event.forgiven:
        rest = coins_text(event.forgiven)
        told.append(Text("The stall is empty, so the rest is forgiven: {coins}.", coins=rest))
    return told


def _crowning(rules: Rules, event: events.Event, names: Names) -> Text | None:
    if isinstance(event, events.StallShown) and event.contraband:
        shown = goods(rules, event.contraband)
        return Text(
            "{name} turns up their contraband: {goods}.", name=names[event.seat], goods=shown
        )
    if not isinstance(event, events.Crowned):
        return None
    good = rules.goods[event.good].name
    if not event.kings:
        return Text("No one has any {good}, so it has no king.", good=good)
    kings, queens = ([names[seat] for seat in seats] for seats in (event.kings, event.queens))
    facts = {"good": good, "names": kings, "points": points_text(event.king_points)}
    told = [
        Text("{names} is {good} king, for {points}.", **facts)
        if len(kings) == 1
        else Text("{names} tie for {good} king, and take {points} each.", **facts)
    ]
    if queens:
        facts = {"names": queens, "points": points_text(event.queen_points)}
        told.append(
            Text("{names} is queen, for {points}.", **facts)
            if len(queens) == 1
            else Text("{names} tie for queen, and take {points} each.", **facts)
        )
    return sentences(told)


def describe_move(rules: Rules, move: Move) -> Text:
    match move:
        case Exchange(cards):
            exchanged = goods(rules, cards)
            return Text("Exchange {goods}", goods=exchanged) if cards else Text("Keep the hand")
        case Load(cards):
            return Text("Load {goods}", goods=goods(rules, cards))
        case Declare(good):
            return Text("Declare {goods}", goods=rules.goods[good].name)
        case Offer(coins, card):
            offered = terms(rules, coins, card)
            return Text("Offer {terms}", terms=offered) if offered else Text("Offer no bribe")
        case Bounty() | Demand() | Pass() | Inspect():
            return _about_a_suitcase(rules, move, PlayerName(move.seat))
    return Text("Accept the demand")


def _about_a_suitcase(rules: Rules, move: Bounty | Demand | Pass | Inspect, name: Text) -> Text:
    match move:
        case Bounty(_, coins):
            return Text("Put a bounty of {coins} on {name}", coins=coins_text(coins), name=name)
        case Demand(_, coins, card):
            if demanded := terms(rules, coins, card):
                return Text("Demand {terms} from {name}", terms=demanded, name=name)
            return Text("Ask no bribe of {name}", name=name)
        case Pass():
            return Text("Let {name} pass", name=name)
    return Text("Inspect the suitcase of {name}", name=name)
