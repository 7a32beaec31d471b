"""The page's search for dice, against a brute force."""

from itertools import combinations
from random import Random

from meez.games.taverns.board.serving_plans import GOLD_NEEDED
from meez.games.taverns.moves import Serve
from tests.games.taverns.serving_puzzles import GAME, puzzle, servable_sets, served_by

LAY_OUT = """async ([sets, dice, goldNeeded]) => {
  const { layOut } = await import("./static/boards/taverns/choices/lay-out.js");
  return sets.map((targets) => layOut(targets, dice, goldNeeded));
}"""


def test_dice_are_laid_out_for_exactly_the_sets_of_guests_that_can_be_served(visit):
    page, answers = visit(), set()
    for seed in range(30):
        state, rng = puzzle(seed), Random(seed)
        tavern = state.taverns[0]
        servable = servable_sets(tavern)
        sizes = range(1, max(map(len, servable)) + 2)
        sets = [cards for size in sizes for cards in combinations(tavern.seated, size)]
        sets = rng.sample(sets, min(len(sets), 150))
        targets = [[GAME.rules.guests[card].target for card in cards] for cards in sets]
        dice = {"white": [*tavern.dice.white], "gold": tavern.dice.gold}
        laid_out = page.evaluate(LAY_OUT, [targets, dice, [*GOLD_NEEDED]])
        for cards, shares in zip(sets, laid_out, strict=True):
            assert (shares is not None) == (tuple(sorted(cards)) in servable), (seed, cards)
            answers.add(shares is None)
            if shares:
                moves = [Serve(card, **share) for card, share in zip(cards, shares, strict=True)]
                assert served_by(state, moves) == tuple(sorted(cards))
    assert answers == {True, False}
