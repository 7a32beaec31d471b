"""The sheriff's side of `hard`: what is in the suitcase, and whether opening it pays."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from meez.games.sheriff.bots.declarations import declaration_fits
from meez.games.sheriff.bots.hard.contest import contest_now
from meez.games.sheriff.bots.hard.gate import Habits
from meez.games.sheriff.bots.hard.merchant_model import MerchantModel
from meez.games.sheriff.bots.hard.opponents import Opponents
from meez.games.sheriff.bots.hard.solved_game import solved_game
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.stakes import stakes_of
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.view import View
from meez.games.sheriff_common.odds import normalised, sigmoid

# Before anything is seen: the chance that a lie, and the truth, comes with a bribe.
_BRIBES = {True: 0.35, False: 0.15}
_MISNAMES = 0.002  # and that legal cards are named as other legal cards
CLOSE = 0.25  # of a typical card's worth: no larger gain is ever left to chance
_CERTAIN = 1e6  # the odds of what the cards prove


class Contents(NamedTuple):
    hidden: list[float]  # the chance of each number of contraband cards
    misnamed: float  # the chance that legal cards are named wrongly


class Judgement(NamedTuple):
    lie: float  # against a merchant who is sharp, as far as no habit has shown
    gain: float  # of inspecting over passing, at those odds: a chance of winning, told in points
    points: float  # the same gain, with no regard to the scores
    inspects: float  # the chance with which `hard` does: 0 or 1, unless the gain is slight


def contents(rules: Rules, view: View, history: History, unseen: Mapping[str, int]) -> Contents:
    """The likeliest contents, with no fear of being played on."""
    merchants = MerchantModel(rules, history)
    sharp, by_habit = merchants.next_sight(view)
    habit = sigmoid(merchants.evidence(view.merchant or 0))
    signs, misnamed = _signs(rules, view, history, unseen)
    first = solved_game(rules).hands.sight_at[view.suitcase_size, 0]
    chances = (sharp + habit * (by_habit - sharp))[first : first + len(signs)]
    return Contents(normalised((chances * signs).tolist()), misnamed)


def judge(rules: Rules, view: View, history: History) -> Judgement:
    contest = contest_now(rules, view, history, sorted({0, view.bribe}))
    hands, gains, size = contest.hands, contest.payoffs.sheriffs_gain, view.suitcase_size
    signs, misnamed = _signs(rules, view, history, history.unseen(view))
    opponents = Opponents(rules, history, view.sheriff)
    trust = opponents.trust(view.merchant or 0)
    _, sights = opponents.merchants.next_sight(view)
    by_habit = sights[hands.sight] * hands.grade_odds * trust / (1 - trust)
    here = hands.size == size
    loads = np.zeros(gains.shape)
    loads[:, 0] = by_habit
    loads[here, -1] = by_habit[here] * np.array(signs)[hands.hidden[here]]

    stakes = stakes_of(rules)
    wrong_cards = (size + 1) // 2
    catch = (1 + stakes.rivalry) * wrong_cards * (stakes.legal_value + stakes.liar_fine)
    misnamings = loads[here, -1].sum() * min(misnamed / (1 - misnamed + 1e-12), _CERTAIN)
    extra = np.zeros((hands.max_load, gains.shape[1]))
    extra[size - 1, -1] = misnamings * catch
    gate, play = contest.solve(Habits(loads=loads, gains=extra))

    odds = (play.shipped[0] + gate.fixed_loads)[:, -1] * here
    total = float(odds.sum() + misnamings)
    gain = float(odds @ gains[:, -1] + misnamings * catch) / total
    return Judgement(
        1.0 if _CERTAIN in signs or misnamed == 1 else 1 - odds[hands.hidden == 0].sum() / total,
        gain,
        (odds @ contest.sheriffs_points[:, -1] + misnamings * catch) / total,
        play.risks[0, size - 1, -1] if abs(gain) < CLOSE * stakes.unit else float(gain > 0),
    )


def _signs(
    rules: Rules, view: View, history: History, unseen: Mapping[str, int]
) -> tuple[list[float], float]:
    """How well the words and the bribe fit each number of contraband cards, and misnaming."""
    merchant = view.merchant or 0
    fits = declaration_fits(rules, view.declared, merchant, history.crossings, unseen)
    most = sum(unseen[kind] for kind in rules.contraband)
    fits = [fit * (hidden <= most) for hidden, fit in enumerate(fits)]
    if not sum(fits):  # no contraband can explain these words
        return [1.0] + [0.0] * view.suitcase_size, 1.0
    own = [crossing for crossing in history.crossings if crossing.merchant == merchant]
    misnamings = sum(
        any(crossing.legal.count(card) > crossing.declared.count(card) for card in crossing.legal)
        for crossing in own
    )
    misnamed = (misnamings + _MISNAMES) / (len(own) + 1)
    if not fits[0]:
        return [fit / max(fits) * _CERTAIN for fit in fits], misnamed
    signs = [fit / fits[0] for fit in fits]
    if rules.max_bribe:
        for hidden in range(len(signs)):
            alike = [
                crossing.bribe > 0 for crossing in own if (crossing.hidden > 0) == (hidden > 0)
            ]
            bribes = (sum(alike) + 2 * _BRIBES[hidden > 0]) / (len(alike) + 2)
            signs[hidden] *= bribes if view.bribe else 1 - bribes
    return signs, misnamed
