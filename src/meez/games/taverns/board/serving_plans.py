"""The plans that the serve phase proposes."""

from collections.abc import Callable
from functools import partial

from meez.core.piles import without
from meez.games.taverns.best_serving import best_served, points_then_coins, serve_all
from meez.games.taverns.cards import Cards, Guest, Rules
from meez.games.taverns.moves import Serve
from meez.games.taverns.serving import DICE_SELECTIONS, WAYS_TO_SERVE
from meez.games.taverns.state import Tavern

ServingPlan = tuple[Serve, ...]

# An exact search of the largest taverns that the rules allow takes seconds, while every table
# waits. This bounds its size: choices of white dice, by choices of gold dice, by guests.
_LARGEST_SEARCH = 5000  # about seven white dice, five gold dice and eight guests
_ABOVE_ALL_OTHERS = 1e9


def plans(rules: Rules, tavern: Tavern, servable: Cards) -> list[ServingPlan]:
    """The best plan first, then one for each servable guest that those before leave out."""
    tavern = tavern._replace(seated=servable)
    found = [_plan(rules, tavern, points_then_coins)]
    for card in servable:
        if not any(move.card == card for plan in found for move in plan):
            worth = partial(_favouring, rules.guests[card])
            found.append(_plan(rules, tavern, worth))
    return found


def _plan(rules: Rules, tavern: Tavern, worth: Callable[[Guest], float]) -> ServingPlan:
    """Serves the best guests with the least gold, until the rest can be searched exactly."""
    white, _, gold, _ = dice = tavern.dice
    seated = [
        card for card in tavern.seated if WAYS_TO_SERVE[rules.guests[card].target, white, gold]
    ]
    if not seated:
        return ()
    if len(DICE_SELECTIONS[white]) * (gold + 1) * len(seated) <= _LARGEST_SEARCH:
        chosen = best_served(rules, tavern, worth)
    else:
        chosen = (max(seated, key=lambda card: worth(rules.guests[card])),)
    moves = sorted(serve_all(rules, tavern, chosen), key=lambda move: chosen.index(move.card))
    for move in moves:
        dice = dice._replace(white=without(dice.white, move.white), gold=dice.gold - move.gold)
    rest = tavern._replace(seated=without(tuple(seated), chosen), dice=dice)
    return *moves, *_plan(rules, rest, worth)


def _favouring(favourite: Guest, guest: Guest) -> float:
    return points_then_coins(guest) + _ABOVE_ALL_OTHERS * (guest is favourite)
