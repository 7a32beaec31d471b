"""Serving by trying every way, to hold the quick search and the tables of odds against."""

from functools import cache

from meez.core.piles import without
from meez.games.taverns.serving import WAYS_TO_SERVE


def most_worth(rules, tavern, worth=lambda guest: 1):
    """The greatest total worth of guests that the dice can serve; by default, their number."""

    @cache
    def most(seated, white, gold):
        if not seated:
            return 0
        guest, others = rules.guests[seated[0]], seated[1:]
        served = [
            worth(guest) + most(others, without(white, used), gold - gold_used)
            for used, gold_used in WAYS_TO_SERVE[guest.target, white, gold]
        ]
        return max([most(others, white, gold), *served])

    return most(tavern.seated, tavern.dice.white, tavern.dice.gold)
