"""Short runs of comparisons, for the tests of how they are shown."""

from collections import deque
from functools import cache

from meez.games.registry import game_class
from meez.simulation.batches import Job
from meez.simulation.conclusions import conclude
from meez.simulation.run import run
from meez.simulation.sweeps import read_sweeps
from meez.simulation.variants import rule_sets

# The game, the bots and the sweeps.
COMPARISONS = {
    "one": ("sheriff", ("easy", "random"), ()),
    "two": ("sheriff", ("random",), ("black_market=bag,bag_and_hand",)),
    "twenty": ("taverns", ("random",), ("server.price=3..7", "cashbox.count=0..3")),
    "mixed": ("sheriff", ("easy", "random"), ("players=2..6",)),
}


@cache
def comparison(name):
    game, bots, flags = COMPARISONS[name]
    kind = game_class(game)
    variants = rule_sets(kind, None, bots, [("quick", {})], read_sweeps(flags, kind.rules_format))
    job = Job(variants, bots, seed=1, statistics=True)
    return conclude(job, deque(run(job, 3), maxlen=1)[0])
