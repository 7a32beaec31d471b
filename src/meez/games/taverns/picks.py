"""Settling the sealed picks, in turn order."""

from meez.core.piles import clockwise, in_order, replaced, without_one
from meez.games.taverns.cards import STAFF, Guest, Piles, Rules
from meez.games.taverns.events import Bought, Event, PickLapsed, new_hired
from meez.games.taverns.rounds import Result
from meez.games.taverns.state import (
    Fittings,
    Pick,
    State,
    Tavern,
    new_state,
    new_stock,
    new_tavern,
    new_tray,
)


def settle(rules: Rules, state: State, picks: tuple[Pick, ...], events: list[Event]) -> Result:
    number, first, piles, faces, served_before = stock = state.stock
    taverns, offer = [*state.taverns], [*state.offer]
    takers: dict[str, int] = {}
    pickers = [pick.seat for pick in picks]
    for seat in clockwise(first, rules.players):
        if seat not in pickers:
            continue
        _, card, leaver = picks[pickers.index(seat)]
        row = rules.pile_of(card)
        if card not in offer[row]:
            events.append(PickLapsed(seat, card, takers[card]))
            continue
        takers[card] = seat
        offer[row] = without_one(offer[row], card)
        if state.phase == "improve":
            taverns[seat] = after_buying(rules, taverns[seat], card)
            events.append(Bought(seat, card))
            continue
        taverns[seat] = after_hiring(rules, taverns[seat], card, leaver)
        events.append(new_hired((seat, card, leaver)))
        if leaver is not None:
            home = rules.guests[leaver].pile
            piles = Piles._make(replaced(piles, home, (*piles[home], leaver)))
            stock = new_stock((number, first, piles, faces, served_before))
    to_move = in_order(pickers)
    state = new_state((state.phase, to_move, (), tuple(taverns), Piles._make(offer), stock))
    return state, tuple(events)


def after_hiring(rules: Rules, tavern: Tavern, card: str, leaver: str | None) -> Tavern:
    coins, points, seated, hand, served, (white, green, gold, rolled), fittings = tavern
    guest = rules.guests[card]
    if leaver is not None:
        seated = without_one(seated, leaver)
    dice = new_tray((white, without_one(green, guest.number), gold, rolled))
    fittings = with_guest(fittings, guest)
    return new_tavern((coins - guest.price, points, (*seated, card), hand, served, dice, fittings))


def after_buying(rules: Rules, tavern: Tavern, key: str) -> Tavern:
    coins, points, seated, hand, served, dice, had = tavern
    card = rules.cards[key]
    fittings = Fittings(
        (*had.cards, key),
        had.chairs + card.chairs,
        had.staff + (card.pile == STAFF),
        had.income + card.income,
        had.white_dice + card.white,
        had.gold_dice + card.gold,
        had.green_dice + card.green,
    )
    return new_tavern(
        (coins - card.price, points + card.points, seated, hand, served, dice, fittings)
    )


def with_guest(fittings: Fittings, guest: Guest) -> Fittings:
    """A special guest's green die is won on taking a chair, and kept."""
    if not guest.green:
        return fittings
    cards, chairs, staff, income, white_dice, gold_dice, green_dice = fittings
    return Fittings(cards, chairs, staff, income, white_dice, gold_dice, green_dice + guest.green)
