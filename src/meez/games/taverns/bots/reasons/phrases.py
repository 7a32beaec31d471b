"""Guests, pay, odds and plans in words."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from meez.core.amounts import coins_text, points_text
from meez.core.language import Name, Text, plural
from meez.games.taverns.bots.hard.round_plans import RoundPlan
from meez.games.taverns.cards import Cards, Rules


def the(rules: Rules, cards: Cards, besides: str | None = None) -> list[Text]:
    """`besides` is the card that the hint advises: others of its name are told apart from it."""
    found = []
    for name, count in Counter(_name(rules, card) for card in cards).items():
        other = besides and name == _name(rules, besides)
        one = Text("the other {card}", card=name) if other else Text("the {card}", card=name)
        found.append(Text("{cards} (×{count})", cards=one, count=count) if count > 1 else one)
    return found


def _name(rules: Rules, card: str) -> Name:
    return (rules.guests.get(card) or rules.cards[card]).name


def either(facts: Sequence[object]) -> object:
    return reduce(lambda a, b: Text("{a} or {b}", a=a, b=b), facts)


def any_of(rules: Rules, cards: Cards) -> object:
    one_of_each = {_name(rules, card): card for card in cards}
    return either(the(rules, tuple(one_of_each.values())))


def pay(rules: Rules, cards: Cards) -> list[Text]:
    guests = [rules.guests[card] for card in cards]
    won, paid = sum(guest.points for guest in guests), sum(guest.coins for guest in guests)
    return [points_text(won)] * bool(won) + [coins_text(paid)] * bool(paid or not won)


def odds(chance: float) -> Text:
    out_of = 10 if 0.15 <= chance < 0.95 else 100
    times = min(max(round(chance * out_of), 1), out_of - 1)
    return plural(
        "about {count} time in {total}", "about {count} times in {total}", times, total=out_of
    )


def dice_are_enough(
    rules: Rules, plan: RoundPlan, still_to_hire: Cards, besides: str | None = None
) -> list[Text]:
    if not plan.served:
        return []
    served = Text("Your dice are enough to serve {guests}.", guests=the(rules, plan.served))
    return [served, *hires_needed(rules, plan, still_to_hire, besides)]


def hires_needed(
    rules: Rules, plan: RoundPlan, still_to_hire: Cards, besides: str | None = None
) -> list[Text]:
    needed = tuple([card for card in still_to_hire if card in plan.served])
    guests = the(rules, needed, besides)
    return [Text("That counts on hiring {guests}.", guests=guests)] if needed else []
