"""The merchant's side of `hard`: what each suitcase and bribe is worth, now and later."""

from collections.abc import Iterator
from typing import NamedTuple

from meez.games.sheriff.bots.equilibrium import MOST_TURNS_AHEAD, after_refill, hand_worth
from meez.games.sheriff.bots.hard.sheriff_model import SheriffModel
from meez.games.sheriff.bots.hard.win_chance import WinChance
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.stakes import (
    bag_worth,
    fine_cost,
    seizure_worth,
    stakes_of,
    turns_left,
)
from meez.games.sheriff.cards import Cards, Rules
from meez.games.sheriff.view import View

_BONUS_PROGRESS = 0.5  # of a bonus card's points, spread over the cards that it needs
_SHIPPED_LATER = 0.6  # the chance that a card kept now is shipped in a later turn


class SuitcasePlan(NamedTuple):
    worth: float
    cards: Cards
    bribe: int


class Shipper:
    """One merchant's reckoning for one turn."""

    def __init__(self, rules: Rules, view: View, history: History) -> None:
        self._rules, self._view, self._stakes = rules, view, stakes_of(rules)
        self._seat = seat = view.seat or 0
        self._me = view.players[seat]
        self._hand = tuple(sorted((self._me.hand or ()) + (view.suitcase or ())))
        self._turns = turns_left(rules, view.round, view.sheriff, seat)
        self._lies = history.lies[seat]
        self._sheriff_model = SheriffModel(rules, history, seat)
        self._risks: dict[tuple[int, int], float] = {}
        self._later = self._later_worth()
        self._legal = [card for card in self._hand if card in rules.legal]
        self._hidden = [card for card in self._hand if card in rules.contraband]
        self._usual = min(len(self._legal), rules.max_load) * self._stakes.legal_value
        self._win_chance = WinChance(rules, view, self._usual)
        self._usual_later = after_refill(self._stakes, self._later, 0, len(self._hidden))

    def plans(self) -> list[SuitcasePlan]:
        """Each suitcase worth a thought, with its best bribe."""
        return [max(self.offers(cards)) for cards in dict.fromkeys(self._suitcases())]

    def offers(self, cards: Cards) -> list[SuitcasePlan]:
        """This suitcase with each bribe worth a thought."""
        rules, view, win_chance = self._rules, self._view, self._win_chance
        legal = [card for card in cards if card in rules.legal]
        hidden = [card for card in cards if card in rules.contraband]
        coin = 1 / rules.coins_per_point
        sure = self._arrival(legal) - self._usual + self._kept(legal, hidden)
        if hidden:
            fine = rules.liar_fine * len(hidden)
            mine = sure - fine_cost(rules, self._me.coins, fine)
            theirs = fine * coin + sum(map(self._seizure, hidden))
        else:
            fine = rules.fine_per_card * len(cards)
            mine = sure + fine * coin
            theirs = -fine_cost(rules, view.players[view.sheriff].coins, fine)
        inspected = win_chance.worth(mine, view.sheriff, theirs)
        sure += sum([bag_worth(rules, card, self._turns > 0) for card in hidden])
        most = min(rules.max_bribe, self._me.coins)
        plans = []
        for bribe in sorted({0, min(1, most), most // 4, most // 2, most}):
            risk = self._risk(len(cards), bribe)
            passed = win_chance.worth(sure - bribe * coin, view.sheriff, bribe * coin)
            plans.append(SuitcasePlan(passed + risk * (inspected - passed), cards, bribe))
        return plans

    def _suitcases(self) -> Iterator[Cards]:
        rules = self._rules
        dearest = sorted(self._hidden, key=lambda card: -rules.goods[card].price)
        cheapest = sorted(self._hidden, key=lambda card: rules.goods[card].value)
        best_legal = self._best_legal()
        for count in range(min(len(dearest), rules.max_load) + 1):
            for legal in best_legal[not count : rules.max_load - count + 1]:
                yield tuple(sorted(legal + dearest[:count]))
                yield tuple(sorted(legal + cheapest[:count]))

    def _best_legal(self) -> list[list[str]]:
        """The best legal cards to ship, for each number of them: the least missed goes first."""
        found = [self._legal]
        while cards := found[-1]:
            fewer = [cards[:at] + cards[at + 1 :] for at in map(cards.index, dict.fromkeys(cards))]
            found.append(max(fewer, key=self._arrival))
        return found[::-1]

    def _arrival(self, legal: list[str]) -> float:
        rules, players = self._rules, self._view.players
        worth = float(sum([rules.goods[card].value for card in legal]))
        for key in self._view.bonuses:
            good, needs, points = rules.bonuses[key]
            if good in legal:
                count = legal.count(good)
                if players[self._seat].warehouse.count(good) + count >= needs:
                    worth += points
                elif self._turns:
                    worth += _BONUS_PROGRESS * points * count / needs
        return worth

    def _kept(self, legal: list[str], hidden: list[str]) -> float:
        """What the rest of the hand will bring in later turns, beside keeping all contraband."""
        if not self._turns:
            return 0.0
        rules, stakes = self._rules, self._stakes
        kept = (len(self._legal) - len(legal), len(self._hidden) - len(hidden))
        values = sum([rules.goods[card].value for card in self._legal])
        values -= sum([rules.goods[card].value for card in legal])
        if self._view.deck_size < rules.players:  # a free place brings no fresh card any more
            return _SHIPPED_LATER * values
        worth = after_refill(stakes, self._later, *kept) - self._usual_later
        worth += values - kept[0] * stakes.legal_value
        if self._turns > 1:  # a card better than the typical one would have been so later, too
            risk = self._risk(min(rules.max_load, len(self._hand)), 0)
            for card in hidden:
                dearer = bag_worth(rules, card, can_sell=True) - stakes.contraband_price
                gift = stakes.rivalry * (self._seizure(card) - stakes.seizure)
                worth -= _SHIPPED_LATER * max(0, (1 - risk) * dearer - risk * gift)
        return worth

    def _later_worth(self) -> list[float]:
        """A full hand's worth by its contraband, against the sheriffs to come as they seem now."""
        rules, view = self._rules, self._view
        seats = [
            (view.sheriff + step) % rules.players for step in range(1, 2 * MOST_TURNS_AHEAD + 1)
        ]
        coming = [seat for seat in seats if seat != self._seat][
            : min(self._turns, MOST_TURNS_AHEAD)
        ]
        worth: list[float] = []
        for ahead, sheriff in reversed(list(enumerate(coming, 1))):
            turns = self._turns - ahead
            risks = [
                size and self._sheriff_model.risk(sheriff, size, 0, self._lies, turns)
                for size in range(rules.max_load + 1)
            ]
            worth = hand_worth(self._stakes, risks, worth, turns > 0)
        return worth

    def _seizure(self, card: str) -> float:
        rules, view = self._rules, self._view
        can_sell = turns_left(rules, view.round, view.sheriff, view.sheriff) > 0
        return seizure_worth(rules, rules.goods[card].value, bag_worth(rules, card, can_sell))

    def _risk(self, size: int, bribe: int) -> float:
        if (size, bribe) not in self._risks:
            risk = self._sheriff_model.risk(
                self._view.sheriff, size, bribe, self._lies, self._turns
            )
            self._risks[size, bribe] = risk
        return self._risks[size, bribe]
