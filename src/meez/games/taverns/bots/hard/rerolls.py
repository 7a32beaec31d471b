"""The best reroll: every choice of dice, against every way they can fall and the best plan then."""

import numpy as np

from meez.core.piles import without
from meez.games.taverns.bots.hard.dice_odds import GOLD_NEEDED, MOST_DICE, Floats, hands, rolls_with
from meez.games.taverns.bots.hard.round_plans import RoundPlan
from meez.games.taverns.bots.hard.win_chance import first_best
from meez.games.taverns.cards import Dice
from meez.games.taverns.moves import Reroll
from meez.games.taverns.serving import DICE_SELECTIONS
from meez.games.taverns.state import Tray

# The table of outcomes has a cell for each white roll with each green one.
_MOST_OUTCOMES = 200_000


def dice_in_mind(dice: Tray) -> Tray:
    """All the dice, under any ordinary rules. Those past the tables' size are kept as they lie."""
    white, green = dice.white[-MOST_DICE:], dice.green[-MOST_DICE:]
    while hands(len(white)).roll_count * hands(len(green)).roll_count > _MOST_OUTCOMES:
        green = green[1:]
    return dice._replace(white=white, green=green)


def best_reroll(dice: Tray, plans: list[RoundPlan], worths: Floats) -> Reroll:
    """The first plan must need no dice."""
    whites, greens = hands(len(dice.white)), hands(len(dice.green))
    gold = np.array([GOLD_NEEDED[len(dice.white), plan.targets][whites.rolls] for plan in plans])
    by_white = np.where(gold <= dice.gold, worths[:, None], worths[0])
    by_numbers: dict[Dice, list[int]] = {}
    for at, plan in enumerate(plans):
        by_numbers.setdefault(plan.changes.numbers, []).append(at)
    best = np.full((greens.roll_count, whites.roll_count), worths[0])
    for numbers, rows in by_numbers.items():
        rolls = rolls_with(len(dice.green), numbers)
        best[rolls] = np.maximum(best[rolls], by_white[rows].max(axis=0))

    white_keeps, green_keeps = _keeps(dice.white), _keeps(dice.green)
    by_green = greens.expected(best)[[greens.index[kept] for kept in green_keeps]]
    expected = whites.expected(by_green.T)[[whites.index[kept] for kept in white_keeps]]
    white, green = divmod(first_best(expected.ravel()), len(green_keeps))
    return Reroll(without(dice.white, white_keeps[white]), without(dice.green, green_keeps[green]))


def _keeps(dice: Dice) -> list[Dice]:
    """Keeping all comes first, so that no die is rerolled for nothing."""
    return sorted(DICE_SELECTIONS[dice], key=len, reverse=True)
