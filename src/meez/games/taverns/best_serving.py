"""The best way to serve a whole tavern, quick enough for a bot that asks about many at once."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from meez.core.piles import without
from meez.games.taverns.cards import FACES, Cards, Dice, Guest, Rules
from meez.games.taverns.moves import Serve
from meez.games.taverns.serving import WAYS_TO_SERVE, Way
from meez.games.taverns.state import Tavern

Targets = tuple[int, ...]  # lowest first

# The choices double with each guest. Past this many, the others wait for the dice left over.
_MOST_GUESTS_WEIGHED = 8


def points_then_coins(guest: Guest) -> float:
    """A guest's worth, where no coins make up for a point. Any guest frees a chair."""
    return guest.points * 10_000 + guest.coins + 0.01


def serve_all(rules: Rules, tavern: Tavern, cards: Iterable[str]) -> tuple[Serve, ...]:
    """The moves that serve all these guests; none if the dice cannot."""
    ordered = sorted(cards, key=lambda card: rules.guests[card].target)
    targets = tuple([rules.guests[card].target for card in ordered])
    ways = _ways_for(targets, tavern.dice.white, tavern.dice.gold) or ()
    return tuple([Serve(card, *way) for card, way in zip(ordered, ways, strict=False)])


def best_served(rules: Rules, tavern: Tavern, worth: Callable[[Guest], float]) -> Cards:
    """The guests of greatest total worth that the dice can serve, the best first."""
    white, gold = tavern.dice.white, tavern.dice.gold
    guests = [
        (worth(rules.guests[card]), rules.guests[card].target, card) for card in tavern.seated
    ]
    guests = [guest for guest in guests if WAYS_TO_SERVE[guest[1], white, gold]]
    pips = sum(white) + FACES[-1] * gold
    tables: list[tuple[float, Targets, Cards]] = [(0, (), ())]
    for value, target, card in sorted(guests, reverse=True)[:_MOST_GUESTS_WEIGHED]:
        tables += [
            (total + value, (*targets, target), (*cards, card))
            for total, targets, cards in tables
            if sum(targets) + target <= pips
        ]
    return next(
        cards
        for _, targets, cards in sorted(tables, reverse=True)
        if _ways_for(tuple(sorted(targets)), white, gold) is not None
    )


@lru_cache(maxsize=30_000)
def _ways_for(targets: Targets, white: Dice, gold: int) -> tuple[Way, ...] | None:
    if not targets:
        return ()
    spare = sum(white) + FACES[-1] * gold - sum(targets)
    if spare < 0 or len(targets) > len(white) + gold:
        return None
    for way in WAYS_TO_SERVE[targets[0], white, gold]:
        dice, gold_used = way
        if sum(dice) + FACES[-1] * gold_used - targets[0] <= spare:
            others = _ways_for(targets[1:], without(white, dice), gold - gold_used)
            if others is not None:
                return way, *others
    return None
