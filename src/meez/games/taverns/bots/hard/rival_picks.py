"""Rivals want the same cards, and turn order settles the picks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from meez.core.piles import clockwise
from meez.games.taverns.bots.hard.dice_odds import Floats
from meez.games.taverns.bots.hard.round_plans import RoundPlan
from meez.games.taverns.bots.hard.win_chance import WinChance
from meez.games.taverns.bots.normal import NormalBot
from meez.games.taverns.cards import Rules
from meez.games.taverns.legal import legal_moves
from meez.games.taverns.moves import Buy, Hire
from meez.games.taverns.view import View

# Before the green dice are known, the chance that one rival takes a wanted guest: with an
# earlier first pick, or ahead of a later one.
_RISK_OF_FIRST, _RISK_OF_LATER = 0.06, 0.08
_PICKS_AS_NORMAL = 0.55  # how often a rival picks as `normal` would
_COST_OF_A_LAPSE = 0.6  # as a share of the guest's profit: the die may still hire another


def doubts_before_the_roll(
    rules: Rules, view: View, win_chance: WinChance, plans: Sequence[RoundPlan]
) -> Floats:
    """In points: what each plan stands to lose to rivals."""
    first = _RISK_OF_FIRST * ((win_chance.seat - view.first) % rules.players)
    later = first + _RISK_OF_LATER * (rules.players - 1)
    stakes = _profits(rules, view, win_chance)
    hires = [plan.changes.hired for plan in plans]
    return np.array(
        [
            first * stakes[cards[0]] + later * sum([stakes[card] for card in cards[1:]])
            if cards
            else 0.0
            for cards in hires
        ]
    )


class RivalPicks:
    """The chance that each card is gone when this pick is settled, and when the next one is."""

    def __init__(self, rules: Rules, normal: NormalBot, view: View, win_chance: WinChance) -> None:
        self._rules, self._view, self._win_chance = rules, view, win_chance
        self._gone_now: dict[str, float] = defaultdict(float)
        self._gone_next: dict[str, float] = defaultdict(float)
        usual = normal.picks(view, clockwise(view.first, rules.players))
        for seat in clockwise(view.first, rules.players):
            if seat == win_chance.seat:
                self._gone_now = self._gone_next.copy()
            elif seat in view.to_move or seat in view.picked:
                for card, chance in self._likely_picks(seat, usual.get(seat)).items():
                    copies = view.offer[rules.pile_of(card)].count(card)
                    self._gone_next[card] += (1 - self._gone_next[card]) * chance / copies**2

    def doubts(self, plans: Sequence[RoundPlan]) -> Floats:
        """In points: what each plan stands to lose to rivals."""
        profits = _profits(self._rules, self._view, self._win_chance)
        losses = {card: _COST_OF_A_LAPSE * self._gone_now[card] * profits[card] for card in profits}
        return np.array([sum([losses[card] for card in plan.changes.hired]) for plan in plans])

    def most_urgent(self, stakes: Mapping[str, float]) -> str:
        """The card to pick first: one that can be had now, and that a rival may take otherwise."""

        def urgency(card: str) -> float:
            now, later = self._gone_now[card], self._gone_next[card]
            return round(max(stakes[card], 1e-3) * (later - now + 0.1 * (1 - now)), 9)

        return max(stakes, key=urgency)

    def _likely_picks(self, seat: int, usual: str | None) -> dict[str, float]:
        rules, view, win_chance = self._rules, self._view, self._win_chance
        appeal = {}
        for move in legal_moves(rules, view.phase, view.taverns[seat], view.offer):
            if isinstance(move, Hire):
                profit = max(
                    win_chance.profit(rules.guests[move.card]) / win_chance.game_length.pace, 0.03
                )
                appeal[move.card] = profit * profit
            elif isinstance(move, Buy):
                appeal[move.card] = 1.0
        total = sum(appeal.values())
        return {
            card: _PICKS_AS_NORMAL * (card == usual) + (1 - _PICKS_AS_NORMAL) * share / total
            for card, share in appeal.items()
        }


def _profits(rules: Rules, view: View, win_chance: WinChance) -> dict[str, float]:
    on_offer = view.offer.guests + view.offer.specials
    return {card: max(win_chance.profit(rules.guests[card]), 0) for card in on_offer}
