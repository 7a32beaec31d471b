"""Results with chosen counts, for which no game was played."""

from functools import cache

import meez
from meez.simulation.totals import Totals, whole_win
from meez.simulation.verdict import verdict


@cache
def _game(players):
    return meez.new_game("sheriff", players, "classic")


def made_up(wins, bots=("normal",), rounds=None, cards=None):
    """`wins` are by place and by entry. `cards` gives each kind's `CardCounts`."""
    players, totals = len(wins), Totals()
    totals.games = sum(wins)
    totals.decisions = 20 * players * totals.games
    by_topic = totals.by_topic
    by_topic["decisions"][20 * players] = totals.games
    for topic in ("wins_by_place", "wins_by_entry"):
        by_topic[topic].update({at: own * whole_win(players) for at, own in enumerate(wins)})
    if rounds or cards:
        by_topic["scores"][0] = players * totals.games
        by_topic["rounds"].update(rounds or {})
    for card, (offered, taken, takers, won) in (cards or {}).items():
        if offered is not None:
            by_topic["games_offered"][card] = offered
        by_topic["games_taken"][card] = taken
        by_topic["takers"][card] = takers
        by_topic["takers_wins"][card] = won * whole_win(players)
    return meez.Results(_game(players), bots, 0, 0.0, totals)


def found(results, topic, skill=None):
    return next(own for own in verdict(results, skill).findings if own.topic == topic)
