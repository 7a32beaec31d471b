"""Settling the sealed picks, in turn order or against it."""

from bisect import bisect_left
from collections.abc import Sequence

from meez.core.piles import without_one
from meez.games.taverns.cards import STAFF, Cards, Guest, Piles, Rules
from meez.games.taverns.events import Bought, Event, Hired, PickLapsed
from meez.games.taverns.rounds import Result
from meez.games.taverns.state import Fittings, Pick, State, Stock, Tavern, Tray


def settle(rules: Rules, state: State, picks: tuple[Pick, ...], events: list[Event]) -> Result:
    phase, _, _, before, (*rows,), stock = state
    taverns = [*before]
    takers: dict[str, int] = {}
    pickers = []
    for seat, card, leaver in in_order(picks, stock):
        pickers.append(seat)
        row = (rules.guests if phase == "hire" else rules.cards)[card].pile
        if card not in rows[row]:
            events.append(PickLapsed(seat, card, takers[card]))
            continue
        takers[card] = seat
        rows[row] = without_one(rows[row], card)
        if phase == "improve":
            taverns[seat] = after_buying(rules, taverns[seat], card)
            events.append(Bought(seat, card))
            continue
        taverns[seat] = after_hiring(rules, taverns[seat], card, leaver)
        events.append(Hired(seat, card, leaver))
        if leaver is not None:
            stock = _put_under(stock, rules.guests[leaver].pile, (leaver,))
    pickers.sort()
    state = State(phase, tuple(pickers), (), tuple(taverns), Piles(*rows), stock)
    return state, tuple(events)


def in_order(picks: tuple[Pick, ...], stock: Stock) -> Sequence[Pick]:
    if len(picks) == 1:
        return picks
    by_seat = sorted(picks)
    start = bisect_left(by_seat, (stock.first,))
    in_turn = by_seat[start:] + by_seat[:start]
    return in_turn[::-1] if stock.backwards else in_turn


def _put_under(stock: Stock, pile: int, cards: Cards) -> Stock:
    number, first, (*piles,), faces, served_before, backwards = stock
    piles[pile] += cards
    return Stock(number, first, Piles(*piles), faces, served_before, backwards)


def after_hiring(rules: Rules, tavern: Tavern, card: str, leaver: str | None) -> Tavern:
    coins, points, seated, hand, served, (white, green, gold, rolled), fittings = tavern
    guest = rules.guests[card]
    if leaver is not None:
        seated = without_one(seated, leaver)
    dice = Tray(white, without_one(green, guest.number), gold, rolled)
    fittings = with_guest(fittings, guest)
    seated += (card,)
    return Tavern(coins - guest.price, points, seated, hand, served, dice, fittings)


def after_buying(rules: Rules, tavern: Tavern, key: str) -> Tavern:
    coins, points, seated, hand, served, dice, had = tavern
    cards, chairs, staff, income, white_dice, gold_dice, green_dice = had
    card = rules.cards[key]
    cards += (key,)
    fittings = Fittings(
        cards,
        chairs + card.chairs,
        staff + (card.pile == STAFF),
        income + card.income,
        white_dice + card.white,
        gold_dice + card.gold,
        green_dice + card.green,
    )
    return Tavern(coins - card.price, points + card.points, seated, hand, served, dice, fittings)


def with_guest(fittings: Fittings, guest: Guest) -> Fittings:
    """A special guest's green die is won on taking a chair, and kept."""
    if not guest.green:
        return fittings
    cards, chairs, staff, income, white_dice, gold_dice, green_dice = fittings
    green_dice += guest.green
    return Fittings(cards, chairs, staff, income, white_dice, gold_dice, green_dice)
