"""The suitcase at the gate now, solved again for the scores, the coins and the opponent."""

from collections.abc import Sequence

import numpy as np

from meez.core.caches import remembered
from meez.games.sheriff.bots.hard.gate import Gate, Habits, Payoffs, Play
from meez.games.sheriff.bots.hard.hands import MOST_BYTES, Floats, array_bytes, grades_of
from meez.games.sheriff.bots.hard.solved_game import solved_game
from meez.games.sheriff.bots.hard.standing import (
    PastLoad,
    Sight,
    Standing,
    past_loads,
    standing_now,
)
from meez.games.sheriff.bots.hard.win_chance import WinChance
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.stakes import fine_cost, seizure_worth, stakes_of
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.view import View
from meez.games.sheriff_common.turns import turns_left

_SHIPPED_LATER = 0.6  # once the deck is empty: the chance that a card kept now is ever shipped
_TIDINESS = 0.5  # a legal card left behind costs at least this share of its value
_LONGEST_PAST = 8  # suitcases: then the reckoning of a hand starts again from the last sight
_SLIP = 0.002  # the chance of a load against the solution
_PRICE_DOUBT = 0.25  # of a card's price, since a grade has several
_KEPT_UNSOLD = 0.1  # the odds of keeping a card that could have been sold with no risk


def contest_now(rules: Rules, view: View, history: History, bribes: Sequence[int]) -> "Contest":
    """`bribes` are those that the merchant may choose from, the first being none."""
    past = past_loads(rules, history.events, view.merchant or 0)
    past = past[len(past) - len(past) % _LONGEST_PAST :]
    return _contest(rules, standing_now(view, history), past, tuple(bribes))


class Contest:
    """It reads only what the whole table knows, so both sides reckon alike."""

    def __init__(
        self, rules: Rules, standing: Standing, past: tuple[PastLoad, ...], bribes: tuple[int, ...]
    ) -> None:
        self._rules, self._standing, self._bribes = rules, standing, np.array(bribes)
        self._merchant, held = standing.merchant, standing.held
        self.turns = turns_left(rules, standing.round, standing.sheriff, self._merchant)
        self._solved = solved_game(rules)
        self.hands = hands = self._solved.hands
        sight = hands.sight_at[standing.sights[self._merchant] or (0, 0)]
        turn = self._solved.turn(self.turns, first=not sight)
        self._start = turn.risks[sight]
        self._beliefs = self._believed(
            _hand_after(rules, past) if past else turn.beliefs[sight], held
        )

        possible, later, stakes = hands.possible(held), turn.later, stakes_of(rules)
        legal_kept = held - hands.held - hands.legal[:, None]
        if self.turns and standing.deck_size < rules.players:
            later = legal_kept * _SHIPPED_LATER * stakes.legal_value
        # What a load usually leaves in the hand counts as part of the merchant's score.
        odds = possible * (self._beliefs + 1e-12)
        usual = (odds * later).sum(axis=1, keepdims=True) / (odds.sum(axis=1)[:, None] + 1e-300)
        self.payoffs, per_point = self._payoffs(usual)
        # Where a few points decide nothing, legal cards that would fit are still not left behind.
        left_behind = np.minimum(legal_kept, hands.max_load - hands.size[:, None])
        waste = (_TIDINESS - per_point).clip(0) * left_behind * stakes.legal_value
        self._later = np.where(possible, (later - usual) * per_point - waste, -np.inf)
        self.nbytes = self._solved.nbytes + array_bytes(*vars(self).values(), *self.payoffs)

    def solve(self, habits: Habits) -> tuple[Gate, Play]:
        gate = Gate(self.hands, self.payoffs, self._later, self._solved.softness, habits)
        start = np.repeat(self._start[None, :, None], len(self._bribes), axis=2)
        return gate, gate.solve(self._beliefs[None], start)

    def hand_after(self, sight: Sight, price: int | None) -> Floats:
        """The chance of each hand, once a merchant who played the solution has drawn again."""
        hands, grades = self.hands, grades_of(self._rules)
        gate, play = self.solve(Habits())
        loads = np.flatnonzero(hands.sight == hands.sight_at[sight])
        chosen = gate.by_hand[loads] * play.liking[0, loads] / play.totals[0]
        odds = (chosen + _SLIP * np.isfinite(self._later[loads])) * self._beliefs
        if price:
            prices = hands.contraband[loads] @ [grade.price for grade in grades]
            off = (prices - price) * sight[1] / price / _PRICE_DOUBT
            odds *= (np.exp(-off * off) + _SLIP)[:, None]
        kept = np.bincount(hands.left[loads].clip(0).ravel(), odds.ravel(), len(hands.held))
        after: Floats = kept / (kept.sum() + 1e-300) @ hands.refills[hands.sight_at[sight]]
        return after

    def _believed(self, beliefs: Floats, held: int) -> Floats:
        hands = self.hands
        beliefs = (beliefs + 1e-9) * (hands.held <= held)
        if self._rules.black_market == "bag_and_hand":
            beliefs = (beliefs + (hands.held == 0)) * _KEPT_UNSOLD**hands.held
        believed: Floats = beliefs / beliefs.sum()
        return believed

    def _payoffs(self, later: Floats) -> tuple[Payoffs, Floats]:
        """And by load, what one more point is worth to the merchant."""
        merchants, sheriffs = self._points()
        merchants += later
        rivalry = stakes_of(self._rules).rivalry
        mine, theirs = merchants - rivalry * sheriffs, sheriffs - rivalry * merchants
        self.sheriffs_points: Floats = theirs[:, -1:] - theirs[:, :-1]  # gained by inspecting
        if self.turns:
            chance = WinChance(self._rules, self._standing)
            # Two more columns: a pass with no bribe and an inspection, each with a point more.
            worth = chance.worth(
                self._merchant,
                np.hstack([merchants, merchants[:, [0, -1]] + 1]),
                np.hstack([sheriffs, sheriffs[:, [0, -1]]]),
            )
            mine, theirs = worth[:, :-2], chance.worth(self._standing.sheriff, merchants, sheriffs)
            passed, inspected = (worth[:, -2:] - mine[:, [0, -1]]).T
            per_point = passed + self._start[self.hands.size - 1] * (inspected - passed)
        else:  # a merchant with no market left has nothing to gamble for
            per_point = np.ones(len(merchants))
        payoffs = Payoffs(mine[:, :-1], mine[:, -1:], theirs[:, -1:] - theirs[:, :-1])
        return payoffs, per_point[:, None]

    def _points(self) -> tuple[Floats, Floats]:
        """Each side's points by load: for a pass with each bribe, and then for an inspection."""
        rules, standing, hands = self._rules, self._standing, self.hands
        coin = 1 / rules.coins_per_point

        def in_the_bag(seat: int) -> list[float]:
            sells = turns_left(rules, standing.round, standing.sheriff, seat) > 0
            return [grade.price * coin if sells else -grade.value for grade in grades_of(rules)]

        def costs(seat: int, fine: int) -> Floats:
            coins = standing.coins[seat]
            return np.array([fine_cost(rules, coins, fine * n) for n in range(hands.max_load + 1)])

        seizures = [
            seizure_worth(rules, grade.value, bagged)
            for grade, bagged in zip(grades_of(rules), in_the_bag(standing.sheriff), strict=True)
        ]
        goods = hands.legal * stakes_of(rules).legal_value
        wronged = hands.size * (hands.hidden == 0)
        passed = goods + hands.contraband @ in_the_bag(self._merchant)
        bribes = np.broadcast_to(self._bribes * coin, (len(goods), len(self._bribes)))
        merchants = goods + wronged * rules.fine_per_card * coin
        merchants -= costs(self._merchant, rules.liar_fine)[hands.hidden]
        sheriffs = hands.hidden * rules.liar_fine * coin + hands.contraband @ seizures
        sheriffs -= costs(standing.sheriff, rules.fine_per_card)[wronged]
        return (
            np.column_stack([passed[:, None] - bribes, merchants]),
            np.column_stack([bribes, sheriffs]),
        )


@remembered(most=MOST_BYTES, size=lambda contest, *_: contest.nbytes)
def _contest(
    rules: Rules, standing: Standing, past: tuple[PastLoad, ...], bribes: tuple[int, ...]
) -> Contest:
    return Contest(rules, standing, past, bribes)


@remembered(most=512)
def _hand_after(rules: Rules, past: tuple[PastLoad, ...]) -> Floats:
    """Each call builds on the one for a suitcase less."""
    standing, sight, price = past[-1]
    return _contest(rules, standing, past[:-1], (0,)).hand_after(sight, price)
