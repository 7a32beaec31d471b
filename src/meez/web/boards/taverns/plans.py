"""The plans that the serve phase proposes."""

from collections.abc import Callable
from functools import partial

from meez.core.piles import without
from meez.games.taverns.cards import Cards, Guest, Rules
from meez.games.taverns.moves import Serve
from meez.games.taverns.serving import DICE_SELECTIONS, WAYS_TO_SERVE, best_plan, points_then_coins
from meez.games.taverns.state import Tavern

Plan = tuple[Serve, ...]

# An exact search of the largest taverns that the rules allow takes seconds, while every table
# waits. These bound its size: choices of white dice, by choices of gold dice, by guests.
_LARGEST_SEARCH = 5000  # about seven white dice, five gold dice and eight guests
_LARGEST_SEARCH_FOR_ALTERNATIVE = 800
_ABOVE_ALL_OTHERS = 1e9


def plans(rules: Rules, tavern: Tavern, servable: Cards) -> list[Plan]:
    """The best plan first, then one for each servable guest that those before leave out."""
    tavern = tavern._replace(seated=servable)
    found = [_plan(rules, tavern, points_then_coins, _LARGEST_SEARCH)]
    for card in servable:
        if not any(move.card == card for plan in found for move in plan):
            worth = partial(_favouring, rules.guests[card])
            found.append(_plan(rules, tavern, worth, _LARGEST_SEARCH_FOR_ALTERNATIVE))
    return found


def _plan(rules: Rules, tavern: Tavern, worth: Callable[[Guest], float], largest: int) -> Plan:
    """Serves the best guests with the least gold, until the rest can be searched exactly."""
    white, _, gold, _ = dice = tavern.dice
    if len(DICE_SELECTIONS[white]) * (gold + 1) * len(tavern.seated) <= largest:
        return best_plan(rules, tavern, worth)
    card = max(tavern.seated, key=lambda seated: worth(rules.guests[seated]))
    rest = tavern._replace(seated=without(tavern.seated, (card,)))
    ways = WAYS_TO_SERVE[rules.guests[card].target, white, gold]
    if not ways:
        return _plan(rules, rest, worth, largest)
    used_white, used_gold = ways[0]
    left = dice._replace(white=without(white, used_white), gold=gold - used_gold)
    served = Serve(card, used_white, used_gold)
    return served, *_plan(rules, rest._replace(dice=left), worth, largest)


def _favouring(favourite: Guest, guest: Guest) -> float:
    return points_then_coins(guest) + _ABOVE_ALL_OTHERS * (guest is favourite)
