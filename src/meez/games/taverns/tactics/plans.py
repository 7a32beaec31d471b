"""The ways to play out this round: whom to seat, whom to hire, and whom to serve."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from meez.games.taverns.cards import Cards, Dice, Guest, Rules
from meez.games.taverns.state import Tavern
from meez.games.taverns.tactics.odds import Targets


class Plan(NamedTuple):
    points: int  # won by serving
    pay: int  # coins won by serving
    price: int  # coins paid for hiring
    green: int  # green dice won
    later: float  # in points: what the guests who are not served will bring in later rounds
    targets: Targets  # of those served
    numbers: Dice  # the green dice used
    served: Cards
    from_hand: Cards
    hired: Cards
    replaced: Cards
    waiting: Cards  # seated before, and not served; the least valuable last
    empty_chairs: int


class Prospects(NamedTuple):
    """What a plan may count on."""

    can_serve: Callable[[Targets], bool]
    can_hire: Callable[[Dice], bool]
    may_wait: Callable[[Guest], bool]  # whether to think of taking the guest in without serving
    later: Callable[[Guest], float]
    coin: float  # in points
    most_plans: int


def plans(
    rules: Rules, tavern: Tavern, hand: Cards, offer: Iterable[str], prospects: Prospects
) -> list[Plan]:
    """Every plan, or past `most_plans` the likeliest ones. The first does nothing at all."""
    guests = rules.guests
    empty_chairs = tavern.fittings.chairs - len(tavern.seated)
    found = [Plan(0, 0, 0, 0, 0.0, (), (), (), (), (), (), (), empty_chairs)]
    for card in sorted(tavern.seated, key=lambda card: -prospects.later(guests[card])):
        later = prospects.later(guests[card])
        waits = [
            Plan(*plan[:4], plan.later + later, *plan[5:11], (*plan.waiting, card), empty_chairs)
            for plan in found
        ]
        found = _likeliest(waits + _serving(found, card, guests[card], prospects), prospects)
    for card in hand:
        seated = _seating(found, card, guests[card], prospects)
        found = _likeliest(found + _taken_in(seated, card, guests[card], prospects), prospects)
    for card in offer:
        hired = _hiring(rules, found, card, tavern.coins, prospects)
        found = _likeliest(found + _taken_in(hired, card, guests[card], prospects), prospects)
    return found


def _serving(before: list[Plan], card: str, guest: Guest, prospects: Prospects) -> list[Plan]:
    found = []
    for points, pay, price, green, later, targets, numbers, served, *rest in before:
        targets = tuple(sorted((*targets, guest.target)))
        if prospects.can_serve(targets):
            points, pay, served = points + guest.points, pay + guest.coins, (*served, card)
            found.append(
                Plan._make((points, pay, price, green, later, targets, numbers, served, *rest))
            )
    return found


def _taken_in(before: list[Plan], card: str, guest: Guest, prospects: Prospects) -> list[Plan]:
    found = _serving(before, card, guest, prospects)
    if prospects.may_wait(guest):
        later = prospects.later(guest)
        found += [plan._replace(later=plan.later + later) for plan in before]
    return found


def _seating(before: list[Plan], card: str, guest: Guest, prospects: Prospects) -> list[Plan]:
    # A guest keeps in the hand as well as on a chair, and there is in no one's way.
    kept = prospects.later(guest) * 1.01
    return [
        plan._replace(
            green=plan.green + guest.green,
            later=plan.later - kept,
            from_hand=(*plan.from_hand, card),
            empty_chairs=plan.empty_chairs - 1,
        )
        for plan in before
        if plan.empty_chairs
    ]


def _hiring(
    rules: Rules, before: list[Plan], card: str, coins: int, prospects: Prospects
) -> list[Plan]:
    guest, found = rules.guests[card], []
    for plan in before:
        if plan.price + guest.price > coins or not (plan.empty_chairs or plan.waiting):
            continue
        numbers = tuple(sorted((*plan.numbers, guest.number)))
        if not prospects.can_hire(numbers):
            continue
        points, pay, price, green, later, targets, _, served, from_hand, hired, *chairs = plan
        replaced, waiting, empty = plan.replaced, plan.waiting, plan.empty_chairs
        if empty:
            empty -= 1
        else:
            later -= prospects.later(rules.guests[waiting[-1]])
            replaced, waiting = (*replaced, waiting[-1]), waiting[:-1]
        found.append(
            Plan(
                points,
                pay,
                price + guest.price,
                green + guest.green,
                later,
                targets,
                numbers,
                served,
                from_hand,
                (*hired, card),
                replaced,
                waiting,
                empty,
            )
        )
    return found


def _likeliest(found: list[Plan], prospects: Prospects) -> list[Plan]:
    """Half the room goes to the plans that ask least of the dice, and half to the richest."""
    if len(found) <= prospects.most_plans:
        return found
    half = prospects.most_plans // 2
    found.sort(key=lambda plan: len(plan.served) + len(plan.hired) + len(plan.from_hand))
    rest = found[half:]
    rest.sort(
        key=lambda plan: -(plan.points + prospects.coin * (plan.pay - plan.price) + plan.later)
    )
    return found[:half] + rest[:half]
