"""The ways to play out this round: whom to seat, whom to hire, and whom to serve."""

from collections.abc import Callable
from typing import NamedTuple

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


class Prospects(NamedTuple):
    """What a plan may count on, and how to judge it in passing."""

    can_serve: Callable[[Targets], bool]
    can_hire: Callable[[Dice], bool]
    may_wait: Callable[[Guest], bool]  # whether to think of taking the guest in without serving
    later: Callable[[Guest], float]
    in_points: Callable[[float, int, int], float]  # of points, coins and green dice
    most_plans: int


def plans(
    rules: Rules, tavern: Tavern, hand: Cards, offer: Cards, prospects: Prospects
) -> list[RoundPlan]:
    """Every plan, or past `most_plans` the likeliest ones. The first does nothing at all."""
    guests = rules.guests
    found = [
        RoundPlan(
            0, 0, 0, 0, 0.0, (), (), GuestChanges(tavern.fittings.chairs - len(tavern.seated))
        )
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
    return found


def _left_waiting(before: list[RoundPlan], card: str, later: float) -> list[RoundPlan]:
    return [
        plan._replace(
            later=plan.later + later,
            changes=GuestChanges(plan.changes.empty_chairs, (*plan.changes.waiting, card)),
        )
        for plan in before
    ]


def _served(
    before: list[RoundPlan], card: str, guest: Guest, prospects: Prospects
) -> list[RoundPlan]:
    found = []
    for points, pay, price, green, later, targets, served, changes in before:
        targets = tuple(sorted((*targets, guest.target)))
        if prospects.can_serve(targets):
            points, pay = points + guest.points, pay + guest.coins
            found.append(
                RoundPlan(points, pay, price, green, later, targets, (*served, card), changes)
            )
    return found


def _served_or_not(
    before: list[RoundPlan], card: str, guest: Guest, prospects: Prospects
) -> list[RoundPlan]:
    found = _served(before, card, guest, prospects)
    if prospects.may_wait(guest):
        later = prospects.later(guest)
        found += [plan._replace(later=plan.later + later) for plan in before]
    return found


def _seated(
    before: list[RoundPlan], card: str, guest: Guest, prospects: Prospects
) -> list[RoundPlan]:
    # A guest keeps in the hand a little better than on a chair, being in no one's way.
    kept = 1.01 * prospects.later(guest)
    found = []
    for points, pay, price, green, later, targets, served, changes in before:
        if changes.empty_chairs:
            changes = GuestChanges(
                changes.empty_chairs - 1, changes.waiting, (*changes.from_hand, card)
            )
            green, later = green + guest.green, later - kept
            found.append(RoundPlan(points, pay, price, green, later, targets, served, changes))
    return found


def _hired(
    rules: Rules, before: list[RoundPlan], card: str, coins: int, prospects: Prospects
) -> list[RoundPlan]:
    guest, found = rules.guests[card], []
    for points, pay, price, green, later, targets, served, changes in before:
        empty_chairs, waiting, from_hand, hired, replaced, numbers = changes
        price += guest.price
        if price > coins or not (empty_chairs or waiting):
            continue
        numbers = tuple(sorted((*numbers, guest.number)))
        if not prospects.can_hire(numbers):
            continue
        if empty_chairs:
            empty_chairs -= 1
        else:
            later -= prospects.later(rules.guests[waiting[-1]])
            replaced, waiting = (*replaced, waiting[-1]), waiting[:-1]
        changes = GuestChanges(empty_chairs, waiting, from_hand, (*hired, card), replaced, numbers)
        found.append(
            RoundPlan(points, pay, price, green + guest.green, later, targets, served, changes)
        )
    return found


def _likeliest(found: list[RoundPlan], prospects: Prospects) -> list[RoundPlan]:
    """Half the room goes to the plans that ask least of the dice, and half to the richest."""
    if len(found) <= prospects.most_plans:
        return found

    def worth(plan: RoundPlan) -> float:
        return prospects.in_points(plan.points + plan.later, plan.pay - plan.price, plan.green)

    half = prospects.most_plans // 2
    nothing, *others = found
    others.sort(key=worth, reverse=True)
    modest = sorted(others[half:], key=lambda plan: len(plan.served) + len(plan.changes.hired))
    return [nothing, *modest[: half - 1], *others[:half]]
