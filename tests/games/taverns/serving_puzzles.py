"""Random taverns to serve, and their answers by a brute force that shares no code with the game."""

from functools import cache
from random import Random

import meez
from meez.games.taverns.state import Tray

GAME = meez.new_game("taverns", 2)
START = GAME.start(GAME.deal(Random(0)))


def puzzle(seed):
    """A state in which seat 0 is to serve: every other seed has 10 to 12 guests and 7 to 9 dice."""
    rng = Random(seed)
    guests, dice = (rng.randint(10, 12), rng.randint(7, 9)) if seed % 2 else (rng.randint(1, 6), 6)
    gold = rng.randint(0, 4)
    white = tuple(sorted(rng.choices(range(1, 7), k=dice - gold)))
    seated = rng.choices(rng.sample(sorted(GAME.rules.guests), guests), k=guests)  # some are equal
    tavern = START.taverns[0]._replace(seated=tuple(seated), dice=Tray(white, (), gold, 0))
    return START._replace(phase="serve", taverns=(tavern, START.taverns[1]))


@cache
def can_serve(targets, white, gold):
    """Tries each white die on each guest and on none. Gold dice then make up what is lacking."""
    if not white:
        return sum(-(-lack // 6) for lack in targets) <= gold
    die, rest = white[0], white[1:]
    return can_serve(targets, rest, gold) or any(
        can_serve(tuple(sorted((*targets[:at], lack - die, *targets[at + 1 :]))), rest, gold)
        for at, lack in enumerate(targets)
        if lack >= die
    )


def servable_sets(tavern):
    """Every set of seated guests that the dice can serve, as sorted cards."""
    found = {()}
    for card in sorted(tavern.seated):
        for cards in [(*cards, card) for cards in found]:
            targets = tuple(sorted(GAME.rules.guests[card].target for card in cards))
            if can_serve(targets, tavern.dice.white, tavern.dice.gold):
                found.add(cards)
    can_serve.cache_clear()
    return found


def served_by(state, moves):
    """The guests that these moves serve, sorted. The engine raises if one is illegal."""
    for move in moves:
        state, _ = GAME.apply(state, 0, move)
    return tuple(sorted(state.taverns[0].served))
