"""Settling the sealed picks, in turn order."""

from meez.core.piles import replaced, without
from meez.games.taverns.cards import STAFF, Guest, Piles, Rules
from meez.games.taverns.events import Bought, Event, Hired, PickLapsed
from meez.games.taverns.rounds import Result
from meez.games.taverns.state import Fittings, Pick, State, Stock, Tavern, Tray


def settle(rules: Rules, state: State, picks: tuple[Pick, ...], events: list[Event]) -> Result:
    number, first, piles, faces, served_before = stock = state.stock
    taverns, offer = list(state.taverns), list(state.offer)
    takers: dict[str, int] = {}
    for seat, card, leaver in sorted(picks, key=lambda pick: (pick.seat - first) % rules.players):
        row = rules.pile_of(card)
        if card not in offer[row]:
            events.append(PickLapsed(seat, card, takers[card]))
            continue
        takers[card] = seat
        offer[row] = without(offer[row], (card,))
        if state.phase == "improve":
            taverns[seat] = after_buying(rules, taverns[seat], card)
            events.append(Bought(seat, card))
            continue
        taverns[seat] = after_hiring(rules, taverns[seat], card, leaver)
        events.append(Hired(seat, card, leaver))
        if leaver is not None:
            home = rules.guests[leaver].pile
            piles = Piles._make(replaced(piles, home, (*piles[home], leaver)))
            stock = Stock(number, first, piles, faces, served_before)
    pickers = tuple(sorted([pick.seat for pick in picks]))
    return State(state.phase, pickers, (), tuple(taverns), Piles._make(offer), stock), tuple(events)


def after_hiring(rules: Rules, tavern: Tavern, card: str, leaver: str | None) -> Tavern:
    coins, points, seated, hand, served, (white, green, gold, rolled), fittings = tavern
    guest = rules.guests[card]
    if leaver is not None:
        seated = without(seated, (leaver,))
    dice = Tray(white, without(green, (guest.number,)), gold, rolled)
    fittings = with_guest(fittings, guest)
    return Tavern(coins - guest.price, points, (*seated, card), hand, served, dice, fittings)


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
    return Tavern(coins - card.price, points + card.points, seated, hand, served, dice, fittings)


def with_guest(fittings: Fittings, guest: Guest) -> Fittings:
    """A special guest's green die is won on taking a chair, and kept."""
    if not guest.green:
        return fittings
    return fittings._replace(green_dice=fittings.green_dice + guest.green)
