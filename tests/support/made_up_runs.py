"""Results with chosen counts, for which no game was played."""

from collections import Counter
from functools import cache
from random import Random

import meez
from meez.simulation.totals import Totals, whole_win
from meez.simulation.verdict import verdict


@cache
def _game(players):
    return meez.new_game("sheriff", players, "classic")


FINE_CARDS = dict.fromkeys(_game(2).card_names, (1000, 900, 1000, 500))
LOOKS = [25] * 40 + [200] * 10


def growing_runs(chances, runs):
    """For each run, the wins by place at each look."""
    rng = Random(1)
    for _ in range(runs):
        wins, looks = Counter(), []
        for games in LOOKS:
            wins.update(rng.choices(range(len(chances)), chances, k=games))
            looks.append([wins[place] for place in range(len(chances))])
        yield looks


def made_up(wins, bots=("normal",), rounds=None, cards=None, decisions=20):
    """`wins` are by place and by entry. `cards` gives each kind's `CardCounts`, or 4 of them."""
    players, totals = len(wins), Totals()
    totals.games = sum(wins)
    totals.decisions = decisions * players * totals.games
    by_topic = totals.by_topic
    by_topic["decisions"][decisions * players] = totals.games
    for topic in ("wins_by_place", "wins_by_entry"):
        by_topic[topic].update({at: own * whole_win(players) for at, own in enumerate(wins)})
    if rounds or cards:
        by_topic["scores"][0] = players * totals.games
        by_topic["rounds"].update(rounds or {})
    for card, (offered, taken, takers, won, *more) in (cards or {}).items():
        if offered is not None:
            by_topic["games_offered"][card] = offered
        by_topic["games_tried"][card], by_topic["games_paid"][card] = more or (taken, taken)
        by_topic["games_taken"][card] = taken
        by_topic["takers"][card] = takers
        by_topic["takers_wins"][card] = won * whole_win(players)
    return meez.Results(_game(players), bots, 0, 0.0, totals)


def found(results, topic, skill=None):
    return next(own for own in verdict(results, skill).findings if own.topic == topic)
