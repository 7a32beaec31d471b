"""The merchant's side of `hard`: the suitcases and bribes worth playing, and how often."""

from collections.abc import Iterable
from math import ceil, exp, log
from random import Random
from typing import NamedTuple

import numpy as np

from meez.games.sheriff.bots.declarations import likely_declaration, longest_run
from meez.games.sheriff.bots.hard.contest import contest_now
from meez.games.sheriff.bots.hard.gate import BRIBE_ODDS, Habits
from meez.games.sheriff.bots.hard.hands import Floats, counted, grades_of
from meez.games.sheriff.bots.hard.opponents import FIRM_TRUST, Opponents
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.stakes import bag_worth, seizure_worth, stakes_of
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.view import View
from meez.games.sheriff_common.goods import Cards

_BONUS_PROGRESS = 0.5  # of a bonus card's points, spread over the cards that it needs
_STORIES_TRIED = 6
_LEAVES_A_CARD = 0.35  # so that full lies name as few poor goods as full truths do
_SOME_TRUST = 0.4
_MOST_LOADS = 6
_RAREST = 0.04  # a plan less likely than this, beside the best, is never played


class SuitcasePlan(NamedTuple):
    worth: float  # in points, beside the other plans
    cards: Cards
    bribe: int


def cover_story(rules: Rules, view: View, history: History, rng: Random) -> Cards:
    """Goods that give nothing away; for a sheriff with habits, with no long run of one good."""
    suitcase, unseen = view.suitcase or (), history.unseen(view)
    if rules.legal.issuperset(suitcase):
        return suitcase
    if Opponents(rules, history, view.seat or 0).trust(view.sheriff) > FIRM_TRUST:
        stories = [likely_declaration(rules, suitcase, unseen, rng) for _ in range(_STORIES_TRIED)]
        return min(stories, key=longest_run)

    def best_first(cards: Iterable[str]) -> list[str]:
        return sorted(filter(rules.legal.__contains__, cards), key=lambda c: -rules.goods[c].value)

    # An honest merchant would have shipped the legal cards kept, and may have left a poor one.
    size, held = len(suitcase), view.players[view.seat or 0].hand or ()
    true = (*best_first(suitcase), *best_first(held))[:size]
    spare = size == rules.max_load < rules.hand_size and rng.random() < _LEAVES_A_CARD
    blanks = ("",) * (size - len(true) + spare)
    made_up = likely_declaration(rules, true + blanks, unseen, rng)[len(true) :]
    return (*true, *best_first(made_up))[:size]


class Shipper:
    """One merchant's reckoning for one turn."""

    def __init__(self, rules: Rules, view: View, history: History) -> None:
        self._rules, self._view, self._grades = rules, view, grades_of(rules)
        self._me = me = view.players[view.seat or 0]
        self._hand = tuple(sorted((me.hand or ()) + (view.suitcase or ())))
        opponents = Opponents(rules, history, view.seat or 0)
        self._sheriffs, self._trust = opponents.sheriffs, opponents.trust(view.sheriff)
        most = min(rules.max_bribe, me.coins)
        # A sharp sheriff is not moved by a small bribe.
        small = (min(1, most), most // 4, most // 2) if self._trust > _SOME_TRUST else ()
        self._bribes = sorted({0, *small, most})
        self._contest = contest = contest_now(rules, view, history, self._bribes)
        sizes = range(1, contest.hands.max_load + 1)
        risks = self._sheriffs.risks(
            view, [(n, bribe, None) for n in sizes for bribe in self._bribes]
        )
        least = self._trust * risks.reshape(len(sizes), -1)
        self._habit_risks = least[:, 0]
        self._gate, self._play = contest.solve(Habits(least, least + 1 - self._trust))

    def plans(self) -> list[SuitcasePlan]:
        """The best suitcases of the hand, with each bribe. Once it is packed, only that one."""
        hands, rules = self._contest.hands, self._rules
        if suitcase := self._view.suitcase:
            load = hands.loads.index((len(suitcase), counted(self._grades, suitcase)))
            return self._offers(load, suitcase, 0.0)
        hidden = [card for card in self._hand if card in rules.contraband][: hands.hand_size]
        shortfalls = self._gate.shortfalls[:, hands.hand_at[counted(self._grades, hidden)]]
        best_legal = self._best_legal()
        bonuses = np.array([self._bonuses(legal, 0) for legal in best_legal])
        loads = np.flatnonzero(np.isfinite(shortfalls) & (hands.legal < len(best_legal)))
        worths = shortfalls[loads] + bonuses[hands.legal[loads]]
        with_bribe = worths + self._gate.softness * np.log(self._play.liking[0, loads].max(axis=1))
        best = np.argsort(-with_bribe, kind="stable")[:_MOST_LOADS]
        loads, worths = loads[best], worths[best]
        suitcases = [
            tuple(sorted(best_legal[hands.legal[load]] + self._contraband(load, hidden)))
            for load in loads.tolist()
        ]
        if self._trust > FIRM_TRUST:
            passed, inspected, _ = self._contest.payoffs
            worths += self._risk_of_words(suitcases) * (inspected - passed)[loads, 0]
        offers = map(self._offers, loads.tolist(), suitcases, worths.tolist())
        return [plan for plans in offers for plan in plans]

    def close_plans(self) -> list[SuitcasePlan]:
        """Those that are played at times, the best first."""
        plans = sorted(self.plans(), reverse=True)
        least = plans[0].worth + self._gate.softness * log(_RAREST)
        plans = [plan for plan in plans if plan.worth >= least]
        # With no market left there is no bluff to keep up.
        return plans if self._contest.turns else plans[:1]

    def pick(self, rng: Random) -> SuitcasePlan:
        plans = self.close_plans()
        best, softness = plans[0].worth, self._gate.softness
        return rng.choices(plans, [exp((plan.worth - best) / softness) for plan in plans])[0]

    def _risk_of_words(self, suitcases: list[Cards]) -> Floats:
        """What the goods that will be named add to each suitcase's risk, or take from it."""
        legal = self._rules.legal
        told = []
        for cards in suitcases:
            run = longest_run(tuple(filter(legal.__contains__, cards)))
            told.append((len(cards), 0, max(run, ceil(len(cards) / len(legal)))))
        usual = self._habit_risks[[len(cards) - 1 for cards in suitcases]]
        return self._trust * self._sheriffs.risks(self._view, told) - usual

    def _offers(self, load: int, cards: Cards, worth: float) -> list[SuitcasePlan]:
        """The suitcase with no bribe, and with each bribe that is worth its price."""
        liking = self._play.liking[0, load].tolist()
        risks = self._play.risks[0, len(cards) - 1].tolist()
        lies = not self._rules.legal.issuperset(cards)
        return [
            SuitcasePlan(worth + self._gate.softness * log(weight), cards, bribe)
            for weight, bribe, risk in zip(liking, self._bribes, risks, strict=True)
            if not bribe
            or (
                weight > BRIBE_ODDS * liking[0]
                # A liar pays only for a pass, and only while there is a market to sell at.
                and (not lies or (self._contest.turns and risk < risks[0]))
            )
        ]

    def _contraband(self, load: int, hidden: list[str]) -> list[str]:
        """The best cards of each grade that the load calls for."""
        rules, (size, counts) = self._rules, self._contest.hands.loads[load]
        risk, rivalry = self._play.risks[0, size - 1, 0], stakes_of(rules).rivalry

        def cost(card: str) -> float:
            bagged = bag_worth(rules, card, self._contest.turns > 0)
            seized = seizure_worth(rules, rules.goods[card].value, bagged)
            return float(risk * rivalry * seized - (1 - risk) * bagged)

        return [
            card
            for grade, count in zip(self._grades, counts, strict=True)
            if count
            for card in sorted(filter(grade.kinds.__contains__, hidden), key=cost)[:count]
        ]

    def _best_legal(self) -> list[list[str]]:
        """The best legal cards to ship, for each number of them: the least missed goes first."""
        found = [[card for card in self._hand if card in self._rules.legal]]
        while cards := found[-1]:
            fewer = [cards[:at] + cards[at + 1 :] for at in map(cards.index, dict.fromkeys(cards))]
            found.append(max(fewer, key=self._arrival))
        return found[::-1]

    def _arrival(self, legal: list[str]) -> float:
        values = sum([self._rules.goods[card].value for card in legal])
        return values + self._bonuses(legal, _BONUS_PROGRESS if self._contest.turns else 0)

    def _bonuses(self, legal: list[str], progress: float) -> float:
        worth = 0.0
        for key in self._view.bonuses:
            good, needs, points = self._rules.bonuses[key]
            if count := legal.count(good):
                won = self._me.warehouse.count(good) + count >= needs
                worth += points if won else progress * points * count / needs
        return worth
