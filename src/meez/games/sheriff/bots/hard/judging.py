"""The sheriff's side of `hard`: what is in the suitcase, and whether opening it pays."""

from collections.abc import Mapping
from operator import mul
from typing import NamedTuple

from meez.games.sheriff.bots.beliefs import normalised
from meez.games.sheriff.bots.declarations import declaration_fits
from meez.games.sheriff.bots.equilibrium import solution
from meez.games.sheriff.bots.hard.merchant_model import likely_shipments
from meez.games.sheriff.bots.hard.win_chance import WinChance
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.stakes import (
    fine_cost,
    logit,
    seizure_worth,
    sigmoid,
    stakes_of,
    turns_left,
)
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.view import View

# Gains smaller than this share of a typical card's worth are left to the solved mix: always,
# and besides while the table is new and any reading of a merchant is mostly guesswork.
_MIXING = 0.15
_MIXING_AT_FIRST = 1.5
# Before anything is seen: the chance that a lie, and the truth, comes with a bribe.
_BRIBES = {True: 0.35, False: 0.15}
_MISNAMES = 0.01  # and that legal cards are named as other legal cards


class Contents(NamedTuple):
    hidden: list[float]  # the chance of each number of contraband cards
    misnamed: float  # the chance that legal cards are named wrongly

    @property
    def lie(self) -> float:
        return 1 - self.hidden[0] * (1 - self.misnamed)


class Judgement(NamedTuple):
    lie: float
    gain: float  # of inspecting over passing
    inspects: float  # the chance with which `hard` does


def contents(rules: Rules, view: View, history: History, unseen: Mapping[str, int]) -> Contents:
    merchant = view.merchant or 0
    turns = turns_left(rules, view.round, view.sheriff, merchant)
    shipments = likely_shipments(rules, view, history, turns)
    declarations = declaration_fits(rules, view.declared, merchant, history.crossings, unseen)
    own = [crossing for crossing in history.crossings if crossing.merchant == merchant]
    weights = list(map(mul, shipments, declarations))
    if rules.max_bribe:
        for hidden in range(len(weights)):
            alike = [
                crossing.bribe > 0 for crossing in own if (crossing.hidden > 0) == (hidden > 0)
            ]
            bribes = (sum(alike) + 2 * _BRIBES[hidden > 0]) / (len(alike) + 2)
            weights[hidden] *= bribes if view.bribe else 1 - bribes
    most = sum(unseen[kind] for kind in rules.contraband)
    weights = [weight * (hidden <= most) for hidden, weight in enumerate(weights)]
    if not sum(weights):  # no contraband can explain these words
        return Contents([1.0] + [0.0] * view.suitcase_size, 1.0)
    misnamings = sum(
        any(crossing.legal.count(card) > crossing.declared.count(card) for card in crossing.legal)
        for crossing in own
    )
    return Contents(normalised(weights), (misnamings + _MISNAMES) / (len(own) + 1))


def judge(rules: Rules, view: View, history: History) -> Judgement:
    stakes, merchant, size = stakes_of(rules), view.merchant or 0, view.suitcase_size
    unseen = history.unseen(view)
    inside = contents(rules, view, history, unseen)
    win_chance = WinChance(rules, view, size * stakes.legal_value)
    turns = turns_left(rules, view.round, view.sheriff, merchant)
    coin = 1 / rules.coins_per_point
    can_sell = turns_left(rules, view.round, view.sheriff, view.sheriff) > 0
    seizure = seizure_worth(rules, stakes.contraband_value, stakes.smuggled(can_sell))

    def gain(hidden: int, misnamed: int) -> float:
        displaced = -hidden * stakes.legal_value
        smuggled = displaced + hidden * stakes.smuggled(turns > 0)
        passed = win_chance.worth(view.bribe * coin, merchant, smuggled - view.bribe * coin)
        if not hidden + misnamed:
            fine = rules.fine_per_card * size
            cost = fine_cost(rules, view.players[view.sheriff].coins, fine)
            return win_chance.worth(-cost, merchant, fine * coin) - passed
        fine, goods = rules.liar_fine * (hidden + misnamed), misnamed * stakes.legal_value
        loss = goods + fine_cost(rules, view.players[merchant].coins, fine)
        mine = fine * coin + goods + hidden * seizure
        return win_chance.worth(mine, merchant, displaced - loss) - passed

    expected = sum(
        chance * (1 - inside.misnamed) * gain(hidden, 0)
        + chance * inside.misnamed * gain(hidden, (size - hidden + 1) // 2)
        for hidden, chance in enumerate(inside.hidden)
    )
    solved = logit(solution(stakes, turns).inspects[size], 0.95)
    doubt = _MIXING + _MIXING_AT_FIRST / (1 + history.lies[merchant].out_of) ** 2
    return Judgement(inside.lie, expected, sigmoid(solved + expected / (doubt * stakes.unit)))
