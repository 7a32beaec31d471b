"""Rivals want the same cards, and turn order settles the picks."""

from collections.abc import Mapping, Sequence

import numpy as np

from meez.core.piles import clockwise
from meez.games.taverns.cards import Rules
from meez.games.taverns.legal import legal_moves
from meez.games.taverns.moves import Buy, Hire
from meez.games.taverns.tactics.odds import Floats
from meez.games.taverns.tactics.outlook import Outlook
from meez.games.taverns.tactics.plans import Plan
from meez.games.taverns.view import View

# The chance that one rival takes a wanted guest: with an earlier first pick, or before a second.
_RISK_OF_FIRST, _RISK_OF_LATER = 0.06, 0.08


def doubts(rules: Rules, view: View, outlook: Outlook, plans: Sequence[Plan]) -> Floats:
    """In points: what each plan stands to lose to rivals, before their green dice are known."""
    first = _RISK_OF_FIRST * ((outlook.seat - view.first) % rules.players)
    later = first + _RISK_OF_LATER * (rules.players - 1)
    on_offer = view.offer.guests + view.offer.specials
    stakes = {card: max(outlook.profit(rules.guests[card]), 0) for card in on_offer}
    hires = [plan.seating.hired for plan in plans]
    return np.array(
        [
            first * stakes[cards[0]] + later * sum([stakes[card] for card in cards[1:]])
            if cards
            else 0.0
            for cards in hires
        ]
    )


def most_urgent(rules: Rules, view: View, outlook: Outlook, stakes: Mapping[str, float]) -> str:
    """The card to pick first: one that can be had now, and that a rival may take otherwise."""
    if len(stakes) == 1:
        return next(iter(stakes))
    stays = stays_till_now = dict.fromkeys(stakes, 1.0)
    for seat in clockwise(view.first, rules.players):
        if seat == outlook.seat:
            stays_till_now = stays
        elif seat in view.to_move or seat in view.picked:
            picks = _likely_picks(rules, view, outlook, seat)
            stays = {card: chance * (1 - picks.get(card, 0)) for card, chance in stays.items()}

    def urgency(card: str) -> float:
        copies = view.offer[rules.pile_of(card)].count(card)
        risk = (stays_till_now[card] - stays[card]) / copies**2
        return round(max(stakes[card], 1e-3) * (risk + 0.02), 9)

    return max(stakes, key=urgency)


def _likely_picks(rules: Rules, view: View, outlook: Outlook, seat: int) -> dict[str, float]:
    appeal = {}
    for move in legal_moves(rules, view.phase, view.taverns[seat], view.offer):
        if isinstance(move, Hire):
            profit = max(outlook.profit(rules.guests[move.card]) / outlook.horizon.pace, 0.03)
            appeal[move.card] = profit * profit
        elif isinstance(move, Buy):
            appeal[move.card] = 1.0
    total = sum(appeal.values())
    return {card: 0.9 * share / total for card, share in appeal.items()}
