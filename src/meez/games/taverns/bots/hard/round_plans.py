"""The ways to play out this round: whom to seat, whom to hire, and whom to serve."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from meez.core.piles import without
from meez.games.taverns.best_serving import Targets
from meez.games.taverns.cards import Cards, Dice, Guest, Rules
from meez.games.taverns.state import Tavern


class GuestChanges(NamedTuple):
    """Who comes and goes."""

    empty_chairs: int
    waiting: Cards = ()  # seated before and not served, the least valuable last
    from_hand: Cards = ()
    hired: Cards = ()
    replaced: Cards = ()
    numbers: Dice = ()  # the green dice used


class RoundPlan(NamedTuple):
    points: int  # won by serving
    pay: int  # coins won by serving
    price: int  # coins paid for hiring
    green: int  # green dice won
    later: float  # in points: what the guests who are not served will bring in later rounds
    targets: Targets
    served: Cards
    changes: GuestChanges


# A `RoundPlan` in the making. Thousands are made for one move, and a bare tuple costs the least.
_Draft = tuple[int, int, int, int, float, Targets, Cards, GuestChanges]


class Prospects(NamedTuple):
    """What a plan may count on, and how to judge it in passing."""

    can_serve: Callable[[Targets], bool]
    can_hire: Callable[[Dice], bool]
    may_wait: Callable[[Guest], bool]  # whether to think of taking the guest in without serving
    later: Callable[[Guest], float]
    coin: float  # in points
    green_die: float  # in points
    most_plans: int


def plans(
    rules: Rules, tavern: Tavern, hand: Cards, offer: Cards, prospects: Prospects
) -> list[RoundPlan]:
    """Every plan, or past `most_plans` the likeliest ones. The first does nothing at all."""
    guests = rules.guests
    found: list[_Draft] = [
        (0, 0, 0, 0, 0.0, (), (), GuestChanges(tavern.fittings.chairs - len(tavern.seated)))
    ]
    for card in sorted(tavern.seated, key=lambda card: -prospects.later(guests[card])):
        waits = _left_waiting(found, card, prospects.later(guests[card]))
        found = _likeliest(waits + _served(found, card, guests[card], prospects), prospects)
    for card in hand:
        seated = _seated(found, card, guests[card], prospects)
        found = _likeliest(found + _served_or_not(seated, card, guests[card], prospects), prospects)
    for card in offer:
        hired = _hired(rules, found, card, tavern.coins, prospects)
        found = _likeliest(found + _served_or_not(hired, card, guests[card], prospects), prospects)
    return list(map(RoundPlan._make, found))


def with_spare_dice(
    rules: Rules, tavern: Tavern, plan: RoundPlan, prospects: Prospects
) -> RoundPlan:
    """The plan, serving also whom its other dice can, unless that would end the game.

    `later` is rough, and can rate a guest's waiting above being paid now.
    """
    changes = plan.changes
    seated = without(tavern.seated + changes.from_hand + changes.hired, changes.replaced)
    waiting = without(seated, plan.served)
    for card in sorted(waiting, key=lambda card: -prospects.later(rules.guests[card])):
        guest, short = rules.guests[card], rules.target_points - tavern.points - plan.points
        targets = _with(plan.targets, guest.target)
        if not 0 < short <= guest.points and prospects.can_serve(targets):
            plan = plan._replace(
                points=plan.points + guest.points,
                pay=plan.pay + guest.coins,
                later=plan.later - prospects.later(guest),
                targets=targets,
                served=(*plan.served, card),
            )
    return plan


def _left_waiting(before: list[_Draft], card: str, worth: float) -> list[_Draft]:
    found = []
    for points, pay, price, green, later, targets, served, changes in before:
        changes = GuestChanges(changes.empty_chairs, (*changes.waiting, card))
        found.append((points, pay, price, green, later + worth, targets, served, changes))
    return found


def _served(before: list[_Draft], card: str, guest: Guest, prospects: Prospects) -> list[_Draft]:
    with_guest = {
        targets: more
        for targets in {draft[5] for draft in before}
        if prospects.can_serve(more := _with(targets, guest.target))
    }
    won, paid = guest.points, guest.coins
    return [
        (points + won, pay + paid, price, green, later, more, (*served, card), changes)
        for points, pay, price, green, later, targets, served, changes in before
        if (more := with_guest.get(targets, ()))
    ]


def _served_or_not(
    before: list[_Draft], card: str, guest: Guest, prospects: Prospects
) -> list[_Draft]:
    found = _served(before, card, guest, prospects)
    if prospects.may_wait(guest):
        worth = prospects.later(guest)
        found += [
            (points, pay, price, green, later + worth, targets, served, changes)
            for points, pay, price, green, later, targets, served, changes in before
        ]
    return found


def _seated(before: list[_Draft], card: str, guest: Guest, prospects: Prospects) -> list[_Draft]:
    # A guest keeps in the hand a little better than on a chair, being in no one's way.
    kept = 1.01 * prospects.later(guest)
    found = []
    for points, pay, price, green, later, targets, served, changes in before:
        if changes.empty_chairs:
            changes = GuestChanges(
                changes.empty_chairs - 1, changes.waiting, (*changes.from_hand, card)
            )
            green, later = green + guest.green, later - kept
            found.append((points, pay, price, green, later, targets, served, changes))
    return found


def _hired(
    rules: Rules, before: list[_Draft], card: str, coins: int, prospects: Prospects
) -> list[_Draft]:
    guest, found = rules.guests[card], []
    cost, number, more_green, can_hire = guest.price, guest.number, guest.green, prospects.can_hire
    for points, pay, price, green, later, targets, served, changes in before:
        empty_chairs, waiting, from_hand, hired, replaced, numbers = changes
        price += cost
        if price > coins or not (empty_chairs or waiting):
            continue
        numbers = _with(numbers, number)
        if not can_hire(numbers):
            continue
        if empty_chairs:
            empty_chairs -= 1
        else:
            later -= prospects.later(rules.guests[waiting[-1]])
            replaced, waiting = (*replaced, waiting[-1]), waiting[:-1]
        changes = GuestChanges(empty_chairs, waiting, from_hand, (*hired, card), replaced, numbers)
        found.append((points, pay, price, green + more_green, later, targets, served, changes))
    return found


@lru_cache(maxsize=10_000)
def _with(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    return tuple(sorted((*numbers, number)))


def _likeliest(found: list[_Draft], prospects: Prospects) -> list[_Draft]:
    """Half the room goes to the plans that ask least of the dice, and half to the richest."""
    if len(found) <= prospects.most_plans:
        return found
    coin, green_die, half = prospects.coin, prospects.green_die, prospects.most_plans // 2
    worths = [
        points + later + coin * (pay - price) + green_die * green
        for points, pay, price, green, later, _, _, _ in found
    ]
    demands = [len(served) + len(changes.hired) for _, _, _, _, _, _, served, changes in found]
    richest = sorted(range(1, len(found)), key=worths.__getitem__, reverse=True)
    modest = sorted(richest[half:], key=demands.__getitem__)
    return [found[at] for at in (0, *modest[: half - 1], *richest[:half])]
